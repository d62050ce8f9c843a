/**
 * The engine in Spring Boot's actuator: endpoints, meters, health and the profiler page. All of it reads what the clock
 * thread has recorded, or asks between ticks, so none of it can hold up a tick.
 */
@NullMarked
package dev.mainspring.actuate;

import org.jspecify.annotations.NullMarked;
