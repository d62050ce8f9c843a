package dev.mainspring.engine.profile;

/**
 * How long something takes. The count and the total run from the engine's start, and the rest cover the recent window.
 * What has not happened within the window keeps the figures of the last time that it did.
 *
 * @param windowCount how many measurements the window holds
 */
public record Timing(
        long count, long totalNanos, long windowCount, long meanNanos, long p50Nanos, long p99Nanos, long maxNanos) {}
