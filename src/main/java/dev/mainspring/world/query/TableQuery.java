package dev.mainspring.world.query;

import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Table;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A {@link Query} over a selection, for one thread at a time. Each plan has a generated subclass that builds its rows. */
@SuppressWarnings("NullAway.Init") // generated subclasses have no constructor arguments: see of
public abstract class TableQuery<R> implements Query<R> {
    public Selection selection;
    public Rows rows;
    private Guard guard;
    private Slots slots;
    public CommandQueue commands;
    private boolean writes;
    private boolean onWorker;

    /**
     * @param onWorker whether a parallel system uses it, for which the owner of the world keeps a loop open
     */
    public static TableQuery<?> of(Selection selection, CommandQueue commands, boolean onWorker) {
        TableQuery<?> query = selection.plan.newQuery();
        query.selection = selection;
        query.onWorker = onWorker;
        query.rows = new Rows(selection);
        query.guard = selection.world.guard;
        query.slots = selection.world.slots;
        query.commands = commands;
        query.writes = !selection.plan.signature().writes().isEmpty();
        return query;
    }

    protected abstract R build(Match match, int row, BorrowScope scope);

    @Override
    public void forEach(Consumer<? super R> action) {
        if (onWorker) {
            rows.run(action, 0, Integer.MAX_VALUE);
            return;
        }
        access();
        guard.openLoop();
        try {
            rows.run(action, 0, Integer.MAX_VALUE);
        } finally {
            guard.closeLoop();
        }
        commands.applyDue();
    }

    @Override
    public Iterator<R> iterator() {
        access();
        if (!onWorker) {
            guard.iterators++;
            guard.unsettled = true;
        }
        return new RowIterator<>(this, true);
    }

    void exhausted() {
        if (!onWorker) {
            guard.iterators--;
            commands.applyDue();
        }
    }

    @Override
    public Spliterator<R> spliterator() {
        access();
        return Spliterators.spliteratorUnknownSize(
                new RowIterator<>(this, false), Spliterator.ORDERED | Spliterator.NONNULL);
    }

    @Override
    public Stream<R> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    @Override
    public List<R> sorted(Comparator<? super R> order) {
        return stream().sorted(order).toList();
    }

    @Override
    public int count() {
        read();
        if (selection.watch != null) {
            return selection.countPassing(selection.watch);
        }
        int unused = rows.findOccupied();
        return rows.occupiedRows;
    }

    @Override
    public boolean isEmpty() {
        return count() == 0;
    }

    @Override
    public boolean contains(Entity entity) {
        read();
        return selection.find(slots.find(entity.id())) != null;
    }

    @Override
    public R get(Entity entity) {
        access();
        long id = entity.id();
        long slot = slots.find(id);
        Match match = selection.find(slot);
        if (match == null) {
            throw noRow(Entity.of(id));
        }
        return build(match, Slots.row(slot), rows.loose);
    }

    @Override
    public Optional<R> find(Entity entity) {
        access();
        long slot = slots.find(entity.id());
        Match match = selection.find(slot);
        return match == null ? Optional.empty() : Optional.of(build(match, Slots.row(slot), rows.loose));
    }

    @Override
    public R single() {
        access();
        int count = count();
        if (count != 1) {
            throw new IllegalStateException(
                    "%s has %d rows, and single() needs exactly one. Check count() first, or loop over the query"
                            .formatted(selection.plan.name, count));
        }
        for (int i = 0; ; i++) {
            Match match = selection.matches[i];
            int row = selection.watch == null ? 0 : match.nextPassing(selection.watch, 0, match.table.size);
            if (row < match.table.size) {
                return build(match, row, rows.loose);
            }
        }
    }

    /** Throws unless this thread may read the rows, and brings the tables up to date. */
    public final void read() {
        if (!onWorker) {
            guard.read();
        }
    }

    /** The same before rows are handed out, which may be written. */
    public final void access() {
        if (writes && !onWorker) {
            guard.write();
            guard.unsettled = true;
        } else {
            read();
        }
    }

    private NoSuchElementException noRow(Entity entity) {
        long slot = selection.world.slots.find(entity.id());
        if (!Slots.isAlive(slot)) {
            return new NoSuchElementException(selection.world.slots.whyDead(entity));
        }
        Table table = selection.world.archetypes.at(slot);
        ComponentType type = selection.mismatch(table);
        String why = type == null
                ? "it has not been added or changed since the system's last run"
                : (table.store(type) == null ? "it has no " : "it has the excluded ") + type.simpleName();
        return new NoSuchElementException(entity + " is not in " + selection.plan.name + ": " + why);
    }
}
