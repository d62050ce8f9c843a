package dev.mainspring.demo;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/**
 * Paints the demo's images. Run it from the repository's root:
 * {@code java src/test/java/dev/mainspring/demo/DemoArt.java}
 */
final class DemoArt {

    private DemoArt() {}

    public static void main(String[] args) throws IOException {
        paint("sky", 800, 450, DemoArt::sky);
        paint("sun", 256, 256, DemoArt::sun);
        paint("land", 1600, 220, DemoArt::land);
        paint("glow", 64, 64, g -> glow(g, 32, new float[] {0, 0.25f, 1}, 0xffffffff, 0x80ffffff, 0x00ffffff));
        paint("feather", 32, 16, DemoArt::feather);
        sheet("starling", 4, 16, DemoArt::starling);
        sheet("crow", 6, 96, DemoArt::crow);
        sheet("hawk", 8, 128, DemoArt::hawk);
        paint("hawk-diving", 128, 128, g -> hawk(cell(g, 0, 128), 0.42, -0.55, 0.1));
    }

    private static void sky(Graphics2D g) {
        g.setPaint(new LinearGradientPaint(
                0,
                0,
                0,
                450,
                new float[] {0, 0.3f, 0.55f, 0.75f, 0.9f},
                colors(0xff4a4f96, 0xff9a6fae, 0xffe88a98, 0xffffb078, 0xffffdc96)));
        g.fillRect(0, 0, 800, 450);
        Random random = new Random(3);
        for (int cloud = 0; cloud < 16; cloud++) {
            double x = random.nextDouble() * 800;
            double y = 50 + random.nextDouble() * 280;
            for (int wisp = 0; wisp < 9; wisp++) {
                Graphics2D streak = (Graphics2D) g.create();
                streak.translate(x + random.nextGaussian() * 45 - 80, y + random.nextGaussian() * 5);
                streak.scale(3 + random.nextDouble() * 5, 0.15 + random.nextDouble() * 0.25);
                glow(streak, 16, new float[] {0, 1}, 0x38ffd9c0, 0x00ffd9c0);
            }
        }
    }

    private static void sun(Graphics2D g) {
        float[] stops = {0, 0.26f, 0.275f, 0.55f, 1};
        glow(g, 128, stops, 0xfffffdf0, 0xfffff3c4, 0x90ffe2a0, 0x38ffc880, 0x00ffb070);
    }

    private static void land(Graphics2D g) {
        Random random = new Random(11);
        int[] ridges = {0xffc07a86, 0xff86527a, 0xff4a3060, 0xff1e1636};
        for (int ridge = 0; ridge < ridges.length; ridge++) {
            Color color = new Color(ridges[ridge], true);
            g.setPaint(new GradientPaint(0, 40 + ridge * 40, color, 0, 260 + ridge * 40, color.darker()));
            Path2D outline = new Path2D.Double();
            outline.moveTo(0, 220);
            for (int x = 0; x <= 1600; x += 4) {
                double swell = 20 * Math.sin(x / (190.0 + ridge * 37) + ridge * 2.1) + 7 * Math.sin(x / 67.0 + ridge);
                double y = 45 + ridge * 45 + swell * (1 - ridge * 0.15);
                outline.lineTo(x, y);
                if (ridge > 1 && Math.sin(x / 83.0 + ridge * 4) > 0.45 && random.nextInt(3) == 0) {
                    double tall = (ridge - 1) * (14 + random.nextInt(20));
                    g.fill(polygon(x - tall / 5, y + 6, x, y - tall, x + tall / 5, y + 6));
                }
            }
            outline.lineTo(1600, 220);
            g.fill(outline);
        }
    }

    private static void feather(Graphics2D g) {
        Path2D vane = new Path2D.Double();
        vane.moveTo(1, 9);
        vane.curveTo(10, 0, 24, 1, 31, 6);
        vane.curveTo(22, 14, 10, 13, 1, 9);
        g.setColor(Color.WHITE);
        g.fill(vane);
    }

    // The birds fly along +x, in a cell from -1 to 1. Each paints one side, and is mirrored.

    private static void starling(Graphics2D g, double beat) {
        double span = 0.65 + 0.27 * beat;
        mirrored(g, 0xffffffff, polygon(0.85, 0, 0.4, 0.17, -0.3, span, -0.15, 0.15, -0.8, 0.16, -0.7, 0));
    }

