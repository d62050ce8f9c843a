package dev.mainspring.graphics;

import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.world.World;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.springframework.core.io.DefaultResourceLoader;

/** A world and its painter with no engine around them, in a window of 200 x 100. */
public final class Studio {

    private static final Linker LINKER = new Linker(new SystemCompiler(true), true);

    public final World world = new ArchetypeWorld(LINKER);
    public final Painter painter = new Painter(world, new DefaultResourceLoader(), system -> {});
    public final Window window = painter.window();
    public final Canvas canvas = painter.newCanvas();
    public double elapsed;

    public Studio() {
        window.setSize(200, 100);
    }

    /** Writes an image, in the format that the name's ending gives, whose pixels are ARGB. */
    public static Texture image(Path file, int width, int height, IntBinaryOperator pixel) {
        String format = file.toString().replaceFirst(".*\\.", "");
        int type = format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage image = new BufferedImage(width, height, type);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, pixel.applyAsInt(i % width, i / width));
        }
        try {
            ImageIO.write(image, format, file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Texture.of(file.toUri().toString());
    }

    public void tick(Runnable changes) {
        painter.history().remember();
        changes.run();
    }

    public DrawList paint(float alpha, Consumer<Canvas> system) {
        return painter.paint(alpha, 0, elapsed, false, () -> system.accept(canvas));
    }

    Picture picture(float alpha) {
        return picture(alpha, canvas -> {});
    }

    Picture picture(Consumer<Canvas> system) {
        return picture(1, system);
    }

    Picture picture(float alpha, Consumer<Canvas> system) {
        painter.paint(alpha, 0, elapsed, true, () -> system.accept(canvas));
        return painter.picture();
    }

    /** The number of quads in each draw call. */
    List<Integer> batches(Consumer<Canvas> system) {
        List<Integer> counts = new ArrayList<>();
        paint(1, system).forEachBatch((view, page, features, first, count) -> counts.add(count));
        return counts;
    }
}
