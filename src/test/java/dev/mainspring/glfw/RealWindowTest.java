package dev.mainspring.glfw;

import static dev.mainspring.support.Child.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code Mainspring.run} in a process of its own, on a real X server, with real keys and a real mouse. */
@EnabledOnOs(OS.LINUX)
class RealWindowTest {

    private Desktop desktop;
    private Launch app;
    private String window;

    @TempDir
    Path folder;

    @AfterEach
    void end() {
        if (app != null) {
            app.close();
        }
        if (desktop != null) {
            desktop.close();
        }
        assertThat(folder.toFile().list()).as("crash logs").noneMatch(name -> name.startsWith("hs_err"));
    }

    @Test
    void aPlayerMovesClicksResizesAndClosesTheWindow() throws Exception {
        desktop = new Desktop();
        open("--screenshot=first.png");
        showsWhole(320, 200, 0);
        app.awaitOutput("screenshot: first.png");
        assertThat(pixel(ImageIO.read(folder.resolve("first.png").toFile()), 315, 195))
                .isEqualTo(Color.GREEN);

        desktop.xdotool("key Right");
        showsWhole(320, 200, 60);
        desktop.xdotool("mousemove --window " + window + " 200 60 click 1");
        app.awaitOutput("click 1020 20");

        desktop.xdotool("key F3");
        eventually(() -> assertThat(isOverlaid()).isTrue());
        desktop.xdotool("key F3");
        eventually(() -> assertThat(isOverlaid()).isFalse());

        desktop.xdotool("windowsize " + window + " 500 240");
        showsWhole(500, 240, 60);
        desktop.xdotool("key f");
        showsWhole(800, 600, 60);
        desktop.xdotool("key f");
        showsWhole(500, 240, 60);
        desktop.xdotool("key s");
        showsWhole(400, 300, 60);
        assertThat(desktop.xdotool("getwindowname " + window)).isEqualTo("Größer");

        desktop.xdotool("key alt+F4");
        assertThat(app.awaitExit()).isZero();
        assertThat(app.output()).containsOnlyOnce("shutdown ran").doesNotContain("ERROR");
    }

    @Test
    void ticksGoOnWhileTheWindowIsMinimisedOrItsSwapBlocksAndSigtermEndsItCleanly() throws Exception {
        desktop = new Desktop();
        open("--mainspring.window.vsync=false");
        showsWhole(320, 200, 0);

        desktop.xdotool("windowminimize " + window);
        ticksGoOnWithoutFrames();
        desktop.xdotool("windowactivate " + window);
        desktop.xdotool("key Right");
        showsWhole(320, 200, 60);

        desktop.freeze(true);
        ticksGoOnWithoutFrames();
        desktop.freeze(false);
        desktop.xdotool("windowmove " + window + " 40 40 key Right");
        showsWhole(320, 200, 120);

        app.process.destroy();
        assertThat(app.awaitExit()).isIn(0, 143);
        assertThat(app.output()).containsOnlyOnce("shutdown ran").doesNotContain("ERROR", "did not close");
    }

    @Test
    void atAFractionalScaleTheWindowHasMorePixelsAndTheCursorFindsTheSameWorldPoint() throws Exception {
        desktop = new Desktop();
        desktop.setDpi(144);
        open();
        desktop.xdotool("key Right");
        showsWhole(480, 300, 90);
        desktop.xdotool("mousemove --window " + window + " 300 90 click 1");
        app.awaitOutput("click 1020 20");
        desktop.xdotool("key q");
        assertThat(app.awaitExit()).isEqualTo(3);
    }

    @Test
    void aWindowThatWouldBeLargerThanTheScreenFitsItAndKeepsItsShape() throws Exception {
        desktop = new Desktop();
        desktop.setDpi(288);
        open();
        fitsTheScreen(320 / 200.0);
        desktop.xdotool("key s");
        fitsTheScreen(400 / 300.0);
    }

    @Test
    void memoryStaysFlatOverTenThousandFrames() throws Exception {
        desktop = new Desktop();
        open("--mainspring.window.vsync=false", "--mainspring.window.overlay=true", "--busy=true");
        app.awaitOutput("memory 3000 ");
        long warm = app.last("memory")[1];
        app.awaitOutput("memory 13000 ");
        // The heap is fixed and touched, so this is native memory, in which Mesa also keeps textures and buffers
        assertThat(app.last("memory")[1] - warm).as("kilobytes gained").isLessThan(5_000);
    }

