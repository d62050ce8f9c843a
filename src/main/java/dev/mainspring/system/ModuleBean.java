package dev.mainspring.system;

import dev.mainspring.annotation.Internal;

/**
 * An object with {@code @System} methods.
 *
 * @param type the user's class, behind any proxy
 */
@Internal
public record ModuleBean(String name, Class<?> type, Object bean, int order) {}
