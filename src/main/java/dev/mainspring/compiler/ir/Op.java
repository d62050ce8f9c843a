package dev.mainspring.compiler.ir;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;

/**
 * One step: it pushes its inputs, runs its code, and pops its outputs. With no code it is a move of several registers at once.
 */
final class Op {
    Reg[] inputs;
    Reg[] outputs;
    final @Nullable Consumer<MethodVisitor> code;

    /** Whether it neither throws nor has an effect, so that it can go if nothing reads its outputs. */
    final boolean isPure;

    final int line;

    /** See {@link Graph#deferLast}. */
    boolean isDeferred;

    Op(Reg[] inputs, Reg[] outputs, @Nullable Consumer<MethodVisitor> code, boolean isPure, int line) {
        this.inputs = inputs;
        this.outputs = outputs;
        this.code = code;
        this.isPure = isPure;
        this.line = line;
    }
}
