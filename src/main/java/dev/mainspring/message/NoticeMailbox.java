package dev.mainspring.message;

import java.util.BitSet;
import java.util.function.ToIntFunction;

/**
 * The mailbox of a {@code RemovedComponents} parameter. Its notices wait for as long as its system does not run.
 *
 * <p>Only notices of components that came and went during that absence are ever dropped. A component that the system
 * could have seen has been in its entity's slot all along, so its notice is the first one for that slot. That bounds the
 * backlog by the size of the world.
 */
final class NoticeMailbox<T> extends Mailbox<T> {

    /** This many of the newest notices are always kept. */
    private static final int NEWEST_KEPT = 100_000;

    private final ToIntFunction<T> slot;

    NoticeMailbox(String name, ToIntFunction<T> slot) {
        super(name);
        this.slot = slot;
    }

    @Override
    void beginTick(long tick) {
        now = tick;
        if (count() > NEWEST_KEPT && tick % PATIENCE == 0) {
            dropUnseen();
        }
    }

    private void dropUnseen() {
        // The oldest notices are kept whole: the system may have been running, and seeing components, when they came
        int absentFrom = 0;
        while (absentFrom < count() && time(absentFrom) - time(0) <= PATIENCE + period) {
            absentFrom++;
        }
        int before = count();
        BitSet noticed = new BitSet();
        retain(absentFrom, index -> {
            int own = slot.applyAsInt(get(index));
            boolean isFirst = !noticed.get(own);
            noticed.set(own);
            return isFirst || index >= before - NEWEST_KEPT || !isOverdue(index);
        });
        if (lose(before - count())) {
            log.warn(
                    "{} has not read its removal notices for a long time. {} notices were dropped, all for components"
                            + " that were both added and removed meanwhile",
                    name,
                    lost());
        }
    }
}
