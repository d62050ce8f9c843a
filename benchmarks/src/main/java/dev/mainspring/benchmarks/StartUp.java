package dev.mainspring.benchmarks;

import dev.mainspring.annotation.Phase;
import dev.mainspring.annotation.System;
import dev.mainspring.system.StartupTree;
import dev.mainspring.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.annotation.ImportCandidates;

/** The time from a new JVM's start until an application of 100 modules is ready, with the engine and without it. */
public final class StartUp {
    private static final int SYSTEMS = 100;
    private static final int RUNS = Report.isOnce() ? 1 : 5;

    /** Two parallel nodes at one depth of a startup tree. */
    static final class Loaders {
        private long nanos;

        @System(Phase.STARTUP)
        void begin() {
            nanos = java.lang.System.nanoTime();
        }

        @System(parallel = true)
        void sounds() throws InterruptedException {
            Thread.sleep(200);
        }

        @System(parallel = true)
        void images() throws InterruptedException {
            Thread.sleep(200);
        }

        @System(Phase.POST_STARTUP)
        void end() {
            java.lang.System.out.printf(
                    "Two loaders of 200 ms: %.0f ms%n", (java.lang.System.nanoTime() - nanos) / 1e6);
        }
    }

    private StartUp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            start(args[0].equals("engine"), args[1]);
            return;
        }
        for (String web : List.of("none", "servlet")) {
            long[] with = new long[RUNS];
            long[] without = new long[RUNS];
            for (int i = 0; i < RUNS; i++) {
                with[i] = time("engine", web);
                without[i] = time("plain", web);
            }
            java.lang.System.out.printf(
                    "Web server %s: %d ms with the engine, %d ms without: it adds %.0f%%%n",
                    web, median(with), median(without), 100.0 * median(with) / median(without) - 100);
        }
        App.of(Loaders.class, StartupTree.parse(Loaders.class, "sounds, images"))
                .close();
    }

    private static long median(long[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static long time(String kind, String web) throws IOException, InterruptedException {
        Process process = Report.java(StartUp.class, kind, web)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> output = process.inputReader().lines().toList();
        App.check(process.waitFor() == 0, "starting: " + output);
        return Long.parseLong(output.get(output.size() - 1));
    }

    private static void start(boolean engine, String web) {
        List<Object> parts = new ArrayList<>(Copies.of(MovingSystem.class, SYSTEMS));
        parts.addAll(List.of(
                "spring.main.web-application-type=" + web,
                "server.address=127.0.0.1",
                "server.port=0",
                "mainspring.clock.mode=real-time",
                "mainspring.profiling.enabled=true"));
        if (!engine) {
            parts.add("spring.autoconfigure.exclude="
                    + ImportCandidates.load(AutoConfiguration.class, null).getCandidates().stream()
                            .filter(name -> name.startsWith("dev.mainspring."))
                            .collect(Collectors.joining(",")));
        }
        try (var context = App.builder(parts.toArray()).run()) {
            long millis = ManagementFactory.getRuntimeMXBean().getUptime();
            App.check(context.getBeansOfType(World.class).size() == (engine ? 1 : 0), "starting");
            java.lang.System.out.println(millis);
        }
    }
}
