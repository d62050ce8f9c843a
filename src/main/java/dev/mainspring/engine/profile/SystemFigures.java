package dev.mainspring.engine.profile;

import dev.mainspring.annotation.Phase;
import java.util.List;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;

/**
 * What one system costs. Times include the systems that it runs, unless their name says "self". Counts and totals run
 * from the engine's start, and the other times cover the window, as in a {@link Timing}.
 *
 * @param depth 0, or one more than that of the system under which it is listed
 * @param budgetShare its time in an average tick, or in a frame for a system that renders, over the length of a tick
 * @param rowsPerCall the mean of the last eight samples, as is {@code bytesPerCall}
 * @param skippedCommands how many were aimed at a dead entity, or would have made an entity its own ancestor
 * @param compilerNotes why it is not compiled or, if it is, where and why it still allocates a record
 * @param calls the entries of its schedule, and what it has run through {@code Mod}
 */
public record SystemFigures(
        String name,
        String module,
        Phase phase,
        long count,
        long meanNanos,
        long p50Nanos,
        long p99Nanos,
        long maxNanos,
        long meanSelfNanos,
        long totalNanos,
        long totalSelfNanos,
        long windowCount,
        double budgetShare,
        long rows,
        long rowsPerCall,
        long bytesPerCall,
        long skippedCommands,
        long lostMessages,
        boolean compiled,
        List<String> compilerNotes,
        int depth,
        int every,
        boolean parallel,
        boolean enabled,
        List<String> reads,
        List<String> writes,
        List<String> receives,
        List<String> sends,
        List<Call> calls)
        implements OperationResponseBody {

    /** All the calls that one system has made of another. */
    public record Call(String name, long count, long totalNanos) {}
}
