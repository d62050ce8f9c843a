package dev.mainspring.system;

import java.util.List;

/**
 * Systems that run one after another. A {@code @System} method that returns one is evaluated once, at start-up, and is
 * then a system like any other, so schedules nest.
 */
public record Schedule(List<SystemId> entries) {

    public Schedule {
        entries = List.copyOf(entries);
    }

    public static Schedule of(SystemId... entries) {
        return new Schedule(List.of(entries));
    }
}
