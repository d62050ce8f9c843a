package dev.mainspring.actuate;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.system.Failure;
import dev.mainspring.world.runtime.Census;
import java.util.Objects;
import java.util.Optional;

/** An engine with its figures. */
record Observed(EngineRuntime engine, Profile profile) {

    enum Status {
        RUNNING,
        PAUSED,
        STOPPED,
        STUCK,
        FAILED
    }

    boolean isRoom() {
        return engine.settings().isRoom();
    }

    String name() {
        return Objects.requireNonNullElse(engine.settings().room(), "Mainspring");
    }

    Census census() {
        return new Census(engine.context().world());
    }

    long tick() {
        return engine.context().time().number();
    }

    /** Where the clock thread is, if it is in a tick, a frame or a task. */
    String whereabouts() {
        return engine.context().runner().current().map(system -> system.name()).orElse("(a listener or a task)");
    }

    StackTraceElement[] stack() {
        Thread owner = engine.context().world().guard().owner();
        return owner == null ? new StackTraceElement[0] : owner.getStackTrace();
    }

    /** Which system has failed or is stuck. */
    Optional<String> problem(Status status) {
        return status == Status.STUCK
                ? Optional.of(describeStuck())
                : engine.failure().map(Failure::describe);
    }

    String describeStuck() {
        return "Tick %s%s has been stuck for %s in %s"
                .formatted(
                        tick(),
                        inRoom(),
                        Summary.time(engine.simulation().busyFor().toNanos()),
                        whereabouts());
    }

    /** For the end of a phrase in the log. */
    String inRoom() {
        return engine.settings().inRoom();
    }
}
