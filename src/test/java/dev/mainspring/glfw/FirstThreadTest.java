package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FirstThreadTest {

    private static final List<String> NEVER_RUN = List.of("no-such-java", "-jar", "game.jar");

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onAMacTheSameCommandRunsAgainWithTheFlagAndGivesItsExitCode(@TempDir Path folder) throws IOException {
        Path java =
                Files.writeString(folder.resolve("java"), "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$0.args\"\nexit 7\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        List<String> command = List.of(java.toString(), "-agentlib:jdwp=x", "-Xmx1g", "-jar", "my game.jar", "--a=b c");
        assertThat(new FirstThread("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_41", "1"), 42, command).relaunch())
                .hasValue(7);
        assertThat(Files.readAllLines(folder.resolve("java.args")))
                .containsExactly("-XstartOnFirstThread", "-Xmx1g", "-jar", "my game.jar", "--a=b c");
    }

    @Test
    void aJvmThatHasTheFlagOrIsNotOnAMacCarriesOn() {
        var flagged = new FirstThread("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_42", "1"), 42, NEVER_RUN);
        var linux = new FirstThread("Linux", Map.of(), 42, NEVER_RUN);
        assertThat(List.of(flagged.relaunch(), linux.relaunch())).allMatch(code -> code.isEmpty());
        assertThat(List.of(flagged.obstacle(), linux.obstacle())).allMatch(obstacle -> obstacle.isEmpty());
    }

    @Test
    void aFlagThatDidNotWorkIsNotTriedForEverAndNoWindowOpens() {
        var failed = new FirstThread("Mac OS X", Map.of(), 42, List.of("no-such-java", FirstThread.FLAG, "Game"));
        assertThat(failed.relaunch()).isEmpty();
        assertThat(failed.obstacle().orElseThrow()).contains(FirstThread.FLAG);
    }
}
