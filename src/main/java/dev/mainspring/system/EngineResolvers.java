package dev.mainspring.system;

import dev.mainspring.message.Mailbox;
import dev.mainspring.message.MessageBus;
import dev.mainspring.message.MessageQueue;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.message.ReaderMailbox;
import dev.mainspring.world.Commands;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.World;
import dev.mainspring.world.command.SystemCommands;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Term;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** The parameters that the engine itself gives. */
final class EngineResolvers {

    private record ByType(Predicate<Class<?>> accepts, Function<SystemParameter, Argument> binding)
            implements SystemParameterResolver {

        @Override
        public boolean supports(SystemParameter parameter) {
            return accepts.test(parameter.rawType());
        }

        @Override
        public Argument resolve(SystemParameter parameter) {
            return binding.apply(parameter);
        }
    }

    static final List<SystemParameterResolver> ALL = List.of(
            new ByType(Term::isRowType, EngineResolvers::fromRow),
            of(Tick.class, EngineResolvers::tick),
            of(Query.class, EngineResolvers::query),
            of(World.class, parameter -> serial(parameter, parameter.context().world())),
            of(Commands.class, EngineResolvers::commands),
            of(ParallelCommands.class, EngineResolvers::parallelCommands),
            of(Mod.class, parameter -> serial(parameter, BoundMod.of(parameter))),
            of(MessageWriter.class, EngineResolvers::writer),
            of(MessageReader.class, EngineResolvers::reader),
            of(RemovedComponents.class, EngineResolvers::removed),
            of(Rng.class, EngineResolvers::rng));

    private EngineResolvers() {}

    private static SystemParameterResolver of(Class<?> type, Function<SystemParameter, Argument> binding) {
        return new ByType(type::equals, binding);
    }

    private static Argument fromRow(SystemParameter parameter) {
        Term term = parameter.declaration().term();
        if (term.source() == Term.Source.WRITE) {
            changes(parameter);
        }
        return new Argument(term, lane -> null);
    }

    private static Argument tick(SystemParameter parameter) {
        BoundSystem system = parameter.owner;
        Time time = parameter.context().time();
        return system.isParallel() ? Argument.suppliedBy(() -> system.tick) : Argument.suppliedBy(() -> time.tick);
    }

    static Argument query(SystemParameter parameter) {
        Parameter declared = parameter.methodParameter().getParameter();
        if (!(parameter.declaration().genericType instanceof ParameterizedType query
                && declared.getAnnotatedType() instanceof AnnotatedParameterizedType annotated)) {
            throw new IllegalArgumentException("it has no type argument. Name the row, as in %s<Position>"
                    .formatted(parameter.rawType().getSimpleName()));
        }
        BoundSystem system = parameter.owner;
        ArchetypeWorld world = parameter.context().world();
        Plan plan = world.linker()
                .linkQuery(
                        declared,
                        query.getActualTypeArguments()[0],
                        Term.annotations(declared, annotated.getAnnotatedActualTypeArguments()[0]));
        system.access.queries.put(parameter.name(), plan.signature());
        system.access.add(plan.signature());
        if (!plan.signature().writes().isEmpty()) {
            changes(parameter);
        }
        Selection selection = new Selection(world.storage(), plan);
        system.selections.add(selection);
        return Argument.perLane(lane -> {
            TableQuery<?> own = TableQuery.of(selection, world.commands(), system.isParallel());
            lane.loops.add(own.rows);
            return own;
        });
    }

    private static Argument serial(SystemParameter parameter, Object value) {
        if (parameter.isParallel()) {
            throw new IllegalArgumentException("a parallel system cannot take one, since it is for one thread. Use"
                    + " Query and ParallelCommands, or remove parallel = true");
        }
        return Argument.of(value);
    }

    private static Argument commands(SystemParameter parameter) {
        changes(parameter);
        return serial(parameter, parameter.owner.issuer().commands());
    }

    private static Argument parallelCommands(SystemParameter parameter) {
        changes(parameter);
        return Argument.perLane(lane -> lane.shared(ParallelCommands.class, () -> {
            SystemCommands.Parallel commands = parameter.owner.issuer().parallel();
            lane.outputs.add(commands::merge);
            return commands;
        }));
    }

    private static Argument writer(SystemParameter parameter) {
        changes(parameter);
        parameter.owner.access.sends.add(parameter.typeArgument());
        SystemContext context = parameter.context();
        MessageWriter<Object> direct = context.bus().writer(context.world().guard()::write);
        if (!parameter.isParallel()) {
            return Argument.of(direct);
        }
        return Argument.perLane(lane -> lane.shared(MessageWriter.class, () -> {
            MessageQueue<Object> sent = context.bus().newQueue();
            lane.outputs.add(keep -> {
                while (keep && !sent.isEmpty()) {
                    direct.send(sent.take());
                }
                sent.clear();
            });
            return (MessageWriter<Object>) message -> sent.add(Objects.requireNonNull(message, "A message is null"));
        }));
    }

    private static Argument reader(SystemParameter parameter) {
        Class<?> type = parameter.typeArgument();
        ReaderMailbox<?> mailbox = parameter.context().bus().subscribe(parameter.key(), type);
        parameter.owner.mailboxes.add(mailbox);
        parameter.owner.access.receives.add(type);
        parameter.owner.access.consumer = parameter.declaration().description;
        return Argument.of(mailbox);
    }

    private static Argument removed(SystemParameter parameter) {
        MessageBus bus = parameter.context().bus();
        Mailbox<Removal> notices =
                bus.forNotices(parameter.key(), removal -> removal.entity().index());
        parameter
                .context()
                .world()
                .onRemoved(parameter.typeArgument(), (entity, old) -> notices.add(new Removal(entity, old)));
        parameter.owner.notices.add(notices);
        parameter.owner.access.consumer = parameter.declaration().description;
        return Argument.of((RemovedComponents<?>) action -> {
            if (!notices.isEmpty()) {
                notices.forEach(removal -> action.accept(removal.entity(), removal.component()));
            }
        });
    }

    private static Argument rng(SystemParameter parameter) {
        KeyedRng.Key key = new KeyedRng.Key(parameter.context(), parameter.owner.name() + "#" + parameter.owner.rngs++);
        parameter.beforeEachRun(key);
        return new Argument(Term.KEYED, lane -> key.newRng());
    }

    private static void changes(SystemParameter parameter) {
        parameter.owner.access.changer = parameter.declaration().description;
    }
}
