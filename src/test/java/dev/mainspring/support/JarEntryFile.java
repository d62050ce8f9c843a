package dev.mainspring.support;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** A file inside a jar of its own. */
public record JarEntryFile(String location) implements AutoCloseable {

    public static JarEntryFile write(Path jar, String name, byte[] content) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(name));
            out.write(content);
        }
        return new JarEntryFile("jar:" + jar.toUri() + "!/" + name);
    }

    /** The JVM keeps a jar open once a URL has reached into it, and Windows cannot delete an open file. */
    @Override
    public void close() throws IOException {
        ((JarURLConnection) URI.create(location).toURL().openConnection())
                .getJarFile()
                .close();
    }
}
