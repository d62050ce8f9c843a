package dev.mainspring.compiler.plain;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Converts between the value of a primitive column and the word that holds it in a command. */
public final class Words {
    private static final Type FLOAT = Type.getType(Float.class);
    private static final Type DOUBLE = Type.getType(Double.class);

    private Words() {}

    /** Converts the value on the stack to a long. */
    public static void pack(InstructionAdapter code, Type type) {
        if (type.getSort() == Type.DOUBLE) {
            code.invokestatic(DOUBLE.getInternalName(), "doubleToRawLongBits", "(D)J", false);
        } else if (type.getSort() != Type.LONG) {
            if (type.getSort() == Type.FLOAT) {
                code.invokestatic(FLOAT.getInternalName(), "floatToRawIntBits", "(F)I", false);
            }
            code.visitInsn(Opcodes.I2L);
        }
    }

    static void unpack(InstructionAdapter code, Class<?> type) {
        if (type == double.class) {
            code.invokestatic(DOUBLE.getInternalName(), "longBitsToDouble", "(J)D", false);
        } else if (type != long.class) {
            code.visitInsn(Opcodes.L2I);
            if (type == float.class) {
                code.invokestatic(FLOAT.getInternalName(), "intBitsToFloat", "(I)F", false);
            }
        }
    }
}
