package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.Clock;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.ConfigurableApplicationContext;

/** How late ticks begin while the actuator is asked 100 times a second, and how long it takes with 1,000 systems. */
public final class ScrapeLoad {

    private static final long REQUEST_PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1) / 100;

    /** The lateness of some consecutive ticks. */
    private static final class Run {
        final long[] nanos = new long[Report.isOnce() ? 10 : 480];
        final CountDownLatch left = new CountDownLatch(nanos.length);
    }

    static final class Stopwatch {
        private volatile Run run = new Run();

        @System(PRE_UPDATE)
        void note(Clock clock) {
            Run current = run;
            if (current.left.getCount() > 0) {
                current.nanos[(int) current.left.getCount() - 1] = clock.latenessNanos();
                current.left.countDown();
            }
        }

        Run restart() {
            Run next = new Run();
            run = next;
            return next;
        }
    }

    private ScrapeLoad() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        lateness();
        responseTime();
    }

    private static void lateness() throws IOException, InterruptedException {
        Stopwatch stopwatch = new Stopwatch();
        try (ConfigurableApplicationContext server = serve(20, stopwatch)) {
            URL[] urls = {url(server, "systems"), url(server, "ticks"), url(server, "metrics/mainspring.system")};
            for (int i = 0; i < (Report.isOnce() ? 3 : 900); i++) {
                get(urls[i % urls.length]);
            }
            Run quiet = stopwatch.restart();
            quiet.left.await();
            print("Tick lateness with no requests", quiet.nanos);

            Run loaded = stopwatch.restart();
            long start = java.lang.System.nanoTime();
            int requests = 0;
            while (loaded.left.getCount() > 0) {
                get(urls[requests++ % urls.length]);
                LockSupport.parkNanos(start + requests * REQUEST_PERIOD_NANOS - java.lang.System.nanoTime());
            }
            double rate = requests * 1e9 / (java.lang.System.nanoTime() - start);
            print("Tick lateness with %.0f requests a second".formatted(rate), loaded.nanos);
        }
    }

    private static void responseTime() throws IOException {
        try (ConfigurableApplicationContext server = serve(1000, new Stopwatch())) {
            URL systems = url(server, "systems");
            long[] nanos = new long[Report.isOnce() ? 2 : 200];
            long bytes = 0;
            for (int i = 0; i < nanos.length; i++) {
                long start = java.lang.System.nanoTime();
                bytes = get(systems);
                nanos[i] = java.lang.System.nanoTime() - start;
            }
            App.check(bytes > 1000 * 100, "the answer lists 1,000 systems");
            print(
                    "/actuator/systems with 1,000 systems (%d kB)".formatted(bytes / 1000),
                    Arrays.copyOfRange(nanos, nanos.length / 2, nanos.length));
        }
    }

    private static ConfigurableApplicationContext serve(int systems, Stopwatch stopwatch) {
        List<Object> parts = new ArrayList<>(Copies.of(EmptySystem.class, systems));
        parts.addAll(List.of(
                stopwatch,
                "mainspring.clock.mode=real-time",
                "mainspring.profiling.enabled=true",
                "server.address=127.0.0.1",
                "server.port=0",
                "management.endpoints.web.exposure.include=systems,ticks,metrics"));
        return App.builder(parts.toArray()).web(WebApplicationType.SERVLET).run();
    }

    private static URL url(ConfigurableApplicationContext server, String path) throws IOException {
        String port = server.getEnvironment().getRequiredProperty("local.server.port");
        return URI.create("http://127.0.0.1:" + port + "/actuator/" + path).toURL();
    }

    /** Throws unless the answer is a success. */
    private static long get(URL url) throws IOException {
        try (InputStream body = url.openStream()) {
            return body.transferTo(OutputStream.nullOutputStream());
        }
    }

    private static void print(String what, long[] nanos) {
        Arrays.sort(nanos);
        java.lang.System.out.printf(
                "%s: p50 %.1f us, p99 %.1f us%n",
                what, nanos[nanos.length / 2] / 1e3, nanos[nanos.length * 99 / 100] / 1e3);
    }
}
