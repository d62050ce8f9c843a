package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A call that is about to be compiled.
 *
 * @param from the class whose code makes it
 * @param type without the receiver
 * @param arguments with the receiver first, unless it is static or a constructor
 */
public record Call(int opcode, Class<?> from, Class<?> owner, String name, MethodType type, List<Value> arguments) {
    boolean constructs() {
        return name.equals("<init>");
    }

    /** {@link Value#NONE} if it has none. */
    public Value receiver() {
        return opcode == Opcodes.INVOKESTATIC || constructs() ? Value.NONE : arguments.get(0);
    }

    /** What is known about the receiver, if it is real. */
    public @Nullable Object meaning() {
        return receiver() instanceof Reg reg ? reg.meaning : null;
    }

    @Override
    public String toString() {
        return constructs() ? "new " + owner.getSimpleName() : owner.getSimpleName() + "." + name;
    }
}
