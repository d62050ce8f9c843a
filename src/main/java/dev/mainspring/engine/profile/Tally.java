package dev.mainspring.engine.profile;

import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Probe.Span;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What has been recorded of one system. A system never runs inside itself, so its running call is kept here too. */
final class Tally {

    static final int NOBODY = -1;

    /** Its calls from one other system. */
    static final class Edge {
        final int caller;
        long count;
        long nanos;

        Edge(int caller) {
            this.caller = caller;
        }
    }

    final BoundSystem system;
    final Distribution times = new Distribution();
    final RecentSamples bytes = new RecentSamples();
    final RecentSamples rows = new RecentSamples();
    volatile Edge[] callers = {};

    // The running call.
    long start;
    long calleeNanos;
    int caller = NOBODY;

    // The next sample, or the one that is being taken.
    long sampleAt;
    boolean sampling;
    long bytesBefore;
    long rowsBefore;

    // Its calls in the last span in which it ran, taken together.
    long span = -1;

    @Nullable
    Span spanKind;

    int spanDepth;
    long spanStart;
    long spanCalls;
    long spanNanos;
    long spanSelfNanos;

    Tally(BoundSystem system) {
        this.system = system;
    }

    void calledBy(int index, long nanos) {
        Edge edge = edge(index);
        edge.count++;
        edge.nanos += nanos;
    }

    private Edge edge(int index) {
        Edge[] known = callers;
        for (Edge edge : known) {
            if (edge.caller == index) {
                return edge;
            }
        }
        Edge[] longer = Arrays.copyOf(known, known.length + 1);
        longer[known.length] = new Edge(index);
        callers = longer;
        return longer[known.length];
    }
}
