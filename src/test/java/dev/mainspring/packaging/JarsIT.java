package dev.mainspring.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class JarsIT {

    private static List<String> bundled() throws IOException {
        return Jars.entries("-exec").stream()
                .filter(entry -> entry.endsWith(".jar"))
                .map(entry -> entry.substring("BOOT-INF/lib/".length()))
                .toList();
    }

    @Test
    void theLibraryHasTheEngineAndTheSliceButNothingOfTheDemo() throws IOException {
        assertThat(Jars.entries(""))
                .contains(
                        "dev/mainspring/Mainspring.class",
                        "dev/mainspring/test/MainspringTest.class",
                        "META-INF/spring-configuration-metadata.json",
                        "META-INF/spring/org.springframework.boot.autoconfigure.AutoConfiguration.imports")
                .allMatch(entry -> entry.matches("(dev|META-INF)/.*"), "where no application's own file is hidden")
                .noneMatch(entry -> entry.contains("demo"));
    }

    @Test
    void theExecutableHasTheDemoAndAWebServerButNoTestLibrary() throws IOException {
        assertThat(Jars.entries("-exec"))
                .contains("BOOT-INF/classes/dev/mainspring/demo/Demo.class", "BOOT-INF/classes/application.yaml")
                .noneMatch(entry -> entry.contains("dev/mainspring/test/"));
        assertThat(bundled())
                .anyMatch(jar -> jar.startsWith("tomcat-embed-core"))
                .anyMatch(jar -> jar.endsWith("natives-macos-arm64.jar"))
                .noneMatch(jar -> jar.matches(".*(test|junit|mockito|assertj|hamcrest|archunit|xmlunit|byte-buddy).*"));
    }

    @Test
    void everyBundledLibraryIsListedWithItsLicence() throws IOException {
        Jars.requireFullBuild();
        try (ZipFile exec = new ZipFile(Jars.jar("-exec").toFile())) {
            String list = new String(
                    exec.getInputStream(exec.getEntry("META-INF/THIRD-PARTY.txt"))
                            .readAllBytes(),
                    UTF_8);
            assertThat(list).doesNotContain("Unknown license", "junit");
            assertThat(bundled().stream().map(jar -> jar.replaceFirst("-\\d.*", "")))
                    .filteredOn(artifact -> !list.contains(":" + artifact + ":"))
                    .as("all but what Spring Boot's plugin adds itself")
                    .containsExactly("spring-boot-jarmode-tools");
        }
    }

    @Test
    void thereAreSourcesAndJavadocForTheLibrary() throws IOException {
        Jars.requireFullBuild();
        assertThat(Jars.entries("-sources"))
                .contains("dev/mainspring/room/Rooms.java")
                .noneMatch(entry -> entry.contains("demo"));
        assertThat(Jars.entries("-javadoc"))
                .contains("dev/mainspring/room/Rooms.html")
                .noneMatch(entry -> entry.contains("demo"));
    }
}
