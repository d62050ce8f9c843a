package dev.mainspring.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mainspring.autoconfigure.MainspringAutoConfiguration;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.WiringException;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** The core engine alone in a small Spring context, with a manual clock and a fixed seed unless told otherwise. */
public record TestApp(AnnotationConfigApplicationContext context) implements AutoCloseable {

    /** The parts are bean classes, and properties as {@code key=value}. */
    public static TestApp start(Object... parts) {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        TestPropertyValues.of("mainspring.clock.mode=manual", "mainspring.seed=1")
                .applyTo(context);
        List<Class<?>> automatic = new ArrayList<>(List.of(Log.class, MainspringAutoConfiguration.class));
        for (Object part : parts) {
            if (part instanceof Class<?> type) {
                if (!type.isAnnotationPresent(AutoConfiguration.class)) {
                    context.register(type);
                } else {
                    automatic.add(type);
                }
            } else {
                TestPropertyValues.of((String) part).applyTo(context);
            }
        }
        automatic.forEach(context::register);
        context.refresh();
        return new TestApp(context);
    }

    /** What start-up reports about these parts, which must fail it. */
    public static List<String> mistakes(Object... parts) {
        Throwable thrown = catchThrowable(() -> start(parts).close());
        assertThat(thrown).isInstanceOf(WiringException.class);
        return ((WiringException) thrown).mistakes();
    }

    /** The names of the engine's threads that are alive. */
    public static List<String> engineThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("mainspring-"))
                .toList();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public World world() {
        return bean(World.class);
    }

    public Engine engine() {
        return bean(Engine.class);
    }

    public EngineClock clock() {
        return bean(EngineClock.class);
    }

    public BoundSystem bound(String name) {
        return bean(EngineRuntime.class).context().find(SystemId.system(name));
    }

    /** Runs ticks, and returns what was logged since the last look. */
    public List<String> tick(int ticks) {
        clock().step(ticks);
        return log();
    }

    public List<String> log() {
        return bean(Log.class).take();
    }

    @Override
    public void close() {
        context.close();
    }
}
