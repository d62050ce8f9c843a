package dev.mainspring.world.query;

import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import dev.mainspring.world.storage.Watch;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table that a signature matches, with the stores that its terms read. */
public final class Match {

    public final Table table;
    final int tableId;
    public final @Nullable Store[] stores;

    /** A bit for each optional term whose component the table lacks. */
    final long absent;

    private final ChangeMarks[] added;
    private final ChangeMarks[] changed;

    Match(Table table, List<Term> terms, Archetypes archetypes) {
        this.table = table;
        tableId = table.id;
        stores = new Store[terms.size()];
        long missing = 0;
        for (int i = 0; i < stores.length; i++) {
            if (terms.get(i).isComponent()) {
                stores[i] = table.store(archetypes.type(terms.get(i).component()));
                missing |= stores[i] == null ? 1L << i : 0;
            }
        }
        absent = missing;
        added = marks(terms, Term::added);
        changed = marks(terms, Term::changed);
    }

    private ChangeMarks[] marks(List<Term> terms, Predicate<Term> filter) {
        return IntStream.range(0, terms.size())
                .filter(i -> filter.test(terms.get(i)))
                .mapToObj(i -> Objects.requireNonNull(stores[i]).marks)
                .toArray(ChangeMarks[]::new);
    }

    // For compiled code, which loads a table's arrays before it knows that there is a table, or that it has a
    // component.

    public static int tableIdOf(@Nullable Match match) {
        return match == null ? -1 : match.tableId;
    }

    public static int sizeOf(@Nullable Match match) {
        return match == null ? 0 : match.table.size;
    }

    public static int @Nullable [] entitiesOf(@Nullable Match match) {
        return match == null ? null : match.table.entities;
    }

    public static @Nullable Store storeOf(@Nullable Match match, int term) {
        return match == null ? null : match.stores[term];
    }

    public static @Nullable Object columnOf(@Nullable Store store, int column) {
        return store == null ? null : store.arrays[column];
    }

    public static @Nullable ChangeMarks marksOf(@Nullable Store store) {
        return store == null ? null : store.marks;
    }

    /** False if no row can pass the change filters, which is known without looking at any. */
    boolean mayPass(Watch watch) {
        for (ChangeMarks marks : added) {
            if (!watch.maySee(marks.lastAdded)) {
                return false;
            }
        }
        for (ChangeMarks marks : changed) {
            if (!watch.maySee(marks.lastChanged)) {
                return false;
            }
        }
        return true;
    }

    boolean passes(Watch watch, int row) {
        for (ChangeMarks marks : added) {
            if (!watch.sees(marks.added[row])) {
                return false;
            }
        }
        for (ChangeMarks marks : changed) {
            if (!watch.sees(marks.changed[row])) {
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
