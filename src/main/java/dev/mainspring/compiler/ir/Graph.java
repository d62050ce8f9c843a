package dev.mainspring.compiler.ir;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A method that is being built. Steps go to the end of the current block. */
public final class Graph {
    private final Map<@Nullable Object, Reg> constants = new HashMap<>();
    final List<Reg> parameters = new ArrayList<>();

    /** For each register of such a join, the moves that write it. */
    final Map<Reg, List<Op>> joins = new HashMap<>();

    final Block entry = new Block(null);
    private @Nullable Block current = entry;
    private int size;

    /** The line number of the next steps. */
    public int line;

    public Reg parameter(Class<?> type) {
        Reg reg = variable(Reg.typeOf(type));
        reg.known = type;
        reg.verified = type;
        reg.nonNull = true;
        parameters.add(reg);
        return reg;
    }

    /** Equal constants are one object. */
    public Reg constant(@Nullable Object value) {
        return constants.computeIfAbsent(value, key -> {
            Class<?> type = key == null
                    ? Object.class
                    : MethodType.methodType(key.getClass()).unwrap().returnType();
            Reg reg = new Reg(Reg.typeOf(type), true, key);
            reg.known = type;
            reg.verified = type;
            reg.nonNull = key != null;
            return reg;
        });
    }

    public Reg zero(Type type) {
        return switch (type.getSort()) {
            case Type.INT -> constant(0);
            case Type.LONG -> constant(0L);
            case Type.FLOAT -> constant(0f);
            case Type.DOUBLE -> constant(0d);
            default -> constant(null);
        };
    }

    /** A register that {@link #move} writes. */
    public Reg variable(Type type) {
        return new Reg(type, false, null);
    }

    /** Adds a step, and returns its result, which means nothing if the type is void. */
    public Reg add(Type result, boolean isPure, Consumer<MethodVisitor> code, Reg... inputs) {
        Reg output = variable(result);
        append(new Op(inputs, result.getSize() == 0 ? new Reg[0] : new Reg[] {output}, code, isPure, line));
        return output;
    }

    public Reg pure(Type result, int opcode, Reg... inputs) {
        return add(result, true, code -> code.visitInsn(opcode), inputs);
    }

    public Reg effect(Type result, int opcode, Reg... inputs) {
        return add(result, false, code -> code.visitInsn(opcode), inputs);
    }

    /** Reads all the sources before it writes any target. */
    public void move(List<Reg> targets, List<Reg> sources) {
        append(new Op(sources.toArray(Reg[]::new), targets.toArray(Reg[]::new), null, true, line));
    }

    /** The same, on one of the paths into a join that is not a loop. */
    public void join(List<Reg> targets, List<Reg> sources) {
        move(targets, sources);
        Op move = block().ops.get(block().ops.size() - 1);
        targets.forEach(target ->
                joins.computeIfAbsent(target, key -> new ArrayList<>()).add(move));
    }

    /** Lets the last step, which is pure and gives the same result wherever that is read, run only where it is needed. */
    public void deferLast() {
        block().ops.get(block().ops.size() - 1).isDeferred = true;
    }

    public void move(Reg target, Reg source) {
        move(List.of(target), List.of(source));
    }

    private void append(Op op) {
        block().ops.add(op);
        size++;
    }

    /** How many steps have been added. */
    public int size() {
        return size;
    }

    public void note(String note) {
        block().notes.add(note);
    }

    /** Whether the code so far can be reached and has not jumped away. */
    public boolean isOpen() {
        return current != null;
    }

    private Block block() {
        return Objects.requireNonNull(current);
    }

    public @Nullable Block handler() {
        return block().handler;
    }

    public Block newBlock(@Nullable Block handler) {
        return new Block(handler);
    }

    public Block newLoopHeader(@Nullable Block handler) {
        Block header = new Block(handler);
        header.isLoopHeader = true;
        return header;
    }

    /** Enters a block as an exception handler, and returns the exception. */
    public Reg enterHandler(Block handler) {
        enter(handler);
        handler.caught = variable(Reg.OBJECT);
        handler.caught.known = Throwable.class;
        handler.caught.verified = Throwable.class;
        handler.caught.nonNull = true;
        return handler.caught;
    }

    public void enter(Block block) {
        current = block;
    }

    /** Leaves the current block unfinished, so that it can be entered again. */
    public Block suspend() {
        Block block = block();
        current = null;
        return block;
    }

    /** Goes on in a block that has this handler. */
    public void useHandler(@Nullable Block handler) {
        if (handler() != handler) {
            Block next = new Block(handler);
            jump(next);
            enter(next);
        }
    }

    public void jump(Block target) {
        end(Opcodes.GOTO, List.of(target));
    }

    /** Branches. It goes on where the branch is not taken, and returns the block for where it is. */
    public Block branch(int opcode, Reg... inputs) {
        Block taken = new Block(handler());
        Block next = new Block(handler());
        end(opcode, List.of(taken, next), inputs);
        enter(next);
        return taken;
    }

    /** Switches. Returns the default's block, and then one for each key. */
    public List<Block> select(Reg input, int[] keys) {
        Block from = block();
        from.keys = keys;
        end(
                Opcodes.LOOKUPSWITCH,
                Stream.generate(() -> new Block(from.handler))
                        .limit(keys.length + 1L)
                        .toList(),
                input);
        return from.targets;
    }

    public void leave() {
        end(Opcodes.RETURN, List.of());
    }

    public void raise(Reg throwable) {
        end(Opcodes.ATHROW, List.of(), throwable);
    }

    private void end(int opcode, List<Block> targets, Reg... inputs) {
        Block block = suspend();
        block.exit = opcode;
        block.targets = targets;
        block.exitInputs = inputs;
        block.exitLine = line;
    }
}
