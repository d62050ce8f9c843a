package dev.mainspring.benchmarks.sprites;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Runs each side in JVMs of its own, one after another, and prints the table. */
public final class Report {

    private final Map<String, String> results = new HashMap<>();

    public static void main(String[] args) throws IOException, InterruptedException {
        writeTexture();
        Report report = new Report();
        report.run("libgdx", "LibGdxSide", "cpu");
        report.run("mainspring", "MainspringSide", "cpu");
        report.run("libgdx", "LibGdxSide", "fps");
        report.run("mainspring", "MainspringSide", "fps");
        report.print();
    }

    private void print() {
        System.out.printf(
                "Java %s, %d processors, %s%s%n%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                results.get("libgdx renderer name"),
                Trial.OFFSCREEN ? ", offscreen" : "");
        System.out.println("| Workload | libGDX | Mainspring | Times better |\n|---|--:|--:|--:|");
        for (String path : List.of("entities", "canvas")) {
            for (Crowd.Kind kind : Crowd.KINDS) {
                double peer = value("libgdx cpu", kind);
                double own = value("mainspring " + path, kind);
                System.out.printf(
                        "| CPU ns a sprite, %s, %s | %.2f | %.2f | %.2f |%n", kind, path, peer, own, peer / own);
            }
        }
        for (Crowd.Kind kind : Crowd.KINDS) {
            double likeness = value("mainspring brightness", kind) / value("libgdx brightness", kind);
            if (!(Math.abs(likeness - 1) < 0.03)) {
                throw new IllegalStateException(
                        "The pictures of " + kind + " differ: one is " + likeness + " times as bright as the other");
            }
            double peer = value("libgdx fps", kind);
            double own = value("mainspring fps", kind);
            System.out.printf("| frames a second, %s, entities | %.1f | %.1f | %.2f |%n", kind, peer, own, own / peer);
        }
    }

    private double value(String measure, Crowd.Kind kind) {
        return Double.parseDouble(results.get(measure + " " + kind));
    }

    private void run(String side, String main, String mode) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Doffscreen=" + Trial.OFFSCREEN,
                "-Dseconds=" + System.getProperty("seconds"),
                "-cp",
                "target/classes" + File.pathSeparator + "target/" + side + "/*",
                Report.class.getPackageName() + "." + main,
                mode));
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add(1, "-XstartOnFirstThread");
        }
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        process.inputReader().lines().forEach(line -> {
            if (line.startsWith(Trial.PREFIX)) {
                results.put(side + " " + line.split("\t")[1], line.split("\t")[2]);
            } else {
                System.err.println(line);
            }
        });
        if (process.waitFor() != 0) {
            throw new IllegalStateException(main + " " + mode + " ended with " + process.exitValue());
        }
    }

    /** A white disc with a soft edge. */
    private static void writeTexture() throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 256; i++) {
            double cover = Math.max(0, Math.min(1, 8 - Math.hypot(i % 16 - 7.5, i / 16 - 7.5)));
            image.setRGB(i % 16, i / 16, (int) (cover * 255) << 24 | 0xffffff);
        }
        ImageIO.write(image, "png", new File(Crowd.TEXTURE));
    }
}
