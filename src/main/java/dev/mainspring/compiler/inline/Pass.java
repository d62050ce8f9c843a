package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.CompiledClass;
import dev.mainspring.compiler.link.Linkage;
import dev.mainspring.compiler.link.Site;
import dev.mainspring.compiler.link.Traces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One attempt to compile a system, and the state of the path that it is on. See {@link Hints}. */
public final class Pass {
    /** The code so far always throws, so the rest of the instruction cannot be reached. */
    static final class DeadEnd extends RuntimeException {
        DeadEnd() {
            super(null, null, false, false);
        }
    }

    /** What {@link Reg#meaning} is for the module. */
    public static final Object MODULE = "module";

    public final Context context;
    public final Hints hints;
    public final Graph graph = new Graph();
    public final CompiledClass compiled;
    public final Linkage linkage;
    public final Heap heap = new Heap(this);
    public final Calls calls;
    final Traces traces;
    final Aliases aliases;

    /** The enums whose constants can be read without initialising anything. */
    public final Set<Class<?>> enums = new HashSet<>();

    public Facts facts = new Facts();

    /** The method whose code is being copied. */
    @Nullable
    Activation top;

    private final Map<Class<?>, Optional<RecordKind>> records = new HashMap<>();
    private @Nullable Intrinsics intrinsics;
    private int keys;
    private int failing;

    public Pass(Context context) {
        this.context = context;
        hints = context.hints();
        compiled = new CompiledClass(context.root());
        linkage = new Linkage(graph, compiled, context.lookups());
        traces = new Traces(context.root());
        aliases = new Aliases(hints);
        calls = new Calls(this);
        hints.beginPass();
        graph.line = traces.line(site());
    }

    public void use(Intrinsics known) {
        intrinsics = known;
    }

    Intrinsics intrinsics() {
        return Objects.requireNonNull(intrinsics);
    }

    /** Whether the graph is finished and right. */
    public boolean finish() {
        aliases.review();
        return !hints.isOutdated();
    }

    Site site() {
        return top != null
                ? top.site()
                : new Site(context.root(), context.root().line(0), null);
    }

    /** Tells the user that the current code allocates. */
    public void noteAllocation(String what, String why) {
        graph.note(site() + ": " + what + " is allocated, because " + why);
    }

    /** A name for the next loop or join that is the same in every pass. */
    public String newKey() {
        return top != null ? top.newKey() : "#" + keys++;
    }

    public Optional<RecordKind> record(Class<?> type) {
        return records.computeIfAbsent(type, key -> RecordKind.of(key, context.effects()));
    }

    /** Whether the current instruction is the {@code iterator()} call of a {@code for} statement. */
    public boolean startsForStatement() {
        return top != null && top.startsForStatement();
    }

    /** What the methods that wait for the current one still need. */
    Stream<Value> callersValues() {
        return Stream.iterate(top, Objects::nonNull, activation -> activation.caller)
                .filter(Activation::isInCall)
                .flatMap(Activation::liveValues);
    }

    /** How many compiled {@code for} statements are open. */
    public int openCursors() {
        return (int) callersValues().filter(Cursor.class::isInstance).count();
    }

    /** Runs the class's initialiser here, if it may not have run yet. */
    public void initialise(Class<?> type) {
        boolean hasRun = type.isAssignableFrom(context.module()) && !type.isInterface();
        if (!hasRun
                && context.files().hasInitialiser(type)
                && facts.add(new Facts.Key(Facts.LASTING, type, "initialised"))) {
            linkage.initialise(type);
        }
    }

    /** Leaves the current path to be joined later. */
    public Path suspend(List<@Nullable Value> values) {
        return new Path(graph.suspend(), facts.copy(), new ArrayList<>(values));
    }

    /** Branches, and returns the path on which the branch is taken. */
    public Path branch(int opcode, Reg... inputs) {
        return new Path(graph.branch(opcode, inputs), facts.copy(), List.of());
    }

    public void resume(Path path) {
        graph.enter(path.block());
        facts = path.facts().copy();
    }

    /** Goes on where the paths meet, in a block with that handler, and returns the values there. */
    public List<@Nullable Value> join(String key, List<Path> paths, @Nullable Block handler) {
        Path first = paths.get(0);
        if (paths.size() == 1) {
            resume(first);
            graph.useHandler(handler);
            return first.values();
        }
        List<@Nullable Joined> forms = new ArrayList<>();
        for (int i = 0; i < first.values().size(); i++) {
            int index = i;
            List<Value> values = paths.stream()
                    .map(path -> path.values().get(index))
                    .filter(Objects::nonNull)
                    .toList();
            Variation variation = new Variation(false);
            if (values.size() == paths.size()) {
                variation.absorb(this, values, Set.of());
            }
            forms.add(values.size() < paths.size() ? null : variation.form(this, key + "@" + i, values));
        }
        Block joined = graph.newBlock(handler);
        Facts shared = first.facts().copy();
        for (Path path : paths) {
            shared.intersect(path.facts());
            resume(path);
            Arrival.arrive(this, forms, path.values(), joined, false);
        }
        graph.enter(joined);
        facts = shared;
        return forms.stream()
                .<@Nullable Value>map(form -> form == null ? null : form.value())
                .toList();
    }

    /** Compiles an {@code if} with an {@code else}, and returns the value of whichever ran. */
    public Value choose(int opcode, List<Reg> inputs, Supplier<Value> ifTaken, Supplier<Value> otherwise) {
        String key = newKey();
        Block handler = graph.handler();
        Path taken = branch(opcode, inputs.toArray(Reg[]::new));
        List<Path> paths = new ArrayList<>();
        collect(otherwise, paths);
        resume(taken);
        collect(ifTaken, paths);
        return result(key, paths, handler);
    }

    /** Compiles code that is skipped where the branch is taken. */
    public void unless(int opcode, List<Reg> inputs, Runnable code) {
        choose(opcode, inputs, () -> Value.NONE, () -> {
            code.run();
            return Value.NONE;
        });
    }

    private void collect(Supplier<Value> code, List<Path> paths) {
        reaches(() -> paths.add(suspend(List.of(code.get()))));
    }

    /** Compiles some code, and says whether its end can be reached. */
    public boolean reaches(Runnable code) {
        try {
            code.run();
            return true;
        } catch (DeadEnd e) {
            return false;
        }
    }

    /** Joins paths that carry one value each. */
    Value result(String key, List<Path> paths, @Nullable Block handler) {
        if (paths.isEmpty()) {
            throw new DeadEnd();
        }
        return Objects.requireNonNull(join(key, paths, handler).get(0));
    }

    /** Where the branch is taken, runs engine code that is sure to throw. Nothing that is built for it counts as escaping. */
    public void failIf(int opcode, Runnable thrower, Reg... inputs) {
        Path taken = branch(opcode, inputs);
        Path fine = suspend(List.of());
        resume(taken);
        failing++;
        if (reaches(thrower)) {
            linkage.unreachable();
        }
        failing--;
        resume(fine);
    }

    boolean isFailing() {
        return failing > 0;
    }

    /** Makes a handler that runs some code, mends the stack trace, and throws the exception on to the current handler. */
    public Block cleanup(Runnable code) {
        Path current = suspend(List.of());
        graph.enter(current.block());
        Block handler = graph.newBlock(graph.handler());
        Reg thrown = graph.enterHandler(handler);
        code.run();
        linkage.restore(traces, thrown);
        graph.raise(thrown);
        resume(current);
        return handler;
    }
}
