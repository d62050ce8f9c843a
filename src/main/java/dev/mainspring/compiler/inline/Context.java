package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Effects;
import dev.mainspring.compiler.link.Lookups;
import java.util.Set;

/**
 * What stays the same in all passes over one system.
 *
 * @param module the exact class of the object whose method the system is
 * @param beans the records whose methods are never inlined
 */
public record Context(
        ClassFiles files,
        Effects effects,
        Lookups lookups,
        Hints hints,
        Body root,
        Class<?> module,
        Set<Class<?>> beans) {}
