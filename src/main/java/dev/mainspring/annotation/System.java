package dev.mainspring.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method of a singleton bean a system, named {@code module.method}. Its parameters are bound once, at
 * start-up. If one is a component, a {@code Mut} or an {@code Entity}, the method runs once for each matching entity.
 *
 * <p>Import this annotation by name. It then hides {@code java.lang.System} in that file.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@SuppressWarnings("JavaLangClash")
public @interface System {

    /** When the system runs. */
    Phase value() default Phase.NONE;

    /** Systems ({@code "physics.move"}) or modules ({@code "physics"}) that this one runs before. */
    String[] before() default {};

    /** Systems or modules that this one runs after. */
    String[] after() default {};

    /** As {@link #before}, but a name that this engine does not have is ignored. For ordering against a plug-in. */
    String[] beforeIfPresent() default {};

    /** As {@link #after}, but a name that this engine does not have is ignored. */
    String[] afterIfPresent() default {};

    /** Places the system between two phases. With {@code AFTER} and {@code UPDATE}, it runs before {@code POST_UPDATE}. */
    PhasePosition position() default PhasePosition.WITHIN;

    /** Runs only on ticks whose number is a multiple of this, and sees a {@code delta()} that many times as long. */
    int every() default 1;

    /**
     * The author's word that the method is safe on several threads at once, apart from its engine parameters. Its rows
     * are then split across workers, and it overlaps parallel neighbours whose access does not conflict.
     */
    boolean parallel() default false;

    /** Runs only while a state is at one of these constants. Constants of different states must all hold. */
    String[] inState() default {};

    /** Runs when a state enters one of these constants. */
    String[] onEnter() default {};

    /** Runs when a state leaves one of these constants. */
    String[] onExit() default {};
}
