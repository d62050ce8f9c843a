package dev.mainspring.plugin;

import dev.mainspring.world.EntityComponent;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a module as part of a library rather than of the application. Scenes, saves and recordings know the types that
 * it lists and those that its systems name. Where the application has a type of the same simple name, that one wins.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PlugIn {

    /**
     * If any are listed, the module is dormant until an entity first gets one of these components, or a record of its
     * state is restored. A dormant module's tick and frame systems do not run, and the profiler does not show it.
     *
     * <p>It stays awake from then on, also if an earlier snapshot is restored. So its systems must have no effect while no
     * entity has these components and it has no state.
     */
    Class<? extends EntityComponent>[] wakesOn() default {};

    /** Further components, messages and other records that files may name. The types of their fields are known too. */
    Class<?>[] types() default {};
}
