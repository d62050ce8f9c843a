package dev.mainspring.physics.plugin;

import dev.mainspring.annotation.Phase;
import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.Nearby;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.Space;
import dev.mainspring.physics.dynamics.Probe;
import dev.mainspring.system.Argument;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives systems their {@link Space} and {@link Nearby} parameters. */
public final class QueryResolver implements SystemParameterResolver {

    private final World world;
    private final MainspringPhysics module;

    public QueryResolver(World world, MainspringPhysics module) {
        this.world = world;
        this.module = module;
    }

    @Override
    public boolean supports(SystemParameter parameter) {
        return parameter.rawType() == Space.class || parameter.rawType() == Nearby.class;
    }

    @Override
    public Argument resolve(SystemParameter parameter) {
        return parameter.rawType() == Space.class ? space(parameter) : nearby(parameter);
    }

    private Argument space(SystemParameter parameter) {
        WorldPhysics physics = module.physics();
        // Frames come at times that differ between runs, so they must leave the simulation's copy of the world alone
        if (parameter.phase() != Phase.RENDER) {
            parameter.readsBeforeEachRun(Transform.class, Parent.class, Collider.class, RigidBody.class, Mover.class);
            parameter.beforeEachRun(() -> physics.update(false));
        }
        if (!parameter.isParallel()) {
            return Argument.of(new Probe(physics.dynamics));
        }
        return Argument.suppliedBy(ThreadLocal.withInitial(() -> new Probe(physics.dynamics))::get);
    }

    private Argument nearby(SystemParameter parameter) {
        Class<?> row = parameter.type().getGeneric(0).toClass();
        List<RecordComponent> fields = row.isRecord() ? List.of(row.getRecordComponents()) : List.of();
        if (Stream.concat(Stream.of(parameter.methodParameter().getParameter()), fields.stream())
                .anyMatch(QueryResolver::filtersChanges)) {
            throw new IllegalArgumentException("Nearby cannot filter by @Added or @Changed. Use a Query for that");
        }
        boolean writable = row == Mut.class || fields.stream().anyMatch(field -> field.getType() == Mut.class);
        parameter.readsBeforeEachRun(Transform.class, Parent.class);
        List<Neighbourhood<?>> shared = new ArrayList<>();
        parameter.beforeEachRun(() -> shared.get(0).survey());
        return Argument.aroundQuery(parameter, query -> {
            if (shared.isEmpty()) {
                shared.add(new Neighbourhood<>(world, query, writable));
            }
            return shared.get(0);
        });
    }

    private static boolean filtersChanges(AnnotatedElement element) {
        return element.isAnnotationPresent(Added.class) || element.isAnnotationPresent(Changed.class);
    }
}
