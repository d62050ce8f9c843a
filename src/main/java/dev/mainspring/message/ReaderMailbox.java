package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The mailbox of a {@link MessageReader} parameter.
 *
 * <p>While its system is outside its state the mailbox is suspended, and its time stands still. The messages from before
 * have an earlier time, and wait. New messages get the present time, and are dropped as the tick ends: until then the
 * system may still enter its state. So a snapshot needs only the times to tell the two kinds apart.
 */
@Internal
public final class ReaderMailbox<T> extends Mailbox<T> {

    private final Predicate<Object> isLasting;
    private final IntPredicate isLastingAt;
    private boolean suspended;

    /**
     * @param isLasting which messages wait until they are read, in any state. The newest stands for all of them
     */
    ReaderMailbox(String name, Predicate<Object> isLasting) {
        super(name);
        this.isLasting = isLasting;
        isLastingAt = index -> isLasting.test(get(index));
    }

    /** Says whether its system is outside its state. */
    public void setSuspended(boolean outsideState) {
        if (outsideState && !suspended) {
            holdNewMessages();
        }
        suspended = outsideState;
    }

    /** The index of the first message that has the present time. */
    private int firstNew() {
        int first = count();
        while (first > 0 && time(first - 1) >= now) {
            first--;
        }
        return first;
    }

    private void holdNewMessages() {
        for (int i = firstNew(); i < count(); i++) {
            setTime(i, now - 1);
        }
    }

    @Override
    void beginTick(long tick) {
        if (!suspended) {
            now++;
            if (!isEmpty() && isOverdue(0)) {
                dropOverdue();
            }
        }
    }

    private void dropOverdue() {
        int before = count();
        Object lasting = null;
        while (!isEmpty() && isOverdue(0)) {
            T message = take();
            lasting = isLasting.test(message) ? message : lasting;
        }
        if (lasting != null) {
            putBack(lasting);
        }
        if (lose(before - count())) {
            log.warn(
                    "{} has lost {} unread messages, which had waited more than {} ticks. Run the system, and read them",
                    name,
                    lost(),
                    PATIENCE + period);
        }
    }

    void endTick(long tick) {
        if (suspended && !isEmpty()) {
            retain(firstNew(), isLastingAt);
            holdNewMessages();
            if (period > 1 && tick % period == 0) {
                forgiveMissedTurn();
            }
        }
    }

    @Override
    Unread captureAsTickEnds(long tick) {
        if (!suspended) {
            return capture(tick);
        }
        ReaderMailbox<T> ended = new ReaderMailbox<>(name, isLasting);
        ended.allowPeriod(period);
        ended.setSuspended(true);
        ended.restore(tick, capture(tick));
        ended.endTick(tick);
        return ended.capture(tick);
    }

    /** The system's turn fell into the pause, so the messages may have to wait one more period for the next. */
    private void forgiveMissedTurn() {
        for (int i = 0; i < count() && time(i) < now - 1; i++) {
            setTime(i, Math.min(time(i) + period, now - 1));
        }
    }

    /** Before a new lasting message is sent, so that they cannot pile up in a pause. */
    void dropHeldLastingMessages() {
        if (suspended) {
            retain(0, isLastingAt.negate());
        }
    }
}
