package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.graphics.Animation;
import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.DrawList;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Studio;
import dev.mainspring.graphics.TextStyle;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;

@EnabledOnOs(OS.LINUX)
class RendererTest extends Offscreen {

    private static final Color[] QUARTERS = {Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW};

    @Test
    void aRectangleCoversExactlyItsPixelsInTheWorldAndOnTheScreen() {
        draw(canvas -> canvas.rect(10, 20, 30, 5, Color.RED));
        assertThat(painted()).isEqualTo(new Rectangle(110, 25, 30, 5));
        draw(canvas -> canvas.screen().rect(10, 20, 30, 5, Color.RED));
        assertThat(painted()).isEqualTo(new Rectangle(10, 20, 30, 5));
        draw(canvas -> canvas.camera(Camera.at(10, 20).withZoom(2)).rect(10, 20, 30, 5, Color.RED));
        assertThat(painted()).isEqualTo(new Rectangle(100, 40, 60, 10));
    }

    @Test
    void anImageIsUprightInBothSpacesAndFlipsAndTurnsCounterClockwise() {
        Sprite sprite = Sprite.of(sheet().nearest(), 40, 40);
        draw(canvas -> canvas.sprite(sprite, 0, 0));
        assertThat(corners(10)).containsExactly(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW);
        draw(canvas -> canvas.screen().sprite(sprite, 100, 50));
        assertThat(corners(10)).containsExactly(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW);
        draw(canvas -> canvas.sprite(sprite.withFlip(true, false), 0, 0));
        assertThat(corners(10)).containsExactly(Color.GREEN, Color.RED, Color.YELLOW, Color.BLUE);
        studio.world.spawn(Transform.at(0, 0).withRotation((float) Math.PI / 2), sprite.withFlip(false, true));
        draw(canvas -> {});
        assertThat(corners(10)).containsExactly(Color.YELLOW, Color.GREEN, Color.BLUE, Color.RED);
    }

    @Test
    void linearFilteringBlendsWithinAnImageButNeverAcrossARegionsEdge() {
        draw(canvas -> canvas.sprite(sheet(), 0, 0, 80, 80));
        assertThat(corners(39)).containsExactly(QUARTERS);
        assertThat(at(100, 12).red()).isBetween(0.4f, 0.6f);
        draw(canvas -> canvas.sprite(sheet().cell(1, 0, 1, 1), 0, 0, 80, 80));
        assertThat(corners(39)).containsOnly(Color.GREEN);
    }

    @Test
    void anAnimationWalksTheSheetRowByRow() {
        studio.world.spawn(Transform.at(0, 0), Sprite.of(sheet().cell(0, 0, 1, 1), 9, 9), Animation.loop(4, 2));
        for (int frame = 0; frame < 6; frame++) {
            studio.elapsed = frame / 2.0;
            draw(canvas -> {});
            assertThat(at(100, 50)).isEqualTo(QUARTERS[frame % 4]);
        }
    }

    @Test
    void alphaBlendsTintMultipliesAndAdditiveAdds() {
        Texture clear = Studio.image(folder.resolve("clear.png"), 2, 1, (x, y) -> x == 0 ? -1 : 0);
        studio.window.setBackground(Color.BLUE);
        studio.world.spawn(Transform.at(-50, 0), Sprite.of(Color.RED, 9, 9).withAdditive(true));
        studio.world.spawn(Transform.at(50, 0), Sprite.of(Color.RED, 9, 9).withAlpha(0.2f));
        draw(canvas -> canvas.sprite(clear, 0, 0, 40, 9, 0, Color.rgb(0x00ffff)));
        assertThat(List.of(at(50, 50), at(150, 50), at(82, 50)))
                .containsExactly(Color.rgb(0xff00ff), Color.rgb(0x3300cc), Color.rgb(0x00ffff));
        // Halfway to a clear black texel there is no dark fringe
        assertThat(at(100, 50).blue()).isGreaterThan(0.98f);
    }

    @Test
    void aJpegAndAnImageLargerThanAPageAreDrawnBesidePlainColour() {
        Texture wide = Studio.image(folder.resolve("wide.jpg"), 4096, 8, (x, y) -> x < 2048 ? -1 : 0x808080);
        draw(canvas -> canvas.sprite(wide, 0, 0, 200, 10).rect(-5, 20, 10, 10, Color.GREEN));
        assertThat(List.of(at(0, 50), at(199, 50), at(100, 25))).containsExactly(Color.WHITE, Color.GRAY, Color.GREEN);
    }

    @Test
    void shapesHaveTheirAreaAndASoftEdge() {
        draw(canvas -> canvas.circle(0, 0, 30, Color.WHITE));
        assertThat(area()).isBetween(Math.PI * 900 * 0.99, Math.PI * 900 * 1.01);
        assertThat(at(121, 70).red()).isStrictlyBetween(0f, 1f);
        draw(canvas -> canvas.ring(0, 0, 30, 10, Color.WHITE));
        assertThat(area()).isBetween(Math.PI * 500 * 0.99, Math.PI * 500 * 1.01);
        draw(canvas -> canvas.outline(0, 0, 40, 20, 0, 2, Color.WHITE));
        assertThat(area()).isBetween(223.0, 225.0);
        draw(canvas -> canvas.screen().line(10, 10, 50, 90, 4, Color.WHITE));
        assertThat(List.of(at(20, 30), at(40, 30))).containsExactly(Color.WHITE, Color.BLACK);
    }

