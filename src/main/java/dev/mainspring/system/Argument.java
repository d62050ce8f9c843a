package dev.mainspring.system;

import dev.mainspring.world.Query;
import dev.mainspring.world.schema.Term;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a {@link SystemParameterResolver} gives a parameter. */
public final class Argument {

    final Term term;

    /** Asked once for each lane of the system. */
    final Function<SystemLane, @Nullable Object> value;

    Argument(Term term, Function<SystemLane, @Nullable Object> value) {
        this.term = term;
        this.value = value;
    }

    /** The same value for every run. */
    public static Argument of(@Nullable Object value) {
        return new Argument(Term.VALUE, lane -> value);
    }

    /**
     * A value that changes between runs. The getter may be asked several times in a run, and from workers, so work the
     * value out in {@link SystemParameter#beforeEachRun}.
     */
    public static Argument suppliedBy(Supplier<?> getter) {
        return new Argument(Term.SUPPLIED, lane -> getter);
    }

    /**
     * A value that is built around a query. The query's row is the parameter's first type argument, with its filters, as
     * in {@code Nearby<Bird>}. A parallel system has one query, and so one value, for each of its threads. The first is
     * built at once, and the others when they are first needed.
     */
    public static Argument aroundQuery(SystemParameter parameter, Function<Query<?>, ?> wrapper) {
        Argument query = EngineResolvers.query(parameter);
        return perLane(lane -> wrapper.apply((Query<?>) Objects.requireNonNull(query.value.apply(lane))));
    }

    static Argument perLane(Function<SystemLane, @Nullable Object> value) {
        return new Argument(Term.VALUE, value);
    }
}
