package dev.mainspring.scene;

import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.autoconfigure.MainspringAutoConfiguration;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** An engine with a manual clock, for tests that need several, or one in another process. */
public final class TestEngine implements AutoCloseable {
    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    public TestEngine(Class<?> module, String... properties) {
        TestPropertyValues.of("mainspring.clock.mode=manual", "mainspring.seed=7")
                .and(properties)
                .applyTo(context);
        context.register(module, MainspringAutoConfiguration.class, FilesAutoConfiguration.class);
        context.refresh();
    }

    /** Starts a class's main method in a JVM with a small heap. Its output and errors are one stream. */
    public static Process fork(Class<?> main, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** All that a process prints until it ends. */
    public static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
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

    public void tick(int ticks) {
        bean(EngineClock.class).step(ticks);
    }

    @Override
    public void close() {
        context.close();
    }
}