    @Test
    void aDriverWithoutOpenGl33IsOneErrorThatSaysSo() throws Exception {
        desktop = new Desktop();
        app = new Launch(folder, Map.of("DISPLAY", desktop.display, "MESA_GL_VERSION_OVERRIDE", "2.1"));
        assertThat(app.awaitExit()).isEqualTo(1);
        assertThat(app.output()).containsOnlyOnce("ERROR").contains("needs OpenGL 3.3", "shutdown ran");
    }

    @Test
    void onWaylandTheWindowDrawsAndEndsCleanly() throws Exception {
        Desktop.require("weston", "weston");
        var builder = new ProcessBuilder(
                        "weston", "--backend=headless-backend.so", "--socket=wayland", "--width=800", "--height=600")
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
        Process compositor = builder.start();
        try {
            eventually(() -> assertThat(folder.resolve("wayland")).exists());
            app = new Launch(
                    folder,
                    Map.of("XDG_RUNTIME_DIR", folder.toString(), "WAYLAND_DISPLAY", "wayland"),
                    "--screenshot=first.png");
            app.awaitOutput("screenshot: first.png");
            BufferedImage image = ImageIO.read(folder.resolve("first.png").toFile());
            assertThat(List.of(pixel(image, 160, 100), pixel(image, 319, 199))).containsExactly(Color.RED, Color.GREEN);
            eventually(() -> assertThat(app.last("state")[1]).as("frames").isGreaterThan(10));
            app.process.destroy();
            assertThat(app.awaitExit()).isIn(0, 143);
            assertThat(app.output()).containsOnlyOnce("shutdown ran").doesNotContain("ERROR", "did not close");
        } finally {
            compositor.destroy();
            compositor.onExit().join();
        }
    }

    @Test
    void withNoDisplayItSaysSoAndRunsHeadless() throws Exception {
        app = new Launch(folder, Map.of(), "--mainspring.clock.stop-after=60", "--screenshot=never.png");
        assertThat(app.awaitExit()).isZero();
        assertThat(app.output()).contains("Running headless", "no display", "state 60 0 320 200", "There is no window");
    }

    @Test
    void aDisabledWindowIsNotOpenedEvenWhereItCouldBe() throws Exception {
        app = new Launch(
                folder,
                Map.of(),
                "--mainspring.window.offscreen=true",
                "--mainspring.window.enabled=false",
                "--mainspring.clock.stop-after=1");
        assertThat(app.awaitExit()).isZero();
        assertThat(app.output()).contains("Running headless", "mainspring.window.enabled is false");
    }

    private void open(String... arguments) throws IOException {
        app = new Launch(folder, Map.of("DISPLAY", desktop.display), arguments);
        app.awaitOutput("Opened a window");
        window = desktop.xdotool("search --sync --onlyvisible --name ^Fixture$");
        desktop.xdotool("windowactivate --sync " + window);
    }

    /** The red square is so far right of the middle, and the green one in the corner. */
    private void showsWhole(int width, int height, int offset) {
        eventually(() -> {
            BufferedImage image = desktop.capture(window);
            assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
            assertThat(List.of(
                            pixel(image, width / 2 + offset, height / 2),
                            pixel(image, width / 2 + offset - 35, height / 2),
                            pixel(image, width - 1, height - 1)))
                    .containsExactly(Color.RED, Color.BLACK, Color.GREEN);
        });
    }

    private void fitsTheScreen(double shape) {
        eventually(() -> {
            long[] state = app.last("state");
            assertThat((double) state[2] / state[3]).isCloseTo(shape, within(0.01));
            assertThat(state[2]).isBetween(700L, 800L);
            // The capture holds only what is on the screen
            BufferedImage image = desktop.capture(window);
            assertThat(pixel(image, (int) state[2] - 1, (int) state[3] - 1)).isEqualTo(Color.GREEN);
        });
    }

    private void ticksGoOnWithoutFrames() {
        eventually(() -> {
            long[] before = app.last("state");
            app.awaitOutput("state " + (before[0] + 30) + " ");
            assertThat(app.last("state")[1]).as("frames").isEqualTo(before[1]);
        });
    }

    private boolean isOverlaid() throws IOException {
        int[] corner = desktop.capture(window).getRGB(0, 0, 120, 40, null, 0, 120);
        return Arrays.stream(corner).anyMatch(argb -> argb != Color.BLACK.argb());
    }

    private static Color pixel(BufferedImage image, int x, int y) {
        return new Color(image.getRGB(x, y));
    }
}
