package dev.mainspring.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives every engine its own instance of a bean: the application's engine, and each room. Put it on a component class or
 * on a {@code @Bean} method.
 *
 * <p>The bean's systems run in every engine. A module, or another bean in this scope, gets the instance of its own
 * engine. Any other code gets the instance of the application's engine. If the bean is {@code @Lazy}, and is not a
 * module, a listener, a resolver or {@code Stateful}, a room creates it only when something asks for it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface EngineScope {

    /**
     * False for a bean that only the application's engine can have, such as the window. A room that asks for it fails to
     * open.
     */
    boolean rooms() default true;
}
