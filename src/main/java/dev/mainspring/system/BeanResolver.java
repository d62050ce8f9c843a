package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import java.lang.reflect.Array;
import java.util.Optional;
import org.springframework.beans.factory.NoSuchBeanDefinitionException;
import org.springframework.beans.factory.NoUniqueBeanDefinitionException;
import org.springframework.beans.factory.annotation.ParameterResolutionDelegate;
import org.springframework.beans.factory.config.AutowireCapableBeanFactory;
import org.springframework.core.CollectionFactory;
import org.springframework.core.MethodParameter;

/** Gives any parameter that no other resolver does, by Spring's own rules for injection. */
@Internal
public record BeanResolver(AutowireCapableBeanFactory beans) implements SystemParameterResolver {

    @Override
    public boolean supports(SystemParameter parameter) {
        return true;
    }

    @Override
    public Argument resolve(SystemParameter parameter) {
        MethodParameter declared = parameter.methodParameter();
        Object bean;
        try {
            bean = ParameterResolutionDelegate.resolveDependency(
                    declared.getParameter(), declared.getParameterIndex(), declared.getContainingClass(), beans);
        } catch (NoUniqueBeanDefinitionException e) {
            throw new IllegalArgumentException(
                    "several beans fit: " + e.getBeanNamesFound() + ". Choose one with @Qualifier or @Primary", e);
        } catch (NoSuchBeanDefinitionException e) {
            return Argument.of(nothing(parameter.rawType(), e));
        }
        Optional.ofNullable(bean).flatMap(ModuleScanner::hiddenField).ifPresent(problem -> {
            throw new IllegalArgumentException(problem);
        });
        return Argument.of(bean);
    }

    /** As for a constructor, a collection of no beans is empty. */
    private static Object nothing(Class<?> type, NoSuchBeanDefinitionException missing) {
        if (CollectionFactory.isApproximableCollectionType(type)) {
            return CollectionFactory.createCollection(type, 0);
        }
        if (CollectionFactory.isApproximableMapType(type)) {
            return CollectionFactory.createMap(type, 0);
        }
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        String cure = type.isRecord()
                ? "If it is a component, declare it as: record %s(...) implements EntityComponent {}"
                : "Declare a bean of type %s, or take an Optional of it";

        throw new IllegalArgumentException(
                "no bean fits, and the engine does not give it. " + cure.formatted(type.getSimpleName()), missing);
    }
}
