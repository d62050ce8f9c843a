package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes, opens, tests and builds the objects that are kept as their parts. */
public final class Heap {
    private final Pass pass;
    private final Graph graph;
    private int serial;

    Heap(Pass pass) {
        this.pass = pass;
        graph = pass.graph;
    }

    int serial() {
        return serial;
    }

    public Virtual create(Kind kind, List<Value> parts) {
        return create(kind, parts, graph.constant(1));
    }

    /**
     * @param present zero where the reference is null
     */
    public Virtual create(Kind kind, List<Value> parts, Reg present) {
        Virtual object = joined(kind, List.copyOf(parts), present);
        graph.move(object.box, graph.constant(null));
        return object;
    }

    /** One whose box the paths to a join will write. */
    Virtual joined(Kind kind, List<Value> parts, Reg present) {
        Reg box = graph.variable(Reg.OBJECT);
        box.known = kind.type();
        box.nonNull = present.isTrue();
        return new Virtual(kind, parts, present, box, serial++);
    }

    Value absentPart(Kind kind) {
        return kind.absent() == null ? Value.NONE : graph.constant(kind.absent());
    }

    /** Whether {@link #open} works. */
    public boolean canOpen(Kind kind, Value value) {
        if (value instanceof Virtual object) {
            return object.kind.equals(kind);
        }
        return !(value instanceof Reg reg) || reg.isNull() || (reg.known == kind.type() && kind.canOpen());
    }

    /** Any value of the kind's class, as its parts. */
    public Virtual open(Kind kind, Value value) {
        if (value instanceof Virtual object) {
            return object;
        }
        Reg real = real(value, Reg.OBJECT);
        List<Value> parts = IntStream.range(0, kind.partTypes().size())
                .<Value>mapToObj(
                        i -> value == Value.NONE ? value : real.isNull() ? absentPart(kind) : kind.part(pass, real, i))
                .toList();
        Virtual opened = new Virtual(kind, parts, present(real), real, serial++);
        opened.isOpened = true;
        return opened;
    }

    /** An int that is zero where the reference is null. */
    public Reg present(Value value) {
        Reg flag = value instanceof Virtual object ? object.present : real(value, Reg.OBJECT);
        if (!flag.type.equals(Reg.OBJECT)) {
            return isChecked(flag) ? graph.constant(1) : flag;
        }
        if (flag.isNull() || flag.nonNull || isChecked(flag)) {
            return graph.constant(flag.isNull() ? 0 : 1);
        }
        return pass.linkage.call(Support.class, "isPresent", true, flag);
    }

    /** The register that a branch tests for null or zero. */
    Reg flag(Value value) {
        return value instanceof Virtual object
                ? object.present
                : value instanceof Reg || value == Value.NONE ? real(value, Reg.OBJECT) : graph.constant(1);
    }

    private boolean isChecked(Reg flag) {
        return pass.facts.get(checked(flag)) != null;
    }

    static Facts.Key checked(Reg flag) {
        return new Facts.Key(Facts.LASTING, flag, "present");
    }

    /** Whether the reference cannot be null here. */
    public boolean isPresent(Value value) {
        Reg flag = flag(value);
        return flag.isTrue() || (flag.type.equals(Reg.OBJECT) && flag.nonNull) || isChecked(flag);
    }

    /** Throws a {@link NullPointerException} with that message where the reference is null. */
    void require(Value value, Supplier<@Nullable String> message) {
        if (!isPresent(value)) {
            pass.linkage.require(flag(value), message);
            if (flag(value).isConstant) {
                pass.linkage.unreachable();
                throw new Pass.DeadEnd();
            }
            pass.facts.add(checked(flag(value)));
        }
    }

    Value cast(Class<?> from, Value value, Class<?> type) {
        if (value instanceof Virtual object && type.isAssignableFrom(object.kind.type())) {
            return value;
        }
        Reg real = real(value, "it is cast to " + type.getSimpleName());
        return real.isNull() || type.isAssignableFrom(real.known) ? real : pass.linkage.cast(from, real, type);
    }

    Reg isInstance(Value value, Class<?> type) {
        if (!(value instanceof Virtual object)) {
            return pass.linkage.isInstance(real(value, Reg.OBJECT), type);
        }
        if (!type.isAssignableFrom(object.kind.type())) {
            return graph.constant(0);
        }
        return isPresent(value) ? graph.constant(1) : not(not(object.present));
    }

    /** 1 for zero, and 0 for any other int. */
    Reg not(Reg flag) {
        return flag.isConstant
                ? graph.constant(flag.isTrue() ? 0 : 1)
                : pass.linkage.call(Support.class, "isZero", true, flag);
    }

    /** The same as {@link #real(Value, String)}, for a value that may be a primitive which nothing reads. */
    public Reg real(Value value, Type type) {
        return value == Value.NONE ? graph.zero(type) : real(value, (String) null);
    }

    public Reg[] reals(List<Value> values, @Nullable String why) {
        return values.stream().map(value -> real(value, why)).toArray(Reg[]::new);
    }

    /**
     * The value in a register. An object is built if it has not been yet.
     *
     * @param why what to tell the user about that; null to say nothing
     */
    public Reg real(Value value, @Nullable String why) {
        if (value instanceof Virtual object) {
            return build(object, why);
        }
        if (value instanceof Cursor cursor) {
            pass.hints.learn(cursor.hintIfEscapes());
            throw new Hints.Retry();
        }
        if (value instanceof Reg reg) {
            return reg;
        }
        if (value != Value.NONE) {
            throw new Unsupported("it uses an object before its constructor has run");
        }
        return graph.constant(null);
    }

    private Reg build(Virtual object, @Nullable String why) {
        if (object.isOpened) {
            return object.box;
        }
        if (!object.kind.hasIdentity()) {
            Reg built = object.kind.build(pass, object.parts);
            built.known = object.kind.type();
            built.nonNull = isPresent(object);
            return built;
        }
        if (!pass.isFailing()) {
            object.isObserved = true;
            noteKept(object);
        }
        if (object.present == graph.constant(0)) {
            return graph.constant(null);
        }
        if (pass.facts.add(new Facts.Key(Facts.LASTING, object, "built"))) {
            buildUnlessBuilt(object, why);
        }
        return object.box;
    }

    private void buildUnlessBuilt(Virtual object, @Nullable String why) {
        Facts before = pass.facts.copy();
        List<Block> skips = new ArrayList<>(List.of(graph.branch(Opcodes.IFNONNULL, object.box)));
        if (!isPresent(object)) {
            skips.add(graph.branch(Opcodes.IFEQ, object.present));
        }
        if (why != null && !(object.kind instanceof LambdaKind lambda && lambda.isConstant())) {
            String name = object.kind instanceof LambdaKind
                    ? "a lambda"
                    : object.kind.type().getSimpleName();
            pass.noteAllocation(name, why);
        }
        List<Class<?>> types = object.kind.partTypes();
        List<Value> parts = IntStream.range(0, types.size())
                .mapToObj(i ->
                        object.parts.get(i) == Value.NONE ? graph.zero(Reg.typeOf(types.get(i))) : object.parts.get(i))
                .toList();
        graph.move(object.box, object.kind.build(pass, parts));
        Block done = graph.newBlock(graph.handler());
        skips.add(graph.suspend());
        for (Block skip : skips) {
            graph.enter(skip);
            graph.jump(done);
        }
        graph.enter(done);
        pass.facts = before;
    }

    void noteKept(Virtual object) {
        if (object.hintIfKept != null) {
            pass.hints.learn(object.hintIfKept);
        }
    }
}
