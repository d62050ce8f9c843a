package dev.mainspring.world.query;

import dev.mainspring.world.schema.Signature;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a compiled system may assume about the way that it is called. Engines that agree on this share its code.
 *
 * @param arguments the exact class of each argument that is the same in every run, with the module first; else void
 * @param queries the plan of each argument that is a query of the system's own world, by its index
 * @param beans the records that are beans, whose methods are never inlined
 */
public record Callee(
        Method method,
        Signature signature,
        boolean parallel,
        List<Class<?>> arguments,
        Map<Integer, Plan> queries,
        Set<Class<?>> beans) {}
