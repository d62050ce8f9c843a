package dev.mainspring.message;

import dev.mainspring.annotation.Internal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One engine's mailboxes, and which of them each type of message goes to. Only the world's owner calls it. */
@Internal
public final class MessageBus {

    /** Notices are lost only from a backlog this long, so that a cache outlasts a long stay in another state. */
    private static final int NOTICES_KEPT = 100_000;

    private record Subscription(Class<?> type, Mailbox<?> mailbox) {}

    private final List<Mailbox<?>> mailboxes = new ArrayList<>();
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final IdentityHashMap<Class<?>, Mailbox<?>[]> routes = new IdentityHashMap<>();
    private final List<Writer> writers = new ArrayList<>();
    private final Mailbox<Object> outgoing = new Mailbox<>("listeners", 0);
    private Predicate<Class<?>> isListenedTo = type -> false;
    private long tick;

    /**
     * @param name unique in this engine, and the same in every run
     */
    public <T> Mailbox<T> subscribe(String name, Class<T> type) {
        Mailbox<T> mailbox = open(name, 0);
        subscriptions.add(new Subscription(type, mailbox));
        forgetRoutes();
        return mailbox;
    }

    /** A reader of every message, which never loses one and is no part of snapshots. */
    public MessageReader<Object> tap() {
        return tap(Object.class);
    }

    /** The same for one type. */
    public <T> MessageReader<T> tap(Class<T> type) {
        Mailbox<T> mailbox = new Mailbox<>("tap", 0);
        subscriptions.add(new Subscription(type, mailbox));
        forgetRoutes();
        return mailbox;
    }

    /** A mailbox that only {@link #post} fills. */
    public <T> Mailbox<T> forNotices(String name) {
        return open(name, NOTICES_KEPT);
    }

    private <T> Mailbox<T> open(String name, int keepAtLeast) {
        Mailbox<T> mailbox = new Mailbox<>(name, keepAtLeast);
        mailboxes.add(mailbox);
        return mailbox;
    }

    public <T> void post(Mailbox<T> mailbox, T notice) {
        mailbox.add(notice, tick);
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

    private void deliver(Mailbox<?>[] route, Object message) {
        for (Mailbox<?> mailbox : route) {
            mailbox.add(message, tick);
        }
    }

    private Mailbox<?>[] route(Class<?> type) {
        Mailbox<?>[] route = routes.get(type);
        if (route == null) {
            route = Stream.concat(
                            subscriptions.stream()
                                    .filter(subscription -> subscription.type.isAssignableFrom(type))
                                    .map(Subscription::mailbox),
                            isListenedTo.test(type) ? Stream.of(outgoing) : Stream.empty())
                    .toArray(Mailbox<?>[]::new);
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
        for (int i = 0; i < mailboxes.size(); i++) {
            if (!mailboxes.get(i).isEmpty()) {
                mailboxes.get(i).expire(number);
            }
        }
    }

    /** The unread messages, by the names of their mailboxes. */
    public Map<String, Mailbox.Unread> capture() {
        Map<String, Mailbox.Unread> unread = new TreeMap<>();
        mailboxes.stream().filter(box -> !box.isEmpty()).forEach(box -> unread.put(box.name, box.capture()));
        return unread;
    }

    public void restore(long tickNumber, Map<String, Mailbox.Unread> unread) {
        tick = tickNumber;
        for (Mailbox<?> mailbox : mailboxes) {
            mailbox.clear();
            Optional.ofNullable(unread.get(mailbox.name)).ifPresent(mailbox::restore);
        }
    }

    /** Remembers the route of its last message, which is nearly always that of its next. */
    private final class Writer implements MessageWriter<Object> {

        private final Runnable check;
        private Class<?> type = void.class;
        private Mailbox<?>[] route = {};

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
