package dev.mainspring.autoconfigure;

import java.util.List;
import java.util.concurrent.Executor;
import org.springframework.context.ApplicationContext;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.core.task.TaskExecutor;
import org.springframework.util.function.SingletonSupplier;

/**
 * Finds Spring's task executor at the first task. Where the application has none, as in the test slice, each task gets a
 * thread. It is not a bean, because an {@code Executor} bean would switch off Spring Boot's own.
 */
final class SpringTaskExecutor implements Executor {

    private final SingletonSupplier<Executor> executor;

    SpringTaskExecutor(ApplicationContext application) {
        executor = SingletonSupplier.of(() -> find(application));
    }

    private static Executor find(ApplicationContext application) {
        // Spring Boot's name, and then the one that @Async looks for
        for (String name : List.of("applicationTaskExecutor", "taskExecutor")) {
            if (application.containsBean(name) && application.getBean(name) instanceof Executor named) {
                return named;
            }
        }
        return application.getBeanProvider(TaskExecutor.class).getIfUnique(() -> {
            SimpleAsyncTaskExecutor threads = new SimpleAsyncTaskExecutor("mainspring-task-");
            threads.setDaemon(true);
            return threads;
        });
    }

    @Override
    public void execute(Runnable task) {
        executor.obtain().execute(task);
    }
}
