package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Studio;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

/** Which texels end up in which pixels, wherever the sprite and the camera are. */
@EnabledOnOs(OS.LINUX)
class SamplingTest extends Offscreen {

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void pixelArtShowsEachColumnAndRowOnceAtAnyPlaceAndWholeZoom(int zoom) {
        Texture art = Studio.image(folder.resolve("art.png"), 7, 7, (x, y) -> 0xffff0000 | y << 8 | x)
                .nearest();
        for (int trial = 0; trial < 128; trial++) {
            // First every 64th of a unit, then anywhere
            float eye = trial < 64 ? 0 : random.nextFloat(-5000, 5000);
            float place = trial < 64 ? trial / 64f : eye + random.nextFloat();
            int quarters = trial % 3 == 2 ? 2 : 0;
            Transform at = Transform.at(place, place).withRotation(quarters * (float) Math.PI / 2);
            draw(canvas -> canvas.camera(Camera.at(eye, eye).withZoom(zoom)).sprite(Sprite.of(art, 7, 7), at));
            Rectangle box = painted();
            assertThat(List.of(box.width, box.height)).as("at %s", place).containsOnly(7 * zoom);
            assertThat(IntStream.range(0, 7 * zoom)
                            .map(i -> at(box.x + i, box.y + i).argb() & 0xffff)
                            .toArray())
                    .as("at %s", place)
                    .isEqualTo(IntStream.range(0, 7 * zoom)
                            .map(i -> (quarters == 0 ? i / zoom : 6 - i / zoom) * 0x101)
                            .toArray());
        }
    }

    /** Moves the camera float by float past the places where an edge between tiles crosses a pixel's centre. */
    @ParameterizedTest
    @CsvSource({"16, 2.6, plain", "16, 2.6, nearest", "16, 2.6, linear", "0.1, 130, nearest", "0.1, 130, plain"})
    void tilesHaveNoSeams(float size, float zoom, String kind) {
        Texture sheet = Studio.image(folder.resolve("sheet.png"), 32, 16, (x, y) -> x < 16 ? -1 : 0xff000000);
        Texture cell = sheet.cell(0, 0, 16, 16);
        Sprite tile = kind.equals("plain")
                ? Sprite.of(Color.WHITE, size, size)
                : Sprite.of(kind.equals("nearest") ? cell.nearest() : cell, size, size);
        for (int i = 40; i < 75; i++) {
            studio.world.spawn(Transform.at(i * size, 0), tile);
        }
        hasNoSeam(858.1146f / 16 * size, zoom);
        for (int edge = 52; edge < 57; edge++) {
            // Where the rasteriser's rounding to 1/256 of a pixel tips, and where the rounding of pixel art does
            for (double pixels : new double[] {40.5 + 1 / 512.0, -70.5 + 1 / 512.0, 40 + 17 / 32.0}) {
                float eye = (float) ((edge + 0.5) * size - pixels / zoom);
                for (int step = -3; step <= 3; step++) {
                    hasNoSeam(eye + step * Math.ulp(eye), zoom);
                }
            }
        }
    }

    @Test
    void tilesHaveNoSeamsInAWindowOfTheUsualSize() {
        close();
        studio.window.setSize(1280, 720);
        open();
        for (int i = 0; i < 100 * 20; i++) {
            int row = i / 100 - 10;
            studio.world.spawn(Transform.at(i % 100 * 16 + 8, row * 16 + 8), Sprite.of(Color.WHITE, 16, 16));
        }
        draw(canvas -> canvas.camera(Camera.at(858.1146f, 0).withZoom(2.6f)));
        int[] all = new int[1280 * 720];
        GL33C.glReadPixels(0, 0, 1280, 720, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, all);
        assertThat(IntStream.of(all).filter(pixel -> (pixel & 255) != 255).count())
                .isZero();
    }

    private void hasNoSeam(float eye, float zoom) {
        draw(canvas -> canvas.camera(Camera.at(eye, 0).withZoom(zoom)));
        assertThat(IntStream.range(0, 200).filter(x -> !at(x, 50).equals(Color.WHITE)))
                .as("camera at %s", eye)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "64, 64, false, true",
        "64, 64, false, false",
        "64, 64, true, true",
        "45, 45, false, true",
        "9, 9, false, true",
        "64, 512, false, true"
    })
    void aShrunkImageShowsASteadyAverage(int width, int height, boolean nearest, boolean software) {
        renderer = new Renderer(4096, 1 << 20, software);
        Texture stripes = Studio.image(folder.resolve("stripes.png"), 512, 512, (x, y) -> x % 4 < 2 ? -1 : 0xff000000);
        for (int step = 0; step < 8; step++) {
            float x = step / 8f;
            draw(canvas -> canvas.sprite(nearest ? stripes.nearest() : stripes, x, 0, width, height));
            for (int pixel = 101 - width / 2; pixel < 99 + width / 2; pixel++) {
                assertThat(at(pixel, 50).red()).isBetween(0.47f, 0.53f);
            }
        }
    }

    @Test
    void anImageThatIsShrunkAlongOneSideStaysSharpAlongTheOther() {
        Texture lines = Studio.image(folder.resolve("lines.png"), 512, 64, (x, y) -> y % 2 == 0 ? -1 : 0xff000000);
        draw(canvas -> canvas.sprite(lines, 0, 0, 64, 64));
        assertThat(at(100, 50).red()).isGreaterThan(0.98f);
        assertThat(at(100, 51).red()).isLessThan(0.02f);
    }

    @Test
    void aShrunkCellTakesNothingFromItsNeighbours() {
        Texture sheet = Studio.image(
                folder.resolve("sheet.png"), 150, 150, (x, y) -> x / 50 == 1 && y / 50 == 1 ? 0xffff0000 : 0xff00ff00);
        for (float size : new float[] {30, 20, 11, 5, 2, 1}) {
            draw(canvas -> canvas.sprite(sheet.cell(1, 1, 50, 50), 0.3f, 0.3f, size, size));
            Rectangle box = painted();
            assertThat(List.of(at(box.x, box.y), at(box.x + box.width - 1, box.y + box.height - 1)))
                    .as("%s wide", size)
                    .containsOnly(Color.RED);
        }
    }

    @Test
    void aFrameLooksTheSameWhetherOrNotEveryQuadGoesThroughTheShaderForMipmaps() {
        Texture noise = Studio.image(folder.resolve("noise.png"), 32, 32, (x, y) -> random.nextInt());
        float[][] frames = new float[2][];
        for (int i = 0; i < 2; i++) {
            Studio fresh = new Studio();
            renderer = new Renderer(4096, 1 << 20, i == 0);
            renderer.draw(fresh.paint(1, canvas -> {
                canvas.sprite(noise, 0, 0, 50, 50).sprite(noise.nearest(), 60, 0, 64, 64);
                canvas.sprite(noise, -60, 0, 9, 9).rect(-90, 0, 9, 9, Color.RED);
                canvas.circle(-70, -30, 9, Color.RED).text("Text", -90, 45, 12.5f, Color.WHITE);
            }));
            capture();
            frames[i] = new float[20_000];
            for (int pixel = 0; pixel < 20_000; pixel++) {
                frames[i][pixel] = at(pixel % 200, pixel / 200).red();
            }
        }
        assertThat(area()).isGreaterThan(1000);
        assertThat(IntStream.range(0, 20_000).filter(pixel -> Math.abs(frames[0][pixel] - frames[1][pixel]) > 0.02))
                .isEmpty();
    }
}
