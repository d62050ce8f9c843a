package dev.mainspring.engine;

import dev.mainspring.message.MessageBus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands one engine's messages to the application's {@code @EventListener} methods. What those throw is only logged. */
final class Outbox {

    private static final Logger log = LoggerFactory.getLogger(Outbox.class);

    private final MessageBus bus;
    private final Listeners listeners;
    private final Map<Class<?>, List<Consumer<Object>>> byType = new HashMap<>();
    private final Consumer<Object> publish = this::publish;

    Outbox(MessageBus bus, Listeners listeners) {
        this.bus = bus;
        this.listeners = listeners;
        bus.listenTo(type -> !listenersOf(type).isEmpty());
    }

    /** All that has been sent since the last call. */
    void publish() {
        bus.outgoing().forEach(publish);
    }

    void publish(Object event) {
        List<Consumer<Object>> hearing = listenersOf(event.getClass());
        for (int i = 0; i < hearing.size(); i++) {
            try {
                hearing.get(i).accept(event);
            } catch (Throwable e) {
                log.error("A listener of {} threw", event.getClass().getSimpleName(), e);
            }
        }
    }

    private List<Consumer<Object>> listenersOf(Class<?> type) {
        List<Consumer<Object>> known = byType.get(type);
        if (known == null) {
            known = listeners.of(type);
            byType.put(type, known);
        }
        return known;
    }
}
