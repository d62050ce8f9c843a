package dev.mainspring.autoconfigure;

import dev.mainspring.engine.Listeners;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.PayloadApplicationEvent;
import org.springframework.context.event.ApplicationListenerMethodAdapter;
import org.springframework.context.support.AbstractApplicationContext;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.AnnotationAwareOrderComparator;

/**
 * The {@code @EventListener} methods that name a type. They are called one by one, not through {@code publishEvent},
 * which would also wake every listener of all events, and stop at the first that throws.
 */
record SpringListeners(ConfigurableApplicationContext application) implements Listeners {

    /** Only a listener of everything takes this. */
    private static final class Unnamed {}

    @Override
    public List<Consumer<Object>> of(Class<?> type) {
        return ((AbstractApplicationContext) application)
                .getApplicationListeners().stream()
                        .filter(ApplicationListenerMethodAdapter.class::isInstance)
                        .map(ApplicationListenerMethodAdapter.class::cast)
                        .filter(listener -> takes(listener, type) && !takes(listener, Unnamed.class))
                        .sorted(AnnotationAwareOrderComparator.INSTANCE)
                        .<Consumer<Object>>map(listener ->
                                event -> listener.onApplicationEvent(new PayloadApplicationEvent<>(application, event)))
                        .toList();
    }

    private static boolean takes(ApplicationListenerMethodAdapter listener, Class<?> payload) {
        return listener.supportsEventType(ResolvableType.forClassWithGenerics(PayloadApplicationEvent.class, payload));
    }
}
