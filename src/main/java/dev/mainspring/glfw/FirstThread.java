package dev.mainspring.glfw;

import dev.mainspring.annotation.Internal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.slf4j.LoggerFactory;

/**
 * macOS lets only a process's first thread own a window, and the JVM runs {@code main} there only when started with
 * {@code -XstartOnFirstThread}. So that {@code java -jar} needs no flag, the JVM starts itself again with it.
 */
@Internal
public final class FirstThread {

    static final String FLAG = "-XstartOnFirstThread";

    private final String os;
    private final Map<String, String> environment;
    private final long pid;
    private final List<String> commandLine;

    FirstThread(String os, Map<String, String> environment, long pid, List<String> commandLine) {
        this.os = os;
        this.environment = environment;
        this.pid = pid;
        this.commandLine = commandLine;
    }

    public static FirstThread ofThisProcess() {
        ProcessHandle process = ProcessHandle.current();
        List<String> commandLine = new ArrayList<>();
        ProcessHandle.Info info = process.info();
        info.command()
                .ifPresent(java -> info.arguments().ifPresent(arguments -> {
                    commandLine.add(java);
                    commandLine.addAll(List.of(arguments));
                }));
        return new FirstThread(System.getProperty("os.name"), System.getenv(), process.pid(), commandLine);
    }

    /** Where a second JVM is needed, runs it to its end and gives its exit code. Signals to this one are passed on. */
    public OptionalInt relaunch() {
        if (!isMac() || isFlagged() || commandLine.isEmpty() || commandLine.contains(FLAG)) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>(commandLine);
        command.add(1, FLAG);
        // This JVM holds the debugger's port
        if (command.removeIf(argument -> argument.startsWith("-agentlib:jdwp"))) {
            LoggerFactory.getLogger(FirstThread.class)
                    .warn("The window runs in a second JVM, with no debugger. To debug, add the JVM option {}.", FLAG);
        }
        try {
            Process child = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> end(child), "mainspring-relaunch"));
            return OptionalInt.of(child.onExit().join().exitValue());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot start a second JVM for the window. Add the JVM option " + FLAG, e);
        }
    }

    /** Why the calling thread may not open a window. */
    Optional<String> obstacle() {
        return isMac() && !(isFlagged() && Thread.currentThread().getName().equals("main"))
                ? Optional.of("macOS needs the JVM option " + FLAG + ", and Mainspring.run on the main thread")
                : Optional.empty();
    }

    private boolean isMac() {
        return os.startsWith("Mac");
    }

    private boolean isFlagged() {
        return "1".equals(environment.get("JAVA_STARTED_ON_FIRST_THREAD_" + pid));
    }

    private static void end(Process child) {
        child.destroy();
        child.onExit().join();
    }
}
