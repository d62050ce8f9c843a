package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object that is kept as its parts. It is built only where it escapes, and then once. */
public final class Virtual implements Value {
    public final Kind kind;
    public final List<Value> parts;

    /** An int that is zero where the reference is null. */
    public final Reg present;

    /** Holds the real object at run time, or null until that is needed. */
    final Reg box;

    /** Its place in the order of creation. */
    final int serial;

    /** Whether it was read from a real object, which {@link #box} then is. */
    boolean isOpened;

    /** Whether anything can see its identity. */
    boolean isObserved;

    /** The objects that it becomes where branches join. */
    final Set<Virtual> successors = new HashSet<>();

    /** A hint to learn if it is built, or joined with another value. */
    public @Nullable Object hintIfKept;

    Virtual(Kind kind, List<Value> parts, Reg present, Reg box, int serial) {
        this.kind = kind;
        this.parts = parts;
        this.present = present;
        this.box = box;
        this.serial = serial;
    }

    /** A part that is a register, of an object that is not null. */
    public Reg reg(int part) {
        return (Reg) parts.get(part);
    }
}
