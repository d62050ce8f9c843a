package dev.mainspring.test;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Graphics;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;

/** The slice's own beans. It has no stereotype, so that no component scan picks it up. */
final class SliceConfiguration {

    /** Eager, so that it hears the messages of start-up. */
    @Bean
    @Lazy(false)
    EngineTester mainspringEngineTester(EngineRuntime engine, Graphics graphics) {
        return new EngineTester(engine, graphics);
    }
}
