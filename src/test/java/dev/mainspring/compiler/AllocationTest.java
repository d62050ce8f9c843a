package dev.mainspring.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.support.Child;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JVMs run without C2, whose escape analysis could otherwise hide a record that the compiler has left. */
class AllocationTest {
    private static final Pattern RESULT = Pattern.compile("bytes=(\\d+) checksum=(-?\\d+)");

    @TempDir
    Path folder;

    private MatchResult play(String... options) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(Child.main(Dungeon.class));
        try (Child child = new Child(folder, Map.of(), arguments)) {
            assertThat(child.awaitExit()).as(child.output()).isZero();
            return RESULT.matcher(child.output()).results().findFirst().orElseThrow();
        }
    }

    @Test
    void aGameAllocatesNothingForItsRowsAndEndsAsItDoesUnderADebugger() throws Exception {
        MatchResult compiled = play("-Dmainspring.compiler.enabled=true");
        MatchResult debugged = play(
                "-Dmainspring.compiler.enabled=true",
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0");

        assertThat(Long.parseLong(compiled.group(1)))
                .as("bytes in a tick of 4,000 monsters")
                .isLessThan(500);
        assertThat(Long.parseLong(debugged.group(1)))
                .as("the same, with the plain call")
                .isGreaterThan(1_000_000);
        assertThat(compiled.group(2)).isEqualTo(debugged.group(2));
    }
}
