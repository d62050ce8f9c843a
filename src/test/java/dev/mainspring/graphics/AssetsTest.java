package dev.mainspring.graphics;

import static java.awt.image.BufferedImage.TYPE_BYTE_BINARY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.graphics.Texture.Filter;
import dev.mainspring.support.Child;
import dev.mainspring.support.JarEntryFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
        byte[] png = Files.readAllBytes(folder.resolve("a.png"));
        try (var entry = JarEntryFile.write(folder.resolve("art.jar"), "a.png", png)) {
            Texture texture = Texture.of(entry.location());
            assertThat(studio.window.load(texture)).isEqualTo(new Size(7, 5));
            assertThat(studio.window.load(texture.region(2, 1, 0, 0))).isEqualTo(new Size(5, 4));
        }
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

    @ParameterizedTest
    @CsvSource({"0xc9, 8, arithmetic-coded", "0xca, 8, arithmetic-coded", "0xc3, 8, lossless", "0xc1, 12, 12-bit"})
    void aJpegOfARareKindIsRefusedByThatName(int marker, byte bits, String kind) throws IOException {
        Studio.image(folder.resolve("plain.jpg"), 8, 8, (x, y) -> -1);
        byte[] jpeg = Files.readAllBytes(folder.resolve("plain.jpg"));
        int frameHeader = new String(jpeg, ISO_8859_1).indexOf("\u00ff\u00c0");
        jpeg[frameHeader + 1] = (byte) marker;
        jpeg[frameHeader + 4] = bits;
        refused(write("rare.jpg", jpeg), kind + " ");
    }

    /** The stored image has the letters abc over def. The expected rows are from the EXIF standard's table. */
    @ParameterizedTest
    @CsvSource({
        "1, abc def",
        "2, cba fed",
        "3, fed cba",
        "4, def abc",
        "5, ad be cf",
        "6, da eb fc",
        "7, fc eb da",
        "8, cf be ad",
        "9, abc def"
    })
    void aPhotoIsUprightWhateverItsExifOrientation(short orientation, String rows) throws IOException {
        for (String format : List.of("jpg", "png")) {
            Path stored = folder.resolve("stored." + format);
            Studio.image(stored, 24, 16, (x, y) -> 0xff000000 | 0x282828 * (y / 8 * 3 + x / 8));
            byte[] file = withExif(Files.readAllBytes(stored), orientation);
            Bitmap image = ImageFile.decode(
                    ByteBuffer.allocateDirect(file.length).put(file).flip());
            StringBuilder seen = new StringBuilder();
            for (int y = 4; y < image.height; y += 8) {
                for (int x = 4; x < image.width; x += 8) {
                    seen.append((char) ('a' + Math.round((image.pixels[y * image.width + x] & 255) / 40f)));
                }
                seen.append(' ');
            }
            assertThat(seen.toString().strip()).as(format).isEqualTo(rows);
        }
    }

    private static byte[] withExif(byte[] image, short orientation) {
        boolean png = image[1] == 'P';
        ByteBuffer tiff = ByteBuffer.allocate(26).order(png ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        tiff.put((png ? "MM" : "II").getBytes(UTF_8))
                .putShort((short) 42)
                .putInt(8)
                .putShort((short) 1);
        tiff.putShort((short) 0x112).putShort((short) 3).putInt(1).putShort(orientation);
        int header = png ? 33 : 2;
        ByteBuffer file = ByteBuffer.allocate(image.length + (png ? 38 : 36)).put(image, 0, header);
        if (png) {
            file.putInt(26).put("eXIf".getBytes(UTF_8)).put(tiff.array()).putInt(0);
        } else {
            file.putInt(0xffe10022).put("Exif\0\0".getBytes(UTF_8)).put(tiff.array());
        }
        return file.put(image, header, image.length - header).array();
    }

    @ParameterizedTest
    @ValueSource(strings = {"level #2.png", "100%.png", "a%20b.png"})
    void aFileLocationMayBeAPlainPathOrAUri(String name) {
        Texture byUri = Studio.image(folder.resolve(name), 7, 5, (x, y) -> -1);
        assertThat(studio.window.load(byUri)).isEqualTo(new Size(7, 5));
        assertThat(studio.window.load(Texture.of("file:" + folder.resolve(name))))
                .isEqualTo(new Size(7, 5));
        refused("file:" + folder.resolve(name) + "#more", "no such file");
    }

    @Test
    void whatIsPastTheLimitOrTheHeapIsRefusedAndDrawingGoesOn() throws Exception {
        for (int megabytes : List.of(300, 100)) {
            try (var file =
                    new RandomAccessFile(folder.resolve(megabytes + ".bin").toFile(), "rw")) {
                file.setLength((long) megabytes << 20);
            }
        }
        ImageIO.write(
                new BufferedImage(4096, 4096, TYPE_BYTE_BINARY),
                "png",
                folder.resolve("vast.png").toFile());
        List<String> arguments = new ArrayList<>(List.of("-Xmx48m"));
        arguments.addAll(Child.main(DrawsFiles.class, "file:300.bin", "file:100.bin", "file:vast.png"));
        try (Child child = new Child(folder, Map.of(), arguments)) {
            assertThat(child.awaitExit()).as(child.output()).isZero();
            assertThat(child.output())
                    .contains(
                            "image 'file:300.bin': it is over 128 MB",
                            "font 'file:300.bin': it is over 128 MB",
                            "font 'file:100.bin': it does not fit",
                            "image 'file:vast.png': it does not fit");
        }
    }

    static final class DrawsFiles {
        public static void main(String[] locations) {
            Studio studio = new Studio();
            for (String location : locations) {
                TextStyle style = TextStyle.of(9, Color.RED).withFont(Font.of(location));
                studio.paint(
                        1,
                        canvas ->
                                canvas.sprite(Texture.of(location), 0, 0, 9, 9).text("a", 0, 0, style));
            }
        }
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
