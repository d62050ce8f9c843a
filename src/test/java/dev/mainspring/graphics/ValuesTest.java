package dev.mainspring.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ValuesTest {

    @Test
    void aColourReadsAndWritesAsHex() {
        assertThat(Color.of(" #FF8800 ")).isEqualTo(Color.rgb(0xff8800)).hasToString("#ff8800");
        assertThat(Color.of("ff880080")).isEqualTo(Color.rgb(0xff8800).withAlpha(0.5f));
        assertThat(Color.rgba(0x00880080)).hasToString("#00880080");
        assertThatIllegalArgumentException().isThrownBy(() -> Color.of("red")).withMessageContaining("#rrggbb");
    }

    @Test
    void channelsAreClampedAndHuesWrap() {
        assertThat(Color.rgba(2, -1, Float.NaN, 1)).isEqualTo(Color.RED);
        assertThat(Color.hsv(120, 1, 1)).isEqualTo(Color.GREEN);
        assertThat(Color.hsv(-120, 1, 1)).isEqualTo(Color.BLUE);
        assertThat(Color.hsv(420, 1, 1)).isEqualTo(Color.YELLOW);
        assertThat(Color.BLACK.mix(Color.WHITE, 0.5f)).isEqualTo(Color.GRAY);
    }

    @Test
    void aRegionOfARegionCountsFromItsCorner() {
        assertThat(Texture.of("a.png").region(10, 20, 64, 64).cell(1, 2, 8, 4).nearest())
                .isEqualTo(new Texture("a.png", 18, 28, 8, 4, Texture.Filter.NEAREST));
    }

    @Test
    void anAnimationLoopsOrStopsAtItsLastCell() {
        Animation once = Animation.once(3, 2, 10);
        double[] times = {9, 10, 10.5, 11, 11.5};
        assertThat(DoubleStream.of(times).mapToInt(once::frameAt)).containsExactly(0, 0, 1, 2, 2);
        assertThat(DoubleStream.of(times).mapToInt(Animation.loop(3, 2).startingAt(10)::frameAt))
                .containsExactly(1, 0, 1, 2, 0);
        assertThat(once.isFinished(11.4)).isFalse();
        assertThat(once.isFinished(11.5)).isTrue();
    }

    @Test
    void valuesThatCannotBeDrawnAreRefusedWithTheReason() {
        Window window = new Studio().window;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Camera.at(0, 0).withZoom(0))
                .withMessageContaining("zoom above 0");
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(Float.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Texture.of("a").region(-1, 0, 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Animation.loop(0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> window.setSize(0, 10));
        assertThatIllegalArgumentException().isThrownBy(() -> window.setMaxFps(-1));
    }
}
