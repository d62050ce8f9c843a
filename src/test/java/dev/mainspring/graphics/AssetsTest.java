package dev.mainspring.graphics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.graphics.Texture.Filter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.io.DefaultResourceLoader;

@ExtendWith(OutputCaptureExtension.class)
class AssetsTest {

    private final Studio studio = new Studio();

    @TempDir
    Path folder;

    @Test
    void anImageLoadsFromInsideAJar() throws IOException {
        Studio.image(folder.resolve("a.png"), 7, 5, (x, y) -> -1);
        try (var jar = new JarOutputStream(Files.newOutputStream(folder.resolve("art.jar")))) {
            jar.putNextEntry(new JarEntry("a.png"));
            Files.copy(folder.resolve("a.png"), jar);
        }
        Texture texture = Texture.of("jar:" + folder.resolve("art.jar").toUri() + "!/a.png");
        assertThat(studio.window.load(texture)).isEqualTo(new Size(7, 5));
        assertThat(studio.window.load(texture.region(2, 1, 0, 0))).isEqualTo(new Size(5, 4));
    }

    @Test
    void aBadImageIsRefusedWithItsNameAndTheCause() throws IOException {
        Studio.image(folder.resolve("good.png"), 64, 64, (x, y) -> x * y * 77777);
        byte[] png = Files.readAllBytes(folder.resolve("good.png"));
        Studio.image(folder.resolve("good.jpg"), 64, 64, (x, y) -> x * y * 77777);
        byte[] jpeg = Files.readAllBytes(folder.resolve("good.jpg"));
        refused(write("cut.jpg", Arrays.copyOf(jpeg, jpeg.length - 200)), "cut short");
        refused("classpath:absent.png", "no such file");
        refused(write("empty.png", new byte[0]), "neither a PNG nor a JPEG");
        refused(write("page.png", "<html>Not found</html>".getBytes(UTF_8)), "neither");
        refused(write("cut.png", Arrays.copyOf(png, png.length / 2)), "damaged");
        refused(write("wide.png", ByteBuffer.wrap(png).putInt(16, 9000).array()), "9000 x 64 pixels, and the limit");
    }

    @Test
    void aMissingImageOrARegionOutsideOneIsReportedOnceAndDrawnAsAPattern(CapturedOutput output) {
        Texture small = Studio.image(folder.resolve("small.png"), 4, 4, (x, y) -> -1);
        for (int frame = 0; frame < 3; frame++) {
            assertThat(studio.batches(canvas -> canvas.sprite(Texture.of("classpath:absent.png"), 0, 0, 9, 9)
                            .sprite(small.region(2, 2, Integer.MAX_VALUE, 2), 0, 0, 9, 9)))
                    .containsExactly(2);
        }
        assertThat(output.getAll()).containsOnlyOnce("classpath:absent.png").containsOnlyOnce("lies outside the image");
    }

    @Test
    void aMissingOrDamagedFontIsReportedOnceAndTheDefaultStandsIn(CapturedOutput output) throws IOException {
        byte[] good =
                new DefaultResourceLoader().getResource(Font.BOLD.location()).getContentAsByteArray();
        List<String> locations = new ArrayList<>(List.of("classpath:absent.ttf", write("empty.ttf", new byte[0])));
        Random random = new Random(1);
        for (int i = 0; i < 10; i++) {
            byte[] damaged = Arrays.copyOf(good, i % 2 == 0 ? good.length : random.nextInt(good.length / 2));
            for (int hit = 0; hit < 200; hit++) {
                damaged[random.nextInt(damaged.length)] ^= (byte) 0x55;
            }
            locations.add(write("damaged" + i + ".ttf", damaged));
        }
        for (String location : locations) {
            TextStyle style = TextStyle.of(10, Color.WHITE).withFont(Font.of(location));
            assertThat(studio.batches(canvas -> canvas.text("ab", 0, 0, style).text("c", 0, 0, style)))
                    .containsExactly(3);
            assertThat(output.getAll()).containsOnlyOnce("Cannot load the font '" + location + "'");
        }
    }

    @Test
    void levelAfterLevelOfLargeImagesReusesThePagesOfThoseNoLongerDrawn() {
        Atlas atlas = new Atlas();
        Bitmap strip = new Bitmap(Atlas.PAGE_SIZE, 1, new int[Atlas.PAGE_SIZE]);
        Atlas.Cell kept = atlas.add(strip, Filter.LINEAR);
        Atlas.Cell dropped = atlas.add(strip, Filter.LINEAR);
        for (int level = 0; level < 200; level++) {
            assertThat(atlas.use(kept)).isTrue();
            assertThat(atlas.add(strip, Filter.LINEAR).page().id).isLessThanOrEqualTo(Atlas.KEPT_PAGES);
            atlas.endFrame(new ArrayList<>());
        }
        assertThat(atlas.use(dropped)).isFalse();
    }

    @Test
    void anImageWhosePageWasReusedIsLoadedAgain() {
        List<Texture> strips = new ArrayList<>();
        for (int i = 0; i <= Atlas.KEPT_PAGES; i++) {
            strips.add(Studio.image(folder.resolve(i + ".png"), Atlas.PAGE_SIZE, 1, (x, y) -> -1));
        }
        strips.add(strips.get(0));
        for (Texture strip : strips) {
            assertThat(studio.paint(1, canvas -> canvas.sprite(strip, 0, 0, 9, 9))
                            .uploads())
                    .anyMatch(upload -> upload.width() > Atlas.PAGE_SIZE);
        }
    }

    private void refused(String location, String cause) {
        assertThatThrownBy(() -> studio.window.load(Texture.of(location)))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll(location, cause);
    }

    private String write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes).toUri().toString();
    }
}
