package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** One engine's mailboxes, and which of them each type of message goes to. Only the world's owner calls it. */
@Internal
public final class MessageBus {

    /** How often the queues give back the memory that they have not needed since the last time. */
    private static final int SECONDS_BETWEEN_SHRINKS = 20;

    private static final Mailbox.Unread NOTHING = new Mailbox.Unread(List.of(), List.of());

    private record Subscription(Class<?> type, MessageQueue<?> queue) {}

    private final List<MessageQueue<?>> queues = new ArrayList<>();

    /** The queues that belong to systems, and those of them that belong to a {@link MessageReader} parameter. */
    private final List<Mailbox<?>> mailboxes = new ArrayList<>();

    private final List<ReaderMailbox<?>> readers = new ArrayList<>();
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final IdentityHashMap<Class<?>, MessageQueue<?>[]> routes = new IdentityHashMap<>();
    private final List<Writer> writers = new ArrayList<>();
    private final MessageQueue<Object> outgoing = newQueue();
    private final long ticksBetweenShrinks;
    private Predicate<Class<?>> isListenedTo = type -> false;
    private long ticksSinceShrink;
    private long tick;

    /** Whether {@link #endTick} is still to come for {@link #tick}. A restore brings a tick that has ended. */
    private boolean tickIsOpen;

    /** The class of the message that announces a restore. */
    private Class<?> announcementType = void.class;

    /**
     * @param frequency ticks in a second
     */
    public MessageBus(double frequency) {
        ticksBetweenShrinks = (long) (SECONDS_BETWEEN_SHRINKS * frequency);
    }

    /**
     * @param name unique in this engine, and the same in every run
     */
    public <T> ReaderMailbox<T> subscribe(String name, Class<T> type) {
        ReaderMailbox<T> mailbox = new ReaderMailbox<>(name, message -> message.getClass() == announcementType);
        register(mailbox);
        readers.add(mailbox);
        addSubscription(type, mailbox);
        return mailbox;
    }

    /** A reader of every message, which never loses one and is no part of snapshots. */
    public MessageReader<Object> tap() {
        return tap(Object.class);
    }

    /** The same for one type. */
    public <T> MessageReader<T> tap(Class<T> type) {
        MessageQueue<T> queue = newQueue();
        addSubscription(type, queue);
        return queue;
    }

    /**
     * A mailbox for removal notices, which its caller adds.
     *
     * @param slot gives the slot of a notice's entity
     */
    public <T> Mailbox<T> forNotices(String name, ToIntFunction<T> slot) {
        Mailbox<T> mailbox = new NoticeMailbox<>(name, slot);
        register(mailbox);
        return mailbox;
    }

    /** A queue that its caller fills and empties, and that shrinks with the others. */
    public <T> MessageQueue<T> newQueue() {
        MessageQueue<T> queue = new MessageQueue<>();
        queues.add(queue);
        return queue;
    }

    private void register(Mailbox<?> mailbox) {
        queues.add(mailbox);
        mailboxes.add(mailbox);
    }

    private void addSubscription(Class<?> type, MessageQueue<?> queue) {
        subscriptions.add(new Subscription(type, queue));
        forgetRoutes();
    }

    /** Chooses the types whose messages also go to {@link #outgoing}. */
    public void listenTo(Predicate<Class<?>> types) {
        isListenedTo = types;
        forgetRoutes();
    }

    /** The messages for listeners outside the engine, in the order in which they were sent. */
    public MessageReader<Object> outgoing() {
        return outgoing;
    }

    /**
     * @param check throws if the caller may not send now
     */
    public MessageWriter<Object> writer(Runnable check) {
        Writer writer = new Writer(check);
        writers.add(writer);
        return writer;
    }

    public void send(Object message) {
        deliver(route(message.getClass()), message);
    }

    private static void deliver(MessageQueue<?>[] route, Object message) {
        for (MessageQueue<?> queue : route) {
            queue.add(message);
        }
    }

    private MessageQueue<?>[] route(Class<?> type) {
        MessageQueue<?>[] route = routes.get(type);
        if (route == null) {
            route = Stream.concat(
                            subscriptions.stream()
                                    .filter(subscription -> subscription.type.isAssignableFrom(type))
                                    .map(Subscription::queue),
                            isListenedTo.test(type) ? Stream.of(outgoing) : Stream.empty())
                    .toArray(MessageQueue<?>[]::new);
            routes.put(type, route);
        }
        return route;
    }

    private void forgetRoutes() {
        routes.clear();
        writers.forEach(writer -> writer.type = void.class);
    }

    /** Dates the messages that follow, and drops those that have waited too long. */
    public void beginTick(long number) {
        tick = number;
        tickIsOpen = true;
        for (int i = 0; i < mailboxes.size(); i++) {
            mailboxes.get(i).beginTick(number);
        }
        if (++ticksSinceShrink >= ticksBetweenShrinks) {
            ticksSinceShrink = 0;
            for (int i = 0; i < queues.size(); i++) {
                queues.get(i).shrink();
            }
        }
    }

    /** Drops what was sent to systems that are outside their states. */
    public void endTick() {
        for (int i = 0; tickIsOpen && i < readers.size(); i++) {
            readers.get(i).endTick(tick);
        }
        tickIsOpen = false;
    }

    /** The unread messages, by the names of their mailboxes. */
    public Map<String, Mailbox.Unread> capture() {
        Map<String, Mailbox.Unread> unread = new TreeMap<>();
        for (Mailbox<?> mailbox : mailboxes) {
            Mailbox.Unread own = tickIsOpen ? mailbox.captureAsTickEnds(tick) : mailbox.capture(tick);
            if (!own.messages().isEmpty()) {
                unread.put(mailbox.name, own);
            }
        }
        return unread;
    }

    /**
     * Replaces the unread messages. The mailboxes must already be suspended as the restored states demand.
     *
     * @param announcement is sent afterwards, and waits for each reader until its next run, whatever its state
     */
    public void restore(long tickNumber, Map<String, Mailbox.Unread> unread, Object announcement) {
        tick = tickNumber;
        tickIsOpen = false;
        announcementType = announcement.getClass();
        mailboxes.forEach(mailbox -> mailbox.restore(tickNumber, unread.getOrDefault(mailbox.name, NOTHING)));
        readers.forEach(ReaderMailbox::dropHeldLastingMessages);
        send(announcement);
    }

    /** Remembers the route of its last message, which is nearly always that of its next. */
    private final class Writer implements MessageWriter<Object> {

        private final Runnable check;
        private Class<?> type = void.class;
        private MessageQueue<?>[] route = {};

        Writer(Runnable check) {
            this.check = check;
        }

        @Override
        public void send(Object message) {
            check.run();
            if (Objects.requireNonNull(message, "A message is null").getClass() != type) {
                type = message.getClass();
                route = route(type);
            }
            deliver(route, message);
        }
    }
}
