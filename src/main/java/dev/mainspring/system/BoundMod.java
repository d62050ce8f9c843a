package dev.mainspring.system;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.annotation.Qualifier;

/** A {@link Mod} of one engine. */
final class BoundMod<M> extends Mod<M> {

    private final SystemContext context;
    private final ModuleBean module;

    // Each place in the source that has a method reference has a class of its own, so these stay short.
    private Class<?>[] references = {};
    private BoundSystem[] referenced = {};
    private final Map<String, BoundSystem> named = new HashMap<>();

    private BoundMod(SystemContext context, ModuleBean module) {
        this.context = context;
        this.module = module;
    }

    static Mod<?> of(SystemParameter parameter) {
        Qualifier qualifier = parameter.methodParameter().getParameterAnnotation(Qualifier.class);
        String hint = qualifier != null ? qualifier.value() : parameter.name();
        return new BoundMod<>(parameter.context(), parameter.context().module(parameter.typeArgument(), hint));
    }

    @Override
    public void call(SystemId system) {
        context.runner().runNested(context.find(system));
    }

    @Override
    public void run(String method) {
        context.runner().runNested(find(method));
    }

    @Override
    public SystemId id(String method) {
        return find(method).id();
    }

    @Override
    void runReferenced(SystemRef method) {
        context.runner().runNested(find(method));
    }

    @Override
    SystemId idOf(SystemRef method) {
        return find(method).id();
    }

    private BoundSystem find(String method) {
        BoundSystem system = named.get(method);
        if (system == null) {
            system = context.find(module, method);
            named.put(method, system);
        }
        return system;
    }

    private BoundSystem find(SystemRef method) {
        for (int i = 0; i < references.length; i++) {
            if (references[i] == method.getClass()) {
                return referenced[i];
            }
        }
        return learn(method);
    }

    private BoundSystem learn(SystemRef method) {
        BoundSystem system = find(MethodReferences.resolve(method).method());
        int known = references.length;
        referenced = Arrays.copyOf(referenced, known + 1);
        referenced[known] = system;
        references = Arrays.copyOf(references, known + 1);
        references[known] = method.getClass();
        return system;
    }
}
