package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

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
        String script = "#!/bin/sh\nprintf '%s\\n' \"$@\" \"$JAVA_TOOL_OPTIONS\" > \"$0.args\"\nexit 7\n";
        Path java = Files.writeString(folder.resolve("java"), script);
        assertThat(java.toFile().setExecutable(true)).isTrue();
        String jmx = "-Dcom.sun.management.jmxremote.";
        List<String> command = List.of(
                java.toString(), "-agentlib:jdwp=x", jmx + "port=9010", "-Xmx1g", "-jar", "my game.jar", "--a=b c");
        Map<String, String> environment =
                Map.of("JAVA_STARTED_ON_FIRST_THREAD_41", "1", "JAVA_TOOL_OPTIONS", jmx + "rmi.port=9011 -Dkept=yes");
        assertThat(new FirstThread("Mac OS X", environment, 42, command, false).relaunch())
                .hasValue(7);
        assertThat(Files.readAllLines(folder.resolve("java.args")))
                .containsExactly("-XstartOnFirstThread", "-Xmx1g", "-jar", "my game.jar", "--a=b c", "-Dkept=yes");
    }

    @Test
    void aPackagedApplicationWithoutTheFlagIsNotStartedAgainAndNamesTheCure() {
        var packaged = new FirstThread("Mac OS X", Map.of(), 42, NEVER_RUN, true);
        assertThat(packaged.relaunch()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(packaged::requireFlagIfPackaged)
                .withMessageContaining("--java-options -XstartOnFirstThread");
    }

    @Test
    void aJvmThatHasTheFlagOrIsNotOnAMacCarriesOn() {
        var flagged = new FirstThread("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_42", "1"), 42, NEVER_RUN, false);
        var linux = new FirstThread("Linux", Map.of(), 42, NEVER_RUN, false);
        assertThat(List.of(flagged.relaunch(), linux.relaunch())).allMatch(code -> code.isEmpty());
        assertThat(List.of(flagged.obstacle(), linux.obstacle())).allMatch(obstacle -> obstacle.isEmpty());
    }

    @Test
    void aFlagThatDidNotWorkIsNotTriedForEverAndNoWindowOpens() {
        var failed =
                new FirstThread("Mac OS X", Map.of(), 42, List.of("no-such-java", FirstThread.FLAG, "Game"), false);
        assertThat(failed.relaunch()).isEmpty();
        assertThat(failed.obstacle().orElseThrow()).contains(FirstThread.FLAG);
    }
}
