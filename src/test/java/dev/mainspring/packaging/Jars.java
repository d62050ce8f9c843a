package dev.mainspring.packaging;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the build has packaged. */
final class Jars {

    private Jars() {}

    static void requireFullBuild() {
        assumeTrue(System.getProperty("quick") == null || System.getenv("CI") != null, "-Dquick leaves parts out");
    }

    /** With a suffix such as {@code -exec}, or none for the library. */
    static Path jar(String suffix) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("target"))) {
            String exec = files.filter(file -> file.toString().endsWith("-exec.jar"))
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow()
                    .toString();
            return Path.of(exec.replace("-exec.jar", suffix + ".jar")).toAbsolutePath();
        }
    }

    static List<String> entries(String suffix) throws IOException {
        try (ZipFile zip = new ZipFile(jar(suffix).toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
