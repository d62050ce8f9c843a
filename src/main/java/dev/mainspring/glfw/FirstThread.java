package dev.mainspring.glfw;

import dev.mainspring.annotation.Internal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * macOS lets only a process's first thread own a window, and the JVM runs {@code main} there only when started with
 * {@code -XstartOnFirstThread}. So that {@code java -jar} needs no flag, the JVM starts itself again with it.
 */
@Internal
public final class FirstThread {

    static final String FLAG = "-XstartOnFirstThread";

    /** Options that open a port. This JVM has opened it already, so a second one with the option would not start. */
    private static final Pattern OPENS_PORT = Pattern.compile(
            "(?<!\\S)(-agentlib:jdwp|-Xrunjdwp|-Dcom\\.sun\\.management\\.jmxremote\\.(rmi\\.|local\\.)?port=)\\S*");

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final String os;
    private final Map<String, String> environment;
    private final long pid;
    private final List<String> commandLine;

    /** Started by jpackage's launcher, which hands its arguments to the application and none to the JVM. */
    private final boolean packaged;

    FirstThread(String os, Map<String, String> environment, long pid, List<String> commandLine, boolean packaged) {
        this.packaged = packaged;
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
        boolean packaged = System.getProperty("jpackage.app-path") != null;
        return new FirstThread(System.getProperty("os.name"), System.getenv(), process.pid(), commandLine, packaged);
    }

    /** Where a second JVM is needed, runs it to its end and gives its exit code. Signals to this one are passed on. */
    public OptionalInt relaunch() {
        if (!isMac() || isFlagged() || packaged || commandLine.isEmpty() || commandLine.contains(FLAG)) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>(commandLine);
        command.add(1, FLAG);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        if (removePorts(builder)) {
            LoggerFactory.getLogger(FirstThread.class)
                    .warn("The window runs in a second JVM, which a debugger or JMX port does not reach. To reach it,"
                            + " add the JVM option " + FLAG + ".");
        }
        try {
            Process child = builder.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> end(child), "mainspring-relaunch"));
            return OptionalInt.of(child.onExit().join().exitValue());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot start a second JVM for the window. Add the JVM option " + FLAG, e);
        }
    }

    /** Returns whether there were any. */
    private boolean removePorts(ProcessBuilder builder) {
        boolean any = builder.command().removeIf(OPENS_PORT.asMatchPredicate());
        for (String variable : OPTION_VARIABLES) {
            String options = environment.getOrDefault(variable, "");
            if (OPENS_PORT.matcher(options).find()) {
                builder.environment()
                        .put(
                                variable,
                                OPENS_PORT.matcher(options).replaceAll("").strip());
                any = true;
            }
        }
        return any;
    }

    /** Throws where a player would otherwise start a game that never shows. */
    void requireFlagIfPackaged() {
        if (isMac() && packaged && !isFlagged()) {
            throw new IllegalStateException("macOS needs the JVM option " + FLAG + ", which a packaged application"
                    + " cannot add itself. Give jpackage --java-options " + FLAG + ".");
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
