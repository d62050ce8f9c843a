package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;

/** A module, of which {@link Copies} makes many. */
class EmptySystem implements Counted, Runnable {

    private long calls;

    @System(UPDATE)
    @Override
    public void run() {
        calls++;
    }

    @Override
    public long calls() {
        return calls;
    }
}
