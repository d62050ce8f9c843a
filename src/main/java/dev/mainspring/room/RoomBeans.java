package dev.mainspring.room;

import dev.mainspring.system.Argument;
import dev.mainspring.system.ModuleScanner;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.FatalBeanException;
import org.springframework.beans.TypeConverter;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.beans.factory.annotation.AutowiredAnnotationBeanPostProcessor;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.config.DependencyDescriptor;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.CommonAnnotationBeanPostProcessor;
import org.springframework.context.annotation.ContextAnnotationAutowireCandidateResolver;
import org.springframework.core.annotation.AnnotationAwareOrderComparator;
import org.springframework.core.io.ResourceLoader;

/**
 * One room's beans, in front of the application's, which they hide by having the same names. It is a bare factory:
 * refreshing a child context would take longer than all the rest of an opening.
 */
final class RoomBeans extends DefaultListableBeanFactory {

    private final ConfigurableListableBeanFactory parent;
    private final ScopedBeans scope;
    private final RoomDefinitions definitions;

    RoomBeans(ConfigurableApplicationContext application, ScopedBeans scope, RoomDefinitions definitions) {
        super(application.getBeanFactory());
        this.scope = scope;
        this.definitions = definitions;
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
        addBeanPostProcessor(new Advice());

        definitions.byName.forEach(this::registerBeanDefinition);
        scope.states.forEach((name, state) -> registerSingleton(name, state.copy()));
    }

    /** Puts a value in the place of the application's bean of that type. */
    <T> void replace(Class<T> type, T value) {
        for (String name : parent.getBeanNamesForType(type)) {
            registerSingleton(name, value);
        }
    }

    /** The factory neither injects into the value nor closes it. */
    void addArgument(Object value) {
        registerSingleton(value.getClass().getName(), value);
    }

    /** The shared definition itself. Spring would work on a copy, and what it learns would be lost with the room. */
    @Override
    protected RootBeanDefinition getMergedLocalBeanDefinition(String name) {
        RootBeanDefinition shared = definitions.byName.get(name);
        return shared != null ? shared : super.getMergedLocalBeanDefinition(name);
    }

    /** Builds the beans, and gives the resolvers: the room's own modules first, then the application's in their order. */
    List<SystemParameterResolver> instantiate() {
        definitions.eager.keySet().forEach(this::getBean);
        List<SystemParameterResolver> resolvers = new ArrayList<>();
        definitions.resolvers.forEach(name -> resolvers.add(getBean(name, SystemParameterResolver.class)));
        scope.resolvers.forEach((name, resolver) -> resolvers.add(
                scope.scoped.containsKey(name)
                        ? getBean(name, SystemParameterResolver.class)
                        : scope.isOnlyTheApplications(name) ? new Refusal(resolver) : resolver));
        return resolvers;
    }

    @Override
    protected <T> T doGetBean(
            String name, @Nullable Class<T> type, @Nullable Object @Nullable [] arguments, boolean typeCheckOnly) {
        if (!containsLocalBean(name)) {
            scope.requireAvailable(name);
        }
        return super.doGetBean(name, type, arguments, typeCheckOnly);
    }

    /** Not in {@link #doGetBean}, which also fetches a module that merely declares a scoped {@code @Bean} method. */
    @Override
    public @Nullable Object doResolveDependency(
            DependencyDescriptor descriptor,
            @Nullable String beanName,
            @Nullable Set<String> injected,
            @Nullable TypeConverter converter) {
        Set<String> names = injected == null ? new LinkedHashSet<>() : injected;
        Object value;
        try {
            value = super.doResolveDependency(descriptor, beanName, names, converter);
        } catch (NoSuchBeanDefinitionException e) {
            Class<?> type = descriptor.getDependencyType();
            if (e.getNumberOfBeansFound() > 0
                    || ModuleScanner.systemMethods(type).isEmpty()) {
                throw e;
            }
            // Without the cause, for which Spring Boot would advise declaring a bean
            throw new FatalBeanException(
                    "%1$s is a module that this room does not have. List %1$s.class among the room's modules"
                            .formatted(type.getSimpleName()));
        }
        names.stream().filter(name -> !containsLocalBean(name)).forEach(scope::requireShareable);
        return value;
    }

    /** The way of {@code @Resource}. */
    @Override
    public Object resolveBeanByName(String name, DependencyDescriptor descriptor) {
        if (!containsLocalBean(name)) {
            scope.requireShareable(name);
        }
        return super.resolveBeanByName(name, descriptor);
    }

    /** Lets the application's own processors put their proxies around the room's beans. */
    private final class Advice implements BeanPostProcessor {
        @Override
        public Object postProcessAfterInitialization(Object bean, String name) {
            Object advised = bean;
            for (BeanPostProcessor adviser : scope.advisers) {
                advised = Objects.requireNonNullElse(adviser.postProcessAfterInitialization(advised, name), advised);
            }
            return advised;
        }
    }

    /** Stands in for a resolver that gives parts of the application's engine. */
    private record Refusal(SystemParameterResolver original) implements SystemParameterResolver {

        @Override
        public boolean supports(SystemParameter parameter) {
            return original.supports(parameter);
        }

        @Override
        public Argument resolve(SystemParameter parameter) {
            throw ScopedBeans.notInARoom(parameter.rawType());
        }
    }
}
