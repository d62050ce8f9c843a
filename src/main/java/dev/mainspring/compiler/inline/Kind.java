package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class whose objects the compiler can keep as their parts. Equal kinds can meet where branches join. */
public interface Kind {
    Class<?> type();

    List<Class<?>> partTypes();

    /** Adds the code that builds the object. */
    Reg build(Pass pass, List<Value> parts);

    /** Whether {@link #part} works. */
    default boolean canOpen() {
        return false;
    }

    /** Adds the code that reads a part of a real object, or gives its {@link #absent} value for null. */
    default Reg part(Pass pass, Reg object, int index) {
        throw new UnsupportedOperationException();
    }

    /** The constant that each part has where the object is null; null if they have none. */
    default @Nullable Object absent() {
        return null;
    }

    /** False if building gives the same object each time, and gives null by itself where it should. */
    default boolean hasIdentity() {
        return true;
    }
}
