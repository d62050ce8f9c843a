package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.glfw.GlfwWindow;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Window;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.DefaultResourceLoader;

/** Drawing and the window. No native code is loaded until {@code Mainspring.run} opens it, or something is drawn. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@EnableConfigurationProperties(WindowProperties.class)
public final class GraphicsAutoConfiguration {

    @Bean
    Graphics mainspringGraphics(EngineRuntime engine, WindowProperties properties, ApplicationContext application) {
        // Not the context itself, where a location with no prefix would mean something else once there is a web server
        Graphics graphics = new Graphics(engine, new DefaultResourceLoader(application.getClassLoader()));
        properties.applyTo(
                graphics.window(), application.getEnvironment().getProperty("spring.application.name", "Mainspring"));
        return graphics;
    }

    @Bean
    Window mainspringWindow(Graphics graphics) {
        return graphics.window();
    }

    @Bean
    GlfwWindow mainspringGlfwWindow(EngineRuntime engine, Graphics graphics, WindowProperties properties) {
        return new GlfwWindow(engine, graphics, properties.enabled(), properties.offscreen());
    }
}
