package dev.mainspring.glfw;

import dev.mainspring.support.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** {@link WindowedApp} in a JVM of its own, started as a user would start it. */
final class Launch extends Child {

    /** The environment has no display unless it is given one. */
    Launch(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        super(folder, environment, command(arguments));
    }

    private static List<String> command(String... arguments) {
        List<String> command = new ArrayList<>(List.of("-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch"));
        command.addAll(Child.main(
                WindowedApp.class,
                "--mainspring.window.title=Fixture",
                "--mainspring.window.width=320",
                "--mainspring.window.height=200"));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The numbers of the last line that starts with this word. */
    long[] last(String word) throws IOException {
        String text = output();
        String line = text.substring(0, text.lastIndexOf('\n'))
                .lines()
                .filter(each -> each.startsWith(word + " "))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return Arrays.stream(line.split(" ")).skip(1).mapToLong(Long::parseLong).toArray();
    }
}
