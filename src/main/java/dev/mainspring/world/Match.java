package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table that a shape matches, with the stores that its terms read. */
@Internal
public final class Match {

    public final Table table;
    public final @Nullable Store[] stores;

    /** A bit for each optional term whose component the table lacks. */
    final long absent;

    private final Stamps[] added;
    private final Stamps[] changed;

    Match(Table table, List<Term> terms, Archetypes archetypes) {
        this.table = table;
        stores = new Store[terms.size()];
        long missing = 0;
        for (int i = 0; i < stores.length; i++) {
            if (terms.get(i).isComponent()) {
                stores[i] = table.store(archetypes.type(terms.get(i).component()));
                missing |= stores[i] == null ? 1L << i : 0;
            }
        }
        absent = missing;
        added = stamps(terms, Term::added);
        changed = stamps(terms, Term::changed);
    }

    private Stamps[] stamps(List<Term> terms, Predicate<Term> filter) {
        return IntStream.range(0, terms.size())
                .filter(i -> filter.test(terms.get(i)))
                .mapToObj(i -> Objects.requireNonNull(stores[i]).stamps)
                .toArray(Stamps[]::new);
    }

    /** False if no row can pass the change filters, which is known without looking at any. */
    boolean mayPass(Watch watch) {
        for (Stamps stamps : added) {
            if (!watch.maySee(stamps.lastAdded)) {
                return false;
            }
        }
        for (Stamps stamps : changed) {
            if (!watch.maySee(stamps.lastChanged)) {
                return false;
            }
        }
        return true;
    }

    boolean passes(Watch watch, int row) {
        for (Stamps stamps : added) {
            if (!watch.sees(stamps.added[row])) {
                return false;
            }
        }
        for (Stamps stamps : changed) {
            if (!watch.sees(stamps.changed[row])) {
                return false;
            }
        }
        return true;
    }

    /** The first row from {@code row} on that passes the change filters, or {@code to}. */
    int nextPassing(Watch watch, int row, int to) {
        long[] first = added.length > 0 ? added[0].added : changed[0].changed;
        while (row < to && !(watch.maySee(first[row]) && passes(watch, row))) {
            row++;
        }
        return row;
    }

    /** The first row from {@code row} on that fails the change filters, or {@code to}. */
    int nextFailing(Watch watch, int row, int to) {
        while (row < to && passes(watch, row)) {
            row++;
        }
        return row;
    }
}
