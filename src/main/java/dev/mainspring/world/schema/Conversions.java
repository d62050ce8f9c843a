package dev.mainspring.world.schema;

import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The classes that users have given a plain form. Any thread may call it. */
public final class Conversions {

    /**
     * @param plainType the declared type of the plain form
     */
    public record Conversion(
            Class<?> type, Type plainType, UnaryOperator<Object> encode, UnaryOperator<Object> decode) {}

    public static final Conversions NONE = new Conversions(List::of);

    private final Supplier<List<Conversion>> source;
    private volatile @Nullable List<Conversion> known;

    /**
     * @param source is asked at the first use, when the application's beans exist
     */
    public Conversions(Supplier<List<Conversion>> source) {
        this.source = source;
    }

    /** Throws what the source throws for a mistake. */
    public void check() {
        List<Conversion> unused = all();
    }

    public List<Conversion> all() {
        List<Conversion> all = known;
        if (all == null) {
            all = source.get();
            known = all;
        }
        return all;
    }

    /** The conversion for a class or, failing that, for its nearest supertype that has one. */
    public @Nullable Conversion find(Class<?> type) {
        Conversion nearest = null;
        for (Conversion conversion : all()) {
            if (conversion.type.isAssignableFrom(type)
                    && (nearest == null || nearest.type.isAssignableFrom(conversion.type))) {
                nearest = conversion;
            }
        }
        return nearest;
    }
}
