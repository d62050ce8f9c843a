package dev.mainspring;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.glfw.FirstThread;
import dev.mainspring.glfw.GlfwWindow;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.util.ClassUtils;

/** Launches an application that has an engine. */
public final class Mainspring {

    private Mainspring() {}

    /**
     * Starts Spring, lets it become ready, gives the main thread to the window, and exits the JVM with the engine's
     * code. Call it from {@code main}. It returns only if something else closes the application, as DevTools does.
     */
    public static void run(Class<?> application, String... args) {
        if (ClassUtils.isPresent("org.lwjgl.glfw.GLFW", Mainspring.class.getClassLoader())) {
            FirstThread.ofThisProcess().relaunch().ifPresent(System::exit);
        }
        SpringApplication spring = new SpringApplication(application);
        spring.setMainApplicationClass(application);
        spring.setDefaultProperties(Map.of("mainspring.audio.enabled", "${mainspring.window.enabled:true}"));
        spring.addInitializers(context -> context.getBeanFactory().addBeanPostProcessor(new ShutdownAtClose()));
        ConfigurableApplicationContext context = spring.run(args);
        EngineRuntime engine = context.getBeanProvider(EngineRuntime.class).getIfAvailable();
        if (engine == null) {
            LoggerFactory.getLogger(Mainspring.class)
                    .warn("There is no engine, since MainspringAutoConfiguration is excluded");
            return;
        }
        AtomicBoolean closedElsewhere = new AtomicBoolean();
        context.addApplicationListener((ApplicationListener<ContextClosedEvent>) event -> {
            if (event.getApplicationContext() == context) {
                closedElsewhere.set(!engine.isEnding());
            }
        });
        context.getBeanProvider(GlfwWindow.class).ifAvailable(GlfwWindow::run);
        engine.lifetime().ending().join();
        context.close();
        int code = engine.exited().join();
        // Whoever closed a running application decides about the JVM: DevTools starts the application again in it.
        if (!closedElsewhere.get()) {
            System.exit(code);
        }
    }

    /** Here the engine's end closes the application, so its {@code SHUTDOWN} can wait until HTTP has drained. */
    private static final class ShutdownAtClose implements BeanPostProcessor {

        @Override
        public Object postProcessAfterInitialization(Object bean, String name) {
            if (bean instanceof EngineRuntime engine) {
                engine.lifetime().waitForClose();
            } else if (bean instanceof GlfwWindow window) {
                window.expect();
            }
            return bean;
        }
    }
}
