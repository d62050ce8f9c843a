package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.System;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.framework.autoproxy.AutoProxyUtils;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.annotation.Bean;
import org.springframework.core.MethodIntrospector;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import org.springframework.util.StringUtils;

/** Finds the modules among an application's beans, and the systems on them. */
@Internal
public final class ModuleScanner {

    private final DefaultListableBeanFactory beans;
    private final Mistakes mistakes;
    private final Map<Class<?>, Map<Method, System>> known;

    public ModuleScanner(DefaultListableBeanFactory beans, Mistakes mistakes) {
        this(beans, mistakes, new HashMap<>());
    }

    /**
     * @param known what earlier scans have read of classes, which this one adds to
     */
    public ModuleScanner(
            DefaultListableBeanFactory beans, Mistakes mistakes, Map<Class<?>, Map<Method, System>> known) {
        this.known = known;
        this.beans = beans;
        this.mistakes = mistakes;
    }

    /** Every system, in the default order: by the module's {@code @Order}, then its name, then the source. */
    public List<SystemMethod> scan() {
        Map<String, String> beanNames = new HashMap<>();
        List<SystemMethod> systems = new ArrayList<>();
        for (String beanName : beans.getBeanNamesForType(Object.class)) {
            ModuleBean module = module(beanName);
            if (module != null) {
                String other = beanNames.putIfAbsent(module.name(), beanName);
                if (other == null) {
                    systems.addAll(systemsOf(module));
                } else {
                    mistakes.add(
                            module.name(),
                            "the beans '%s' and '%s' are two modules with this one name. Name one of them, as in @Component(\"other\") or @Bean(\"other\")"
                                    .formatted(other, beanName));
                }
            }
        }
        systems.sort(
                Comparator.comparingInt((SystemMethod system) -> system.module().order())
                        .thenComparing(system -> system.module().name()));
        return systems;
    }

    private @Nullable ModuleBean module(String beanName) {
        Class<?> declared = AutoProxyUtils.determineTargetClass(beans, beanName);
        if (declared == null || inSourceOrder(ClassUtils.getUserClass(declared)).isEmpty()) {
            return null;
        }
        if (!beans.isSingleton(beanName)) {
            mistakes.add(
                    name(beanName, ClassUtils.getUserClass(declared)),
                    "it has @System methods, but is not a singleton (a prototype, say), so there is no one module to run"
                            + " them on. Remove its @Scope");
            return null;
        }
        Object bean = beans.getBean(beanName);
        Class<?> type = ClassUtils.getUserClass(AopProxyUtils.ultimateTargetClass(bean));
        ModuleBean module = new ModuleBean(name(beanName, type), type, bean, beans.getOrder(beanName, bean));
        for (String dependent : beans.getDependentBeans(beanName)) {
            hiddenField(bean).ifPresent(problem -> mistakes.add(dependent, problem));
        }
        return module;
    }

    /** What is wrong with injecting this bean, if it is a proxy of a module whose fields others can see. */
    static Optional<String> hiddenField(Object bean) {
        if (!AopUtils.isCglibProxy(bean)
                || systemMethods(AopUtils.getTargetClass(bean)).isEmpty()) {
            return Optional.empty();
        }
        Class<?> type = AopUtils.getTargetClass(bean);
        List<Field> visible = new ArrayList<>();
        ReflectionUtils.doWithFields(
                type, visible::add, field -> (field.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0);
        return visible.stream()
                .findFirst()
                .map(field ->
                        "it is given an AOP proxy of %s, on which the field '%s' is empty. Make that field private, and reach it through methods"
                                .formatted(type.getSimpleName(), field.getName()));
    }

    /** The name that a bean has as a module. */
    public String name(String beanName, Class<?> type) {
        return isGenerated(beanName, type) ? defaultName(type) : beanName;
    }

    /** Whether Spring chose the name. Its choice depends on how the bean was registered, and a module's must not. */
    private boolean isGenerated(String beanName, Class<?> type) {
        // From the method itself, since after AOT processing a definition has no metadata
        Method factory = beans.containsBeanDefinition(beanName)
                        && beans.getMergedBeanDefinition(beanName) instanceof RootBeanDefinition definition
                ? definition.getResolvedFactoryMethod()
                : null;
        Bean declaration = factory == null ? null : AnnotatedElementUtils.findMergedAnnotation(factory, Bean.class);
        if (declaration != null) {
            return declaration.name().length == 0;
        }
        return beanName.startsWith(type.getName())
                || beanName.equals(StringUtils.uncapitalizeAsProperty(ClassUtils.getShortName(type)));
    }

    /** The name of a module that has only its class to go by. */
    static String defaultName(Class<?> type) {
        Component component = AnnotatedElementUtils.getMergedAnnotation(type, Component.class);
        return component != null && !component.value().isEmpty()
                ? component.value()
                : StringUtils.uncapitalizeAsProperty(
                        type.isAnonymousClass() ? ClassUtils.getShortName(type) : type.getSimpleName());
    }

    public static Map<Method, System> systemMethods(Class<?> type) {
        if (type.getName().startsWith("org.springframework.") || type.getName().startsWith("java.")) {
            return Map.of();
        }
        return MethodIntrospector.selectMethods(type, (MethodIntrospector.MetadataLookup<System>)
                method -> AnnotatedElementUtils.findMergedAnnotation(method, System.class));
    }

    private Map<Method, System> inSourceOrder(Class<?> type) {
        return known.computeIfAbsent(type, unread -> {
            Map<Method, System> annotated = systemMethods(unread);
            Map<Method, System> sorted = new LinkedHashMap<>();
            SourceOrder.sorted(annotated.keySet()).forEach(method -> sorted.put(method, annotated.get(method)));
            return sorted;
        });
    }

    /** A module's systems that can be called, in the order of the source. */
    List<SystemMethod> systemsOf(ModuleBean module) {
        Map<Method, System> annotated = inSourceOrder(module.type());
        Set<String> names = new HashSet<>();
        List<SystemMethod> systems = new ArrayList<>();
        for (Method method : annotated.keySet()) {
            String name = module.name() + "." + KotlinSystems.sourceName(method);
            if (!names.add(name)) {
                mistakes.add(name, "the name is overloaded: two @System methods have it. Rename one");
                continue;
            }
            Method invocable = invocable(module, method, name);
            systems.add(new SystemMethod(module, method, invocable, Objects.requireNonNull(annotated.get(method))));
        }
        return systems;
    }

    private Method invocable(ModuleBean module, Method method, String name) {
        if (!AopUtils.isAopProxy(module.bean()) || Modifier.isStatic(method.getModifiers())) {
            return method;
        }
        if ((method.getModifiers() & (Modifier.PRIVATE | Modifier.FINAL)) != 0) {
            mistakes.add(
                    name,
                    "it is private or final, and its module is behind an AOP proxy, so it would run on the proxy, whose"
                            + " fields are empty. Remove that modifier");
            return method;
        }
        try {
            return AopUtils.selectInvocableMethod(method, module.bean().getClass());
        } catch (IllegalStateException e) {
            mistakes.add(name, "its module's AOP proxy does not have this method. Declare it on the interface", e);
            return method;
        }
    }
}
