package dev.mainspring.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets rooms inject a module of the application. They all get the same instance, from their own threads, and its systems
 * run only in the application's engine. Without this, a room that injects a bean with systems fails to open.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface SharedWithRooms {}
