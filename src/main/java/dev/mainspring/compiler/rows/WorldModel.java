package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Hints;
import dev.mainspring.compiler.inline.Intrinsics;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.plain.PlainCode;
import dev.mainspring.world.World;
import dev.mainspring.world.command.CommandWriter;
import dev.mainspring.world.query.Callee;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What one pass knows about the system's world. It sends each call on the world's types to the class that compiles it. */
final class WorldModel implements Intrinsics {
    private enum Hint {
        /** The system calls code that may change the world or run a system, so the guard must know of its loops. */
        CALLS_OUT,
        HAS_FOR_STATEMENT
    }

    /** What {@link Reg#meaning} is for an argument that the engine gives. */
    enum Given {
        WORLD,
        COMMANDS
    }

    /** The engine's parameters whose methods never touch the world. They are in packages that this one cannot import. */
    private static final Set<String> HARMLESS = Set.of(
            "dev.mainspring.system.Rng",
            "dev.mainspring.message.MessageWriter",
            "dev.mainspring.input.Input",
            "dev.mainspring.audio.Audio");

    private static final Facts.Key FOR_LOOPS = new Facts.Key("for loops", "open", null);

    final Pass pass;
    final PlainCode plain;
    final Reg storage;
    final Columns columns;
    final Muts muts;

    /** How many loops around the current code keep the world's structure still. */
    int frozen;

    private final Linker linker;
    private final boolean isParallel;
    private final QueryLoops loops;
    private final QueryLookups lookups;
    private final Verbs verbs;
    private final Map<Object, Reg> queries = new HashMap<>();
    private final Set<Reg> harmless = new HashSet<>();
    private final Reg outerForLoops;
    private int loopCount;

    WorldModel(Pass pass, PlainCode plain, Linker linker, Reg storage, boolean isParallel) {
        this.pass = pass;
        this.plain = plain;
        this.linker = linker;
        this.storage = storage;
        this.isParallel = isParallel;
        columns = new Columns(pass);
        muts = new Muts(pass, columns);
        loops = new QueryLoops(this);
        lookups = new QueryLookups(this);
        verbs = new Verbs(this);
        outerForLoops = pass.linkage.get(Guard.class, "forLoops", guard());
    }

    Reg guard() {
        return pass.linkage.get(Storage.class, "guard", storage);
    }

    Reg slots() {
        return pass.linkage.call(Slots.class, "array", true, pass.linkage.get(Storage.class, "slots", storage));
    }

    int newLoopNumber() {
        return loopCount++;
    }

    void admit(Signature signature) {
        signature.terms().stream()
                .filter(Term::isComponent)
                .forEach(term -> columns.admit(Layout.of(term.component())));
    }

    /** Notes what an argument is that stays the same through the run. */
    Reg admit(Reg argument, int index, Class<?> declared, Callee callee) {
        Class<?> exact = callee.arguments().get(index);
        Plan plan = callee.queries().get(index);
        if (plan != null) {
            return know(pass.linkage.verifiedAs(argument, TableQuery.class), plan, index);
        }
        if (CommandWriter.class.isAssignableFrom(exact)) {
            argument = pass.linkage.verifiedAs(argument, exact);
            argument.meaning = Given.COMMANDS;
        } else if (exact == ArchetypeWorld.class) {
            argument.meaning = Given.WORLD;
            for (Preloaded.Wanted wanted : pass.hints.all(Preloaded.Wanted.class)) {
                if (wanted.source() instanceof Class<?> component) {
                    queries.put(component, ask(argument, component, component));
                }
            }
        } else if (HARMLESS.contains(declared.getName())) {
            harmless.add(argument);
        }
        return argument;
    }

    private Reg know(Reg query, Plan plan, @Nullable Object source) {
        query.meaning = new KnownQuery(plan, source);
        query.nonNull = true;
        admit(plan.signature());
        if (source != null) {
            queries.put(source, query);
        }
        return query;
    }

    Reg query(Object source) {
        return Objects.requireNonNull(queries.get(source));
    }

