package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.Site;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * One inlined call. It follows the method's control flow, block by block, with a {@link Value} for each local variable
 * and stack entry. {@link Instructions} does the rest.
 */
final class Activation {
    final Pass pass;
    final Body body;
    final @Nullable Activation caller;
    final List<Value> stack = new ArrayList<>();

    /** The method's variables and then, in a canonical constructor, the record's fields. */
    final @Nullable Value[] locals;

    /** The instruction that is being compiled. */
    int at;

    private final String key;
    private final @Nullable Site callSite;
    private final @Nullable Block outerHandler;
    private final Map<Integer, List<Path>> waiting = new HashMap<>();
    private final Map<Integer, Loop> loops = new HashMap<>();
    private final List<Path> returns = new ArrayList<>();
    private final Instructions instructions = new Instructions(this);
    private final boolean constructs;
    private int keys;
    private boolean inCall;

    // The handler that the last instruction in a try block got, and what it was made for.
    private @Nullable Block pad;
    private List<Object> padState = List.of();

    Activation(Pass pass, Body body, List<Value> arguments, int fields) {
        this.pass = pass;
        this.body = body;
        caller = pass.top;
        key = pass.newKey() + body.node.name;
        callSite = caller == null ? null : caller.site();
        outerHandler = pass.graph.handler();
        constructs = body.node.name.equals("<init>");
        locals = new Value[body.node.maxLocals + fields];
        Arrays.fill(locals, body.node.maxLocals, locals.length, Value.NONE);
        int slot = 0;
        List<Class<?>> types = new ArrayList<>(List.of(body.method.getParameterTypes()));
        if (!Modifier.isStatic(body.method.getModifiers())) {
            types.add(0, body.owner);
        }
        for (int i = 0;
                i < arguments.size();
                slot += Type.getType(types.get(i++)).getSize()) {
            locals[slot] = arguments.get(i);
        }
    }

    Site site() {
        return new Site(body, body.line(at), callSite);
    }

    String newKey() {
        return key + ":" + at + "#" + keys++;
    }

    boolean startsForStatement() {
        return body.code.get(at) instanceof MethodInsnNode call
                && call.name.equals("iterator")
                && body.loopStartedAt(at) != null;
    }

    /** Whether it is in the middle of an instruction, so that its values are not among those of a path. */
    boolean isInCall() {
        return inCall;
    }

    Stream<Value> liveValues() {
        BitSet live = body.liveAfter(at);
        live.set(body.node.maxLocals, locals.length);
        return Stream.concat(live.stream().mapToObj(i -> locals[i]).filter(Objects::nonNull), stack.stream());
    }

    /** Compiles the call, and returns its result. */
    Value run() {
        int line = pass.graph.line;
        pass.top = this;
        jump(0);
        for (int leader : body.leaders) {
            List<Path> paths = waiting.remove(leader);
            if (paths != null) {
                at = leader;
                restore(pass.join(key + ":" + leader, paths, outerHandler));
                compileBlock();
            }
        }
        if (!waiting.isEmpty()) {
            throw new Unsupported("it jumps into the middle of a loop");
        }
        pass.top = caller;
        pass.graph.line = line;
        return pass.result(key, returns, outerHandler);
    }

    private void compileBlock() {
        pass.graph.line = pass.traces.line(site());
        Body.ForHead head = body.forHead(at);
        if (head != null && locals[head.variable()] instanceof Cursor cursor) {
            openFor(head, cursor);
            return;
        }
        if (body.isLoopHeader(at)) {
            Loop loop = new Loop(pass, key + ":" + at, snapshot(at));
            loops.put(at, loop);
            restore(loop.values());
        }
        while (step()) {
            if (body.isLeader(at + 1)) {
                jump(at + 1);
                return;
            }
            at++;
        }
    }

    /** Compiles one instruction, and says whether the next one follows it. */
    private boolean step() {
        keys = 0;
        pass.graph.line = pass.traces.line(site());
        pass.calls.charge(body);
        useHandlers();
        AbstractInsnNode insn = body.code.get(at);
        if (!body.jumps(at).isEmpty()) {
            return new Branches(this).compile(insn);
        }
        inCall = true;
        boolean reached = pass.reaches(() -> instructions.compile(insn));
        inCall = false;
        return reached && pass.graph.isOpen();
    }

    private void openFor(Body.ForHead head, Cursor cursor) {
        at++; // to the call of hasNext, whose handlers get what finish throws
        Cursor.Opened opened = cursor.open(snapshot(at - 1));
        loops.put(at - 1, opened.rows());
        restore(opened.rows().values());
        jump(head.first());
        pass.resume(opened.exhausted());
        restore(opened.exhausted().values());
        locals[head.variable()] = null;
        useHandlers();
        inCall = true;
        cursor.finish();
        inCall = false;
        jump(head.exit());
    }

    /** Whether the current instruction is the {@code next()} of the {@code for} statement that has that cursor. */
    boolean isNextOfFor() {
        return loops.keySet().stream().map(body::forHead).anyMatch(head -> head != null && head.first() + 1 == at);
    }

    private List<@Nullable Value> snapshot(int target) {
        List<@Nullable Value> values = new ArrayList<>();
        for (int i = 0; i < locals.length; i++) {
            values.add(body.isLive(target, i) || i >= body.node.maxLocals || (constructs && i == 0) ? locals[i] : null);
        }
        values.addAll(stack);
        return values;
    }

    private void restore(List<@Nullable Value> values) {
        Arrays.setAll(locals, values::get);
        stack.clear();
        values.subList(locals.length, values.size()).forEach(value -> stack.add(Objects.requireNonNull(value)));
    }

    /** Ends the current block with a jump to an instruction. */
    void jump(int target) {
        Loop loop = loops.get(target);
        if (loop != null) {
            loop.repeat(snapshot(target));
        } else {
            waiting.computeIfAbsent(target, unused -> new ArrayList<>()).add(pass.suspend(snapshot(target)));
        }
    }

    void leave(Value result) {
        returns.add(pass.suspend(List.of(result)));
    }

    /** Sends what the current instruction throws to its {@code catch} blocks, with the variables as they are now. */
    private void useHandlers() {
        List<Body.Handler> handlers = body.handlers(at);
        if (handlers.isEmpty()) {
            pass.graph.useHandler(outerHandler);
            return;
        }
        List<Object> state = List.of(handlers, new ArrayList<>(Arrays.asList(locals)));
        if (pad == null || !state.equals(padState)) {
            padState = state;
            pad = dispatch(handlers);
        }
        pass.graph.useHandler(pad);
    }

    /** Nothing is certain in a handler, since any instruction of the block may have thrown, half done. */
    private Block dispatch(List<Body.Handler> handlers) {
        Path current = pass.suspend(List.of());
        List<Value> saved = List.copyOf(stack);
        Block handler = pass.graph.newBlock(outerHandler);
        Reg thrown = pass.graph.enterHandler(handler);
        pass.facts = new Facts();
        pass.linkage.restore(pass.traces, thrown);
        stack.clear();
        stack.add(thrown);
        for (Body.Handler candidate : handlers) {
            if (candidate.type() == null) {
                jump(candidate.target());
                break;
            }
            Path other = pass.branch(
                    Opcodes.IFEQ, pass.linkage.isInstance(thrown, ClassFiles.load(body.owner, candidate.type())));
            jump(candidate.target());
            pass.resume(other);
        }
        if (pass.graph.isOpen()) {
            pass.graph.raise(thrown);
        }
        stack.clear();
        stack.addAll(saved);
        pass.resume(current);
        return handler;
    }
}
