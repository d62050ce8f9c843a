package dev.mainspring.glfw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** An X server of the test's own, 800 x 600, with a window manager to move, minimise and close windows. */
final class Desktop implements AutoCloseable {

    private final Process server;
    private final Process windowManager;
    final String display;

    Desktop() throws IOException {
        require("xvfb openbox xdotool x11-utils imagemagick", "Xvfb", "openbox", "xdotool", "xprop", "import");
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        windowManager = start("openbox", "--startup", "echo ready");
        assertThat(windowManager.inputReader().lines().anyMatch("ready"::equals))
                .as("openbox started")
                .isTrue();
    }

    /** Words are split at spaces. */
    String xdotool(String command) {
        return new String(run(("xdotool " + command).split(" ")), UTF_8).strip();
    }

    void setDpi(int dpi) {
        run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t" + dpi);
    }

    /** What the X server shows in that window. */
    BufferedImage capture(String window) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(run("import", "-silent", "-window", window, "png24:-")));
    }

    /** A frozen server blocks every client that draws. */
    void freeze(boolean frozen) {
        run("sh", "-c", "kill -s " + (frozen ? "STOP " : "CONT ") + server.pid());
    }

    @Override
    public void close() {
        freeze(false);
        windowManager.destroy();
        server.destroy();
        server.onExit().join();
    }

    private byte[] run(String... command) {
        try {
            Process process = start(command);
            byte[] output = process.getInputStream().readAllBytes();
            assertThat(process.onExit().join().exitValue())
                    .as(String.join(" ", command))
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process start(String... command) throws IOException {
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("DISPLAY", display);
        return builder.start();
    }

    static void require(String debianPackages, String... programs) {
        for (String program : programs) {
            if (!isInstalled(program)) {
                Requirement.missing(program + " (Debian: " + debianPackages + ")");
            }
        }
    }

    private static boolean isInstalled(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }
}
