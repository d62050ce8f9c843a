package dev.mainspring.glfw;

import static org.lwjgl.opengl.GL33C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL33C.GL_RGB;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.stb.STBImageWrite.nstbi_write_png_to_func;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.system.MemoryUtil;

/** The pixels of a frame: read on the window's thread, written on any. */
final class Screenshot {

    private final int width;
    private final int height;
    private final ByteBuffer rgb;

    /** Reads the back buffer, so call it before the swap. */
    Screenshot(int width, int height) {
        this.width = width;
        this.height = height;
        rgb = ByteBuffer.allocateDirect(width * height * 3);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    }

    /** Replaces the file only once the new one is whole. */
    Path write(Path file) {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try {
            Files.createDirectories(
                    Objects.requireNonNull(partial.toAbsolutePath().getParent()));
            try {
                Files.write(partial, png());
                return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the screenshot " + file + ": " + e, e);
        }
    }

    private byte[] png() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            STBIWriteCallback.getData(data, size).get(bytes);
            png.writeBytes(bytes);
        })) {
            // OpenGL's rows go upwards, so start at the last one and step back
            long topRow = MemoryUtil.memAddress(rgb, (height - 1) * width * 3);
            if (nstbi_write_png_to_func(sink.address(), 0, width, height, 3, topRow, -width * 3) == 0) {
                throw new IOException("there is no memory to compress it");
            }
        } finally {
            Reference.reachabilityFence(rgb);
        }
        return png.toByteArray();
    }
}
