package dev.mainspring.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Runs the benchmarks and prints Mainspring's figures beside the others'.
 *
 * <p>A JMH class is a workload. Its method {@code mainspring} is the engine, and each other method is something to compare
 * with. The parameter {@code via} names a way of using the engine, and the parameter {@code per} is a size by which
 * the figures are divided. A workload that JMH cannot measure is a program in {@link #PROGRAMS}.
 */
public final class Report {

    private static final List<Class<?>> PROGRAMS = List.of(
            Footprint.class,
            Lateness.class,
            Ordinary.class,
            PhysicsSizes.class,
            RoomsLoad.class,
            ScrapeLoad.class,
            StartUp.class);

    private record Figure(String workload, String method, String via, double nanos, double bytes) {

        static Figure of(RunResult result) {
            BenchmarkParams params = result.getParams();
            String[] name = params.getBenchmark().split("\\.", -1);
            double per = params.getParam("per") == null ? 1 : Double.parseDouble(params.getParam("per"));
            String workload = params.getParamsKeys().stream()
                    .filter(key -> !key.equals("via"))
                    .map(params::getParam)
                    .reduce(name[name.length - 2], (a, b) -> a + " " + b);
            return new Figure(
                    workload,
                    name[name.length - 1],
                    Objects.requireNonNullElse(params.getParam("via"), ""),
                    result.getPrimaryResult().getStatistics().getPercentile(50) / per,
                    result.getSecondaryResults()
                                    .get("gc.alloc.rate.norm")
                                    .getStatistics()
                                    .getPercentile(50)
                            / per);
        }

        boolean isOurs() {
            return method.equals("mainspring");
        }

        String comparedWith(Figure other) {
            boolean faster = nanos <= other.nanos;
            return "%s %.2f (%.2fx %s)"
                    .formatted(
                            other.method,
                            other.nanos,
                            faster ? other.nanos / nanos : nanos / other.nanos,
                            faster ? "faster" : "slower");
        }
    }

    private Report() {}

    /** Whether a program should only show that it works, as briefly as it can. */
    static boolean isOnce() {
        return Boolean.getBoolean("once");
    }

    public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
        List<String> flags = Stream.of(args).filter(arg -> arg.startsWith("--")).toList();
        System.setProperty("once", String.valueOf(flags.contains("--once")));
        List<String> names =
                Stream.of(args).filter(arg -> !arg.startsWith("--")).toList();
        List<Class<?>> programs = PROGRAMS.stream()
                .filter(program -> names.isEmpty() || names.contains(program.getSimpleName()))
                .toList();
        if (names.isEmpty() || programs.size() < names.size()) {
            print(measure(names, flags.contains("--quick"), flags.contains("--once")));
        }
        for (Class<?> program : programs) {
            System.out.printf("%n%s%n", program.getSimpleName());
            Process process = java(program).inheritIO().start();
            App.check(process.waitFor() == 0, program.getSimpleName());
        }
    }

    /** A JVM of its own for a program. */
    static ProcessBuilder java(Class<?> program, String... args) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Donce=" + isOnce(),
                "-cp",
                System.getProperty("java.class.path"),
                program.getName());
        builder.command().addAll(List.of(args));
        return builder;
    }

    private static List<Figure> measure(List<String> names, boolean quick, boolean once) throws RunnerException {
        TimeValue time = TimeValue.milliseconds(once ? 1 : quick ? 400 : 1000);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(once ? 0 : 1)
                .warmupIterations(once ? 0 : 4)
                .warmupTime(time)
                .measurementIterations(once ? 1 : quick ? 3 : 5)
                .measurementTime(TimeValue.milliseconds(once ? 1 : 400))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .output("benchmarks/target/jmh.log");
        names.forEach(name -> options.include("benchmarks\\." + Pattern.quote(name) + "\\b"));
        System.out.println("Measuring. Progress is in benchmarks/target/jmh.log.");
        return new Runner(options.build()).run().stream().map(Figure::of).toList();
    }

    private static void print(List<Figure> figures) {
        System.out.printf("%nJDK %s, medians%n%n", Runtime.version());
        System.out.println("| Workload | Through | ns | B | The others' ns (Mainspring is) |\n|---|---|--:|--:|---|");
        figures.stream()
                .filter(Figure::isOurs)
                .sorted(Comparator.comparing(Figure::workload))
                .forEach(ours -> System.out.printf(
                        "| %s | %s | %.2f | %.1f | %s |%n",
                        ours.workload,
                        ours.via,
                        ours.nanos,
                        ours.bytes,
                        figures.stream()
                                .filter(other -> !other.isOurs() && other.workload.equals(ours.workload))
                                .map(ours::comparedWith)
                                .collect(Collectors.joining(", "))));
    }
}
