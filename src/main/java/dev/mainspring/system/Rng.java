package dev.mainspring.system;

import java.util.random.RandomGenerator;

/**
 * Random numbers that depend only on {@code mainspring.seed}, the system, the tick and, in a per-entity system, the
 * entity. They are the same on every JDK, with any number of workers, and after a rollback. Not for secrets.
 */
public interface Rng extends RandomGenerator {}
