package dev.mainspring.room;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.schedule.State;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.FatalBeanException;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.annotation.AutowiredAnnotationBeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.CommonAnnotationBeanPostProcessor;
import org.springframework.context.annotation.ContextAnnotationAutowireCandidateResolver;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.AnnotationAwareOrderComparator;
import org.springframework.core.io.ResourceLoader;
import org.springframework.util.ClassUtils;

/**
 * One room's modules and engine parts, in front of the application's beans, which they hide by having the same names. It
 * is a bare factory: refreshing a child context would take longer than all the rest of an opening.
 */
final class RoomBeans extends DefaultListableBeanFactory {

    /** The engine's beans that belong to no one engine. Any other would act on the application's. */
    private static final Set<String> SHARED = Set.of("mainspringRooms", "mainspringAudio");

    private static final String SCENES = "mainspringScenes";

    private final ConfigurableListableBeanFactory parent;

    RoomBeans(ConfigurableApplicationContext application) {
        super(application.getBeanFactory());
        parent = application.getBeanFactory();
        setBeanClassLoader(parent.getBeanClassLoader());
        setConversionService(parent.getConversionService());
        setBeanExpressionResolver(parent.getBeanExpressionResolver());
        addEmbeddedValueResolver(parent::resolveEmbeddedValue);
        setAutowireCandidateResolver(new ContextAnnotationAutowireCandidateResolver());
        setDependencyComparator(AnnotationAwareOrderComparator.INSTANCE);
        registerResolvableDependency(BeanFactory.class, this);
        registerResolvableDependency(ApplicationContext.class, application);
        registerResolvableDependency(ApplicationEventPublisher.class, application);
        registerResolvableDependency(ResourceLoader.class, application);
        CommonAnnotationBeanPostProcessor lifecycle = new CommonAnnotationBeanPostProcessor();
        lifecycle.setBeanFactory(this);
        addBeanPostProcessor(lifecycle);
        AutowiredAnnotationBeanPostProcessor injection = new AutowiredAnnotationBeanPostProcessor();
        injection.setBeanFactory(this);
        addBeanPostProcessor(injection);
    }

    void addEngine(String name, EngineRuntime engine, Map<String, State<?>> states) {
        registerSingleton("mainspringRoom", new Room(name));
        registerSingleton("mainspringEngine", engine);
        registerSingleton("mainspringClock", engine.clock());
        registerSingleton("mainspringWorld", engine.context().world());
        if (parent.containsBean(SCENES)) {
            registerSingleton(
                    SCENES,
                    new Scenes(
                            parent.getBean(Serialiser.class), engine.context().world()));
        }
        states.forEach((beanName, state) -> {
            RootBeanDefinition copy = new RootBeanDefinition();
            copy.setTargetType(ResolvableType.forClassWithGenerics(State.class, state.type()));
            copy.setInstanceSupplier(state::copy);
            registerBeanDefinition(beanName, copy);
        });
    }

    /** Primary, so that the room's other modules get it even where the application has a bean of its class. */
    void addModule(Class<?> type) {
        RootBeanDefinition module = new RootBeanDefinition(type);
        module.setPrimary(true);
        registerBeanDefinition(type.getName(), module);
    }

    @Override
    protected <T> T doGetBean(
            String name, @Nullable Class<T> type, @Nullable Object @Nullable [] arguments, boolean typeCheckOnly) {
        T bean = super.doGetBean(name, type, arguments, typeCheckOnly);
        if (isEngines(name, bean) && !containsLocalBean(name) && !SHARED.contains(name)) {
            throw notInARoom(ClassUtils.getUserClass(bean));
        }
        return bean;
    }

    static boolean isEngines(String beanName, Object bean) {
        return beanName.startsWith("mainspring") && bean.getClass().getName().startsWith("dev.mainspring.");
    }

    static FatalBeanException notInARoom(Class<?> type) {
        return new FatalBeanException(type.getSimpleName() + " belongs to the application's own engine, and a"
                + " room has none. Use it in a module of the application, and send the room a message");
    }
}
