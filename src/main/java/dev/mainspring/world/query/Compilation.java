package dev.mainspring.world.query;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler made of a system.
 *
 * @param code null if the system's method is called as it is
 * @param notes why it is not compiled or, if it is, where and why it still builds a record
 * @param usable whether the code may run at this moment: not while a test mocks a class that it has inlined
 */
public record Compilation(@Nullable SystemCode code, List<String> notes, BooleanSupplier usable) {
    public static final BooleanSupplier ALWAYS = () -> true;

    public static Compilation refused(String reason) {
        return new Compilation(null, List.of(reason), ALWAYS);
    }
}
