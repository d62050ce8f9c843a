package dev.mainspring.benchmarks;

/** A tag for artemis-odb, of which {@link Copies} makes many. */
public class ArtemisKind extends com.artemis.Component {}