    private Reg ask(Reg world, Class<?> row, @Nullable Object source) {
        Reg query = pass.linkage.call(World.class, "query", false, world, pass.linkage.object(row));
        return know(pass.linkage.verifiedAs(query, TableQuery.class), linker.linkQuery(row, row, List.of()), source);
    }

    private boolean isRow(Class<?> row) {
        try {
            return !linker.linkQuery(row, row, List.of()).signature().isWatching();
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    @Override
    public @Nullable Value call(Call call) {
        if (call.receiver() instanceof Virtual mut && mut.kind instanceof MutKind kind) {
            return muts.call(mut, kind.layout(), call);
        }
        if (!(call.receiver() instanceof Reg receiver)) {
            return null;
        }
        if (receiver.meaning instanceof KnownQuery query) {
            return switch (call.name()) {
                case "forEach" ->
                    loops.forEach(receiver, query.plan(), call.arguments().get(1));
                case "iterator" -> loops.iterator(receiver, query.plan());
                case "single" -> lookups.single(receiver, query, call);
                case "get", "find", "contains" -> lookups.lookUp(receiver, query.plan(), call);
                default -> null;
            };
        }
        if (receiver.meaning == Given.COMMANDS) {
            return verbs.ofCommands(receiver, call);
        }
        return receiver.meaning == Given.WORLD ? ofWorld(receiver, call) : null;
    }

    private @Nullable Value ofWorld(Reg world, Call call) {
        List<Value> arguments = call.arguments();
        if (call.name().equals("query")) {
            return arguments.get(1) instanceof Reg literal && literal.meaning instanceof Class<?> row && isRow(row)
                    ? ask(world, row, null)
                    : null;
        }
        if (!call.name().equals("get") && !call.name().equals("find")) {
            return verbs.ofWorld(call);
        }
        Class<?> component = Verbs.componentLiteral(arguments.get(2));
        if (component == null || !isRow(component)) {
            return null;
        }
        if (!queries.containsKey(component)) {
            pass.hints.learn(new Preloaded.Wanted(component, Preloaded.Which.LARGEST));
            throw new Hints.Retry();
        }
        return lookups.lookUp(query(component), linker.linkQuery(component, component, List.of()), call);
    }

    @Override
    public boolean isHarmless(Call call) {
        boolean counts = Set.of("count", "isEmpty", "contains", "isAlive", "has", "children", "parent")
                .contains(call.name());
        return call.meaning() == Given.COMMANDS
                || ((call.meaning() instanceof KnownQuery || call.meaning() == Given.WORLD) && counts)
                || (call.receiver() instanceof Reg receiver && harmless.contains(receiver));
    }

    /** Whether loops must tell the guard that they are open. */
    boolean keepsBooks() {
        return !isParallel && pass.hints.has(Hint.CALLS_OUT);
    }

    void noteForStatement() {
        pass.hints.learn(Hint.HAS_FOR_STATEMENT);
    }

    @Override
    public void beforeOpaqueCall() {
        pass.hints.learn(Hint.CALLS_OUT);
        reportForLoops(pass.openCursors());
        verbs.cursor.forget();
        pass.facts.forget(group -> group instanceof Columns.Group
                || (frozen == 0 && !isParallel && (group.equals(Preloaded.STRUCTURE) || group.equals(Borrow.VALID))));
    }

    /** Tells the guard how many of the system's {@code for} statements are open, so that commands wait for them. */
    void reportForLoops(int open) {
        if (keepsBooks()
                && pass.hints.has(Hint.HAS_FOR_STATEMENT)
                && !Objects.equals(pass.facts.get(FOR_LOOPS), open)) {
            pass.linkage.set(
                    Guard.class,
                    "forLoops",
                    guard(),
                    pass.graph.pure(Type.INT_TYPE, Opcodes.IADD, outerForLoops, pass.graph.constant(open)));
            pass.facts.put(FOR_LOOPS, open);
        }
    }

    @Override
    public void afterArrayStore() {
        pass.facts.forget(Columns.Group.class::isInstance);
    }

    @Override
    public void beforeLoop() {
        lookups.preload();
        verbs.preload();
    }
}
