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
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplicationAotProcessor;

class AotIT {

    @TempDir
    Path folder;

    private String run(List<String> arguments) throws IOException, InterruptedException {
        try (Child child = new Child(folder, Map.of(), arguments)) {
            assertThat(child.awaitExit()).as(child.output()).isZero();
            return child.output();
        }
    }

    @Test
    void whatRanWithoutAotPlaysUnderItAlthoughTheBuildKnewOfNoRecording() throws Exception {
        String classPath = System.getProperty("java.class.path");
        Path classes = folder.resolve("classes");
        run(Child.main(
                SpringApplicationAotProcessor.class,
                Vault.class.getName(),
                "sources",
                "classes",
                "classes",
                "test",
                "vault"));
        try (Stream<Path> files = Files.walk(folder.resolve("sources"))) {
            String[] arguments = Stream.concat(
                            Stream.of(
                                    "-proc:none",
                                    "-nowarn",
                                    "-cp",
                                    classes + File.pathSeparator + classPath,
                                    "-d",
                                    classes.toString()),
                            files.map(Path::toString).filter(file -> file.endsWith(".java")))
                    .toArray(String[]::new);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        run(Child.main(
                Vault.class,
                "--recording=room.replay",
                "--mainspring.replay.record=own.replay",
                "--mainspring.clock.stop-after=90",
                "--mainspring.rooms.grace-period=0s"));

        for (String[] properties : List.of(
                new String[] {"--mainspring.replay.play=own.replay"},
                new String[] {"--recording=room.replay", "--dispute"})) {
            List<String> arguments = new ArrayList<>(Child.main(Vault.class, properties));
            arguments.set(arguments.indexOf("-cp") + 1, classes + File.pathSeparator + classPath);
            arguments.add(0, "-Dspring.aot.enabled=true");

            assertThat(run(arguments)).contains("checksums are equal");
        }
    }
}
