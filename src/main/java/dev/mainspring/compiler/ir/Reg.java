package dev.mainspring.compiler.ir;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A constant, or a register that holds a primitive or a real reference at run time. */
public final class Reg implements Value {
    public static final Type OBJECT = Type.getType(Object.class);

    /** Int, long, float, double or {@link #OBJECT}. */
    public final Type type;

    public final boolean isConstant;

    /** A number or a string; null for the null constant. */
    public final @Nullable Object constant;

    /** A class of which the reference is an instance, unless it is null. */
    public Class<?> known = Object.class;

    /** What the JVM's verifier knows about it. Most references are erased to {@code Object}. */
    public Class<?> verified = Object.class;

    public boolean nonNull;

    /** What else is known about the reference, such as which query it is. */
    public @Nullable Object meaning;

    Reg(Type type, boolean isConstant, @Nullable Object constant) {
        this.type = type;
        this.isConstant = isConstant;
        this.constant = constant;
    }

    /** The type of a register for values of that class. */
    public static Type typeOf(Class<?> type) {
        if (!type.isPrimitive()) {
            return OBJECT;
        }
        return Type.getType(type).getSort() <= Type.INT && type != void.class ? Type.INT_TYPE : Type.getType(type);
    }

    public boolean isNull() {
        return isConstant && constant == null;
    }

    /** Whether it is an int constant other than zero. */
    public boolean isTrue() {
        return constant instanceof Integer number && number != 0;
    }
}