    @Test
    void shapesRegionsAndPlainColourKeepTheirLooksInOneDrawCall() {
        draw(canvas -> canvas.circle(-50, 0, 9, Color.RED)
                .sprite(sheet().cell(1, 1, 1, 1), 0, 0, 20, 20)
                .rect(45, -5, 10, 10, Color.BLUE));
        assertThat(List.of(at(50, 50), at(42, 42), at(150, 50))).containsExactly(Color.RED, Color.BLACK, Color.BLUE);
        assertThat(corners(9)).containsOnly(Color.YELLOW);
    }

    @Test
    void textStandsWhereItsAlignmentSays() {
        TextStyle style = TextStyle.of(20, Color.WHITE);
        draw(canvas -> canvas.screen().text("HH", 100, 50, style));
        Rectangle topLeft = painted();
        assertThat(new Rectangle(100, 50, 24, 27).contains(topLeft)).isTrue();
        assertThat(topLeft.height).isBetween(14, 16);
        draw(canvas -> canvas.screen().text("HH", 100, 50, style.centered()));
        assertThat(painted().getCenterX()).isBetween(99.0, 101.0);
        assertThat(painted().getCenterY()).isBetween(49.0, 51.0);
        draw(canvas ->
                canvas.text("HH", 0, 0, style.withAlign(TextStyle.Align.RIGHT).withAnchor(TextStyle.Anchor.BOTTOM)));
        assertThat(new Rectangle(76, 23, 24, 27).contains(painted())).isTrue();
    }

    /** Also with a driver whose limit is below the frame's size. */
    @ParameterizedTest
    @ValueSource(ints = {1 << 20, Renderer.QUADS_PER_CALL})
    void moreSpritesThanOneDrawCallTakesAreAllDrawn(int maxQuads) {
        renderer = new Renderer(2048, maxQuads, false);
        for (int i = 0; i < 20_000; i++) {
            int row = i / 200;
            studio.world.spawn(Transform.at(i % 200 - 99.5f, row - 49.5f), Sprite.of(Color.WHITE, 1, 1));
        }
        draw(canvas -> canvas.rect(0, 0, 10, 10, Color.BLUE).layer(-1).rect(0, 0, 50, 50, Color.BLUE));
        assertThat(area()).isEqualTo(20_000 - 100);
        assertThat(GL33C.glGetBufferParameteri(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_BUFFER_SIZE))
                .isLessThanOrEqualTo(maxQuads * DrawList.WORDS * Integer.BYTES);
    }

    @Test
    void anImagePastTheDriversLimitIsScaledDown() {
        renderer = new Renderer(1024, 1 << 20, true);
        Texture wide = Studio.image(folder.resolve("wide.png"), 4096, 64, (x, y) -> QUARTERS[x / 1024].argb());
        draw(canvas -> canvas.sprite(wide, 0, 0, 200, 10)
                .rect(-5, 20, 10, 10, Color.WHITE)
                .sprite(wide.region(2048, 0, 20, 20), 0, -30, 20, 20));
        assertThat(List.of(at(0, 50), at(60, 50), at(110, 50), at(199, 50))).containsExactly(QUARTERS);
        assertThat(List.of(at(100, 25), at(90, 70), at(109, 89))).containsExactly(Color.WHITE, Color.BLUE, Color.BLUE);
        assertThat(GL33C.glGetTexLevelParameteri(GL33C.GL_TEXTURE_2D, 0, GL33C.GL_TEXTURE_WIDTH))
                .isLessThanOrEqualTo(1024);
    }

    @Test
    void aScreenshotHasTheFramesPixels() throws IOException {
        draw(canvas -> canvas.screen().rect(0, 0, 1, 1, Color.RED));
        BufferedImage image = ImageIO.read(
                new Screenshot(200, 100).write(folder.resolve("frame.png")).toFile());
        assertThat(List.of(image.getRGB(0, 0), image.getRGB(0, 99)))
                .containsExactly(Color.RED.argb(), Color.BLACK.argb());
    }

    @Test
    void aScreenshotThatCannotBeWrittenNamesItsFileAndLeavesNothing() throws IOException {
        Path taken = Files.createDirectories(folder.resolve("taken.png/inside")).getParent();
        assertThatThrownBy(() -> new Screenshot(200, 100).write(taken)).hasMessageContaining("taken.png");
        assertThat(folder.toFile().list()).containsExactly("taken.png");
    }

    private Texture sheet() {
        return Studio.image(folder.resolve("sheet.png"), 2, 2, (x, y) -> QUARTERS[y * 2 + x].argb());
    }

    /** Top left, top right, bottom left and bottom right of the middle. */
    private List<Color> corners(int reach) {
        return List.of(
                at(99 - reach, 49 - reach), at(100 + reach, 49 - reach),
                at(99 - reach, 50 + reach), at(100 + reach, 50 + reach));
    }
}
