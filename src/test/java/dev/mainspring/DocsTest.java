package dev.mainspring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the docs to the code. */
class DocsTest {

    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    private static List<Path> files(String ending, String... roots) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String root : roots) {
            try (Stream<Path> all = Files.walk(Path.of(root))) {
                all.filter(file -> file.toString().endsWith(ending)
                                && !file.toString().contains("target"))
                        .forEach(files::add);
            }
        }
        return files;
    }

    private static List<Path> pages() throws IOException {
        return files(".md", "README.md", "CONTRIBUTING.md", "docs", "examples");
    }

    private static String withoutLayout(String code) {
        return code.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }

    private static Stream<String> matches(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page)).results().map((MatchResult match) -> match.group(1));
    }

    @Test
    void everyJavaSnippetIsCodeThatTheBuildCompiles() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (Path source : files(".java", "src", "examples")) {
            sources.append(withoutLayout(Files.readString(source)));
        }
        List<String> snippets = new ArrayList<>();
        for (Path page : pages()) {
            matches(JAVA_BLOCK, page).map(DocsTest::withoutLayout).forEach(snippets::add);
        }

        assertThat(snippets)
                .isNotEmpty()
                .filteredOn(snippet -> sources.indexOf(snippet) < 0)
                .isEmpty();
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            assertThat(matches(LINK, page).map(page::resolveSibling))
                    .as("%s", page)
                    .allMatch(Files::exists);
        }
    }

    @Test
    void everyPropertyHasIdeMetadataAndIsInTheReference() throws IOException {
        JsonNode metadata =
                JsonMapper.shared().readTree(Path.of("target/classes/META-INF/spring-configuration-metadata.json"));
        String reference = Files.readString(Path.of("docs/properties.md"));

        assertThat(metadata.get("properties").values())
                .filteredOn(property -> property.get("name").asString().startsWith("mainspring."))
                .isNotEmpty()
                .allSatisfy(property -> {
                    assertThat(property.has("description")).as("%s", property).isTrue();
                    assertThat(reference).contains("`" + property.get("name").asString());
                });
    }
}
