package dev.mainspring.autoconfigure;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.glfw.GlfwWindow;
import dev.mainspring.graphics.AnimationPause;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Window;
import dev.mainspring.plugin.Pause;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.io.DefaultResourceLoader;

/** Drawing and the window. No native code is loaded until {@code Mainspring.run} opens it, or something is drawn. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(EngineRuntime.class)
@EnableConfigurationProperties(WindowProperties.class)
public final class GraphicsAutoConfiguration {

    @Bean
    @EngineScope(rooms = false)
    Graphics mainspringGraphics(
            EngineRuntime engine, Pause pause, WindowProperties properties, ApplicationContext application) {
        // Not the context itself, where a location with no prefix would mean something else once there is a web server
        Graphics graphics = new Graphics(engine, pause, new DefaultResourceLoader(application.getClassLoader()));
        properties.applyTo(
                graphics.window(), application.getEnvironment().getProperty("spring.application.name", "Mainspring"));
        return graphics;
    }

    @Bean
    @EngineScope(rooms = false)
    Window mainspringWindow(Graphics graphics) {
        return graphics.window();
    }

    @Bean
    @EngineScope
    AnimationPause mainspringAnimationPause(EngineRuntime engine, Pause pause) {
        return new AnimationPause(
                engine.context().world(), pause, engine.settings().frequency());
    }

    @Bean
    @Lazy(false)
    @EngineScope(rooms = false)
    @ConditionalOnClass(name = {"org.lwjgl.glfw.GLFW", "org.lwjgl.opengl.GL", "org.lwjgl.stb.STBImage"})
    GlfwWindow mainspringGlfwWindow(EngineRuntime engine, Graphics graphics, WindowProperties properties) {
        return new GlfwWindow(engine, graphics, properties.enabled(), properties.offscreen());
    }
}
