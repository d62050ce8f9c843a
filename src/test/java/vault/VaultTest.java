package vault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.support.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Every JVM here is a lean server: it has neither LWJGL nor the font, and no Flight Recorder or JDK management module. */
class VaultTest {

    @TempDir
    Path folder;

    private Child start(String... properties) throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !new File(entry).getName().matches("(lwjgl|flatlaf).*"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(Child.main(Vault.class, properties));
        arguments.set(arguments.indexOf("-cp") + 1, classPath);
        arguments.addAll(
                0, List.of("--limit-modules=java.se,jdk.unsupported", "-Dmainspring.rooms.grace-period=100ms"));
        return new Child(folder, Map.of(), arguments);
    }

    private static String closing(Child server) throws IOException {
        assertThat(server.output()).contains("closed at");
        return server.output().replaceFirst("(?s).*closed at (\\S+);.*", "$1");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGTERM")
    void aPersistentRoomSurvivesSigtermAndKillAndItsMatchesReplayElsewhere() throws Exception {
        try (Child terminated = start("--recording=first.replay")) {
            terminated.awaitOutput("with 15 coins;");
            terminated.process.destroy();
            assertThat(terminated.awaitExit()).isEqualTo(143);
            assertThat(terminated.output()).doesNotContain("ERROR");

            try (Child dispute = start("--recording=first.replay", "--dispute")) {
                assertThat(dispute.awaitExit()).as(dispute.output()).isZero();
                assertThat(dispute.output()).contains("checksums are equal");
                assertThat(closing(dispute)).isEqualTo(closing(terminated));
            }
        }
        try (Child killed = start("--recording=second.replay", "--mainspring.saves.autosave-interval=50ms")) {
            killed.awaitOutput("with 30 coins;");
            // Two more files, so that one was certainly taken after the deposit
            for (int i = 0; i < 2; i++) {
                byte[] before = Files.readAllBytes(folder.resolve("vault.save"));
                Child.eventually(() -> assertThat(Files.readAllBytes(folder.resolve("vault.save")))
                        .isNotEqualTo(before));
            }
        }
        try (Child revived = start("--recording=third.replay")) {
            revived.awaitOutput("with 45 coins;");
        }
        try (Child dispute = start("--recording=second.replay", "--dispute")) {
            assertThat(dispute.awaitExit()).as(dispute.output()).isZero();
            assertThat(dispute.output()).contains("up to where it was cut off", "with 30 coins;");
        }
    }
}
