package dev.mainspring.benchmarks;

import dev.mainspring.clock.EngineClock;
import dev.mainspring.world.World;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** A Spring Boot application with the whole starter, a manual clock and, like the peers, no profiling. */
record App(ConfigurableApplicationContext context, EngineClock clock, World world) implements AutoCloseable {

    @EnableAutoConfiguration
    static class Starter {}

    /**
     * @param parts modules, as classes or objects, and properties, as {@code key=value}
     */
    static App of(Object... parts) {
        ConfigurableApplicationContext context = builder(parts).run();
        return new App(context, context.getBean(EngineClock.class), context.getBean(World.class));
    }

    static SpringApplicationBuilder builder(Object... parts) {
        SpringApplicationBuilder builder = new SpringApplicationBuilder(Starter.class)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .properties(
                        "logging.level.root=warn",
                        "mainspring.clock.mode=manual",
                        "mainspring.profiling.enabled=false");
        for (int i = 0; i < parts.length; i++) {
            String name = "module" + i;
            Object part = parts[i];
            if (part instanceof String property) {
                builder.properties(property);
            } else {
                builder.initializers((GenericApplicationContext context) -> {
                    if (part instanceof Class<?> type) {
                        context.registerBean(name, type);
                    } else {
                        context.getBeanFactory().registerSingleton(name, part);
                    }
                });
            }
        }
        return builder;
    }

    /** Repeats the work until the JIT has rested for a second, which for some takes far longer than JMH's warm-up. */
    static void warmUp(Runnable work) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (long compiled = -100; !Report.isOnce() && compiler.getTotalCompilationTime() > compiled + 20; ) {
            compiled = compiler.getTotalCompilationTime();
            for (long end = System.nanoTime() + 1_000_000_000; System.nanoTime() < end; ) {
                work.run();
            }
        }
    }

    /** Each benchmark calls this to show that it did its work. */
    static void check(boolean done, String work) {
        if (!done) {
            throw new AssertionError("The benchmark did not do its work: " + work);
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
