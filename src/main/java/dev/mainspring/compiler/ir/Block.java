package dev.mainspring.compiler.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Steps that run one after another, and the jump that ends them. */
public final class Block {
    final List<Op> ops = new ArrayList<>();

    /** Where an exception goes. */
    final @Nullable Block handler;

    /** In a handler, the register that gets the exception. */
    @Nullable
    Reg caught;

    /** The opcode that ends it: a jump, a branch, a switch, a return or a throw. */
    int exit = Opcodes.NOP;

    Reg[] exitInputs = {};
    int exitLine;

    /** For a branch, the block if it is taken and then the other. For a switch, the default and then the cases. */
    List<Block> targets = List.of();

    int[] keys = {};

    /** What the user should hear if this block can be part of a run that throws nothing. */
    final List<String> notes = new ArrayList<>();

    boolean isLoopHeader;

    Block(@Nullable Block handler) {
        this.handler = handler;
    }

    boolean reads(Reg reg) {
        return Stream.concat(ops.stream().map(op -> op.inputs), Stream.<Reg[]>of(exitInputs))
                .flatMap(Arrays::stream)
                .anyMatch(input -> input == reg);
    }

    /** Its handler, if it can throw at all. */
    @Nullable
    Block neededHandler() {
        return exit == Opcodes.ATHROW || ops.stream().anyMatch(op -> !op.isPure) ? handler : null;
    }
}
