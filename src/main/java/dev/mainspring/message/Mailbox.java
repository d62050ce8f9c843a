package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.List;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The queue behind one parameter of a system. It is part of snapshots, and a subclass keeps its length bounded. */
@Internal
public abstract class Mailbox<T> extends MessageQueue<T> {

    /**
     * Messages as a snapshot keeps them.
     *
     * @param ticks the tick from which each message's wait counts
     */
    public record Unread(List<Object> messages, List<Long> ticks) {}

    static final Logger log = LoggerFactory.getLogger(Mailbox.class);

    /** How many ticks beyond its reader's period a message waits. */
    static final int PATIENCE = 600;

    final String name;
    long period = 1;
    private long lost;

    Mailbox(String name) {
        this.name = name;
    }

    /** Says that its reader may run as seldom as once in this many ticks. */
    public final void allowPeriod(long ticks) {
        period = Math.max(period, ticks);
    }

    /** How many messages it has dropped because they were not read in time. */
    public final long lost() {
        return lost;
    }

    /** Counts dropped messages. True whenever the total has doubled, which is how often a loss is logged. */
    final boolean lose(int count) {
        long before = lost;
        lost += count;
        return Long.highestOneBit(lost) != Long.highestOneBit(before);
    }

    final boolean isOverdue(int index) {
        return now - time(index) > PATIENCE + period;
    }

    /** Moves its time on, and drops what has waited too long. */
    abstract void beginTick(long tick);

    /** As {@link #capture}, from inside a tick. A restored run goes on with the next tick, so this one counts as ended. */
    Unread captureAsTickEnds(long tick) {
        return capture(tick);
    }

    final Unread capture(long tick) {
        return new Unread(
                IntStream.range(0, count()).<Object>mapToObj(this::get).toList(),
                IntStream.range(0, count()).mapToObj(i -> tick - now + time(i)).toList());
    }

    final void restore(long tick, Unread unread) {
        clear();
        for (int i = 0; i < unread.messages().size(); i++) {
            now = unread.ticks().get(i);
            add(unread.messages().get(i));
        }
        now = tick;
    }
}
