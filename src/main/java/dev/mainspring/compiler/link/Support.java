package dev.mainspring.compiler.link;

import dev.mainspring.compiler.plain.Handles;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Array;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What compiled code calls in place of single instructions. */
public final class Support {
    private Support() {}

    static MethodHandle handle(String name) {
        return Handles.find(Support.class, name);
    }

    /** Links each {@code invokedynamic} of a compiled class to a method handle that its loader holds. */
    public static CallSite bootstrap(MethodHandles.Lookup caller, String name, MethodType type, int index) {
        return new ConstantCallSite(((CompiledClass) caller.lookupClass().getClassLoader()).handles.get(index));
    }

    public static boolean isPresent(@Nullable Object value) {
        return value != null;
    }

    public static boolean isZero(int value) {
        return value == 0;
    }

    /** As {@link Float#compare} giving 0, but quicker. */
    public static boolean sameFloat(float one, float other) {
        return Float.floatToRawIntBits(one) == Float.floatToRawIntBits(other)
                || (Float.isNaN(one) && Float.isNaN(other));
    }

    public static boolean sameDouble(double one, double other) {
        return Double.doubleToRawLongBits(one) == Double.doubleToRawLongBits(other)
                || (Double.isNaN(one) && Double.isNaN(other));
    }

    public static boolean sameInt(int one, int other) {
        return one == other;
    }

    public static boolean sameLong(long one, long other) {
        return one == other;
    }

    static Throwable restore(Traces traces, Throwable thrown) {
        return traces.restore(thrown);
    }

    static Throwable nullPointer(Supplier<@Nullable String> message) {
        return new NullPointerException(message.get());
    }

    static Throwable unreachable() {
        return new AssertionError("A call that had to throw has returned");
    }

    static @Nullable Object cast(Class<?> to, Supplier<MethodHandle> realCast, @Nullable Object value)
            throws Throwable {
        return value == null || to.isInstance(value) ? value : realCast.get().invoke(value);
    }

    /** Initialises a class at the moment at which the plain call would, and then takes itself out of the code. */
    static void initialise(Class<?> type, MutableCallSite site) throws ClassNotFoundException {
        Class.forName(type.getName(), true, type.getClassLoader());
        site.setTarget(MethodHandles.empty(site.type()));
    }

    static Object newArrays(Class<?> element, int[] lengths) {
        return Array.newInstance(element, lengths);
    }
}
