package dev.mainspring.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {

    /** The default font's letters are 0.6 em wide, and its lines 1.32 em apart. */
    private static final TextStyle STYLE = TextStyle.of(10, Color.WHITE);

    private final Studio studio = new Studio();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|0|0|1",
                "hello|0|5|1",
                "one\\nthree|0|5|2",
                "one\\r\\nthree\\r\\n|0|5|3",
                "a\\tb|0|6|1",
                "\ufeffcafe\u0301|0|4|1",
                "Привет😀|0|7|1",
                "one two three|7|7|2",
                "one two   three|6|5|3",
                "abcdefgh|3|3|3",
                "ab|0.1|1|2"
            })
    void measuresInLettersAndLines(String text, float wrap, int letters, int lines) {
        Size size = studio.window.measure(text.translateEscapes(), STYLE.withWrap(wrap * 6));
        assertThat(size.width()).isCloseTo(letters * 6, within(0.01f));
        assertThat(size.height()).isCloseTo(lines * 13.2f, within(0.01f));
    }

    @Test
    void aFrameListsTheTextsInViewWhole() {
        Picture picture = studio.picture(canvas -> canvas.screen()
                .text("Score: 3\n<b>%s</b>", 0, 0, 10, Color.WHITE)
                .text("far away", 5000, 0, 10, Color.WHITE)
                .text("no size", 0, 0, 0, Color.WHITE));
        assertThat(picture.texts()).containsExactly("Score: 3\n<b>%s</b>");
    }

    @Test
    void aGlyphIsUploadedOnceAndAnyNumberOfSizesFitsOnePage() {
        assertThat(studio.paint(1, canvas -> canvas.text("aa", 0, 0, STYLE)).uploads())
                .hasSize(2);
        assertThat(studio.paint(1, canvas -> canvas.text("a", 0, 0, STYLE)).uploads())
                .isEmpty();
        DrawList list = studio.paint(1, canvas -> {
            for (float size = 0.01f; size < 1e6; size *= 1.001f) {
                canvas.text("a", 0, 0, size, Color.WHITE);
            }
        });
        assertThat(list.uploads()).hasSizeBetween(50, 80).allMatch(upload -> upload.page().id == 1);
    }
}
