package dev.mainspring.actuate;

import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.SystemFigures;
import dev.mainspring.engine.profile.Timing;
import java.util.List;
import java.util.Locale;

/** A profile as a table for the log. */
final class Summary {

    private Summary() {}

    static String of(Profile profile) {
        List<SystemFigures> systems = profile.systems();
        int width = systems.stream().mapToInt(s -> label(s).length()).max().orElse(0);
        String row = "%n%-" + Math.max(6, width) + "s  %-12s %10s %9s %9s %9s %9s %9s %7s %10s %10s";
        Timing ticks = profile.ticks();
        StringBuilder table =
                new StringBuilder("%s ticks with a budget of %s. Over the last %s: mean %s, p99 %s, max %s"
                        .formatted(
                                ticks.count(),
                                time(profile.budgetNanos()),
                                profile.windowTicks(),
                                time(ticks.meanNanos()),
                                time(ticks.p99Nanos()),
                                time(ticks.maxNanos())));
        table.append(row.formatted(
                (Object[]) "system phase calls mean self p50 p99 max budget rows/call bytes/call".split(" ")));
        for (SystemFigures system : systems) {
            table.append(row.formatted(
                    label(system),
                    system.phase(),
                    system.count(),
                    time(system.meanNanos()),
                    time(system.meanSelfNanos()),
                    time(system.p50Nanos()),
                    time(system.p99Nanos()),
                    time(system.maxNanos()),
                    String.format(Locale.ROOT, "%.1f%%", system.budgetShare() * 100),
                    system.rowsPerCall(),
                    system.bytesPerCall()));
        }
        return table.toString();
    }

    private static String label(SystemFigures system) {
        return "  ".repeat(system.depth()) + system.name();
    }

    static String time(long nanos) {
        if (nanos < 1_000) {
            return nanos + " ns";
        }
        if (nanos < 1_000_000) {
            return String.format(Locale.ROOT, "%.1f us", nanos / 1e3);
        }
        return nanos < 1_000_000_000
                ? String.format(Locale.ROOT, "%.1f ms", nanos / 1e6)
                : String.format(Locale.ROOT, "%.1f s", nanos / 1e9);
    }
}