    private static void crow(Graphics2D g, double beat) {
        wings(g, 0.72 + 0.2 * beat, 0.08 * beat, 0xff0d0b18, 0xff232040);
        mirrored(g, 0xff0d0b18, polygon(0, 0, -0.7, 0.17, -0.78, 0));
        body(g, 0xff15122a, 0xff15122a, 0xff8a8aa0, 0xffff3b30);
    }

    private static void hawk(Graphics2D g, double beat) {
        hawk(g, 0.8 + 0.15 * beat, 0.06 * beat, 0.24);
    }

    private static void hawk(Graphics2D g, double span, double sweep, double fan) {
        wings(g, span, sweep, 0xff6b3418, 0xfff6dfb4);
        mirrored(g, 0xfffff4dc, polygon(-0.1, 0, -0.72, fan, -0.82, 0));
        mirrored(g, 0xffd2541e, polygon(0, 0, -0.65, fan * 0.92, -0.75, 0));
        body(g, 0xffb4662a, 0xfffffaf0, 0xffffc020, 0xff201008);
    }

    private static void wings(Graphics2D g, double span, double sweep, int flight, int coverts) {
        Path2D wing = new Path2D.Double();
        wing.moveTo(0.25, 0);
        wing.quadTo(0.5, span * 0.5, 0.2 + sweep, span);
        for (int finger = 1; finger <= 5; finger++) {
            double x = 0.2 + sweep * (1 - finger * 0.1) - finger * 0.085;
            double reach = span * (1 - finger * finger * 0.014);
            wing.lineTo(x + 0.09, reach * 0.8);
            wing.lineTo(x, reach);
        }
        wing.quadTo(-0.28, span * 0.3, -0.18, 0);
        mirrored(g, flight, wing);
        Path2D shoulder = new Path2D.Double();
        shoulder.moveTo(0.25, 0);
        shoulder.quadTo(0.46, span * 0.42, 0.23 + sweep * 0.75, span * 0.78);
        shoulder.quadTo(-0.08, span * 0.5, -0.05, 0);
        mirrored(g, coverts, shoulder);
    }

    private static void body(Graphics2D g, int back, int head, int beak, int eyes) {
        mirrored(g, beak, polygon(0.5, 0, 0.54, 0.06, 0.72, 0));
        mirrored(g, back, new Path2D.Double(new Ellipse2D.Double(-0.4, -0.13, 0.9, 0.26)));
        mirrored(g, head, new Path2D.Double(new Ellipse2D.Double(0.3, -0.105, 0.3, 0.21)));
        mirrored(g, eyes, new Path2D.Double(new Ellipse2D.Double(0.47, 0.04, 0.06, 0.06)));
    }

    private static void mirrored(Graphics2D g, int argb, Path2D half) {
        g.setColor(new Color(argb, true));
        for (int side = 0; side < 2; side++) {
            g.fill(half);
            g.scale(1, -1);
        }
    }

    private static Path2D polygon(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    private static void glow(Graphics2D g, int radius, float[] stops, int... argb) {
        g.setPaint(new RadialGradientPaint(radius, radius, radius, stops, colors(argb)));
        g.fillRect(0, 0, 2 * radius, 2 * radius);
    }

    private static Color[] colors(int... argb) {
        return Arrays.stream(argb).mapToObj(c -> new Color(c, true)).toArray(Color[]::new);
    }

    /** One wing beat, from left to right. */
    private static void sheet(String name, int cells, int size, BiConsumer<Graphics2D, Double> bird)
            throws IOException {
        paint(name, cells * size, size, g -> {
            for (int cell = 0; cell < cells; cell++) {
                bird.accept(cell(g, cell, size), Math.cos(2 * Math.PI * cell / cells));
            }
        });
    }

    private static Graphics2D cell(Graphics2D sheet, int cell, int size) {
        Graphics2D g = (Graphics2D) sheet.create();
        g.translate((cell + 0.5) * size, size / 2.0);
        g.scale(size / 2.0, size / 2.0);
        return g;
    }

    private static void paint(String name, int width, int height, Consumer<Graphics2D> painter) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        painter.accept(g);
        ImageIO.write(
                image, "png", Path.of("src/main/resources/demo", name + ".png").toFile());
    }
}
