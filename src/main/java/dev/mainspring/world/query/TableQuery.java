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
import org.jspecify.annotations.Nullable;

/** A {@link Query} over a selection, for one thread at a time. Each plan has a subclass, which has its own iterator. */
@SuppressWarnings("NullAway.Init") // generated subclasses have no constructor arguments: see of
public abstract class TableQuery<R> implements Query<R> {

    public Selection selection;
    Rows rows;
    private Guard guard;
    private CommandQueue commands;
    private boolean writes;
    private boolean onWorker;

    /** For rows handed out outside a loop. */
    private BorrowScope loose;

    private @Nullable RowLoop single;

    // For iterators: the matches that had rows at that version of the world, how many, and their rows.
    Match[] occupied = {};
    private long occupiedAt = -1;
    private int occupiedSize;
    private int occupiedRows;

    /**
     * @param onWorker whether a parallel system uses it, for which the owner of the world keeps a loop open
     */
    public static TableQuery<?> of(Selection selection, CommandQueue commands, boolean onWorker) {
        TableQuery<?> query = selection.plan.newQuery();
        query.selection = selection;
        query.onWorker = onWorker;
        query.rows = new Rows(selection);
        query.guard = selection.world.guard;
        query.commands = commands;
        query.writes = !selection.plan.signature().writes().isEmpty();
        query.loose = query.rows.newScope();
        return query;
    }

    protected abstract RowIterator newIterator();

    public Rows rows() {
        return rows;
    }

    @Override
    public void forEach(Consumer<? super R> action) {
        if (onWorker) {
            rows.run(action);
            return;
        }
        access();
        commands.openLoop();
        try {
            rows.run(action);
        } finally {
            guard.closeLoop();
        }
        commands.applyDue();
    }

    @Override
    public Iterator<R> iterator() {
        return over(openLoop());
    }

    private Walk openLoop() {
        Walk walk = open(rows.newScope(), true);
        if (!onWorker) {
            guard.iterators++;
            guard.unsettled = true;
        }
        return walk;
    }

    /** As a walk begins: brings {@link #occupied} up to date, and returns its size. */
    int findOccupied() {
        if (occupiedAt != guard.version) {
            occupiedAt = guard.version;
            occupiedRows = selection.rows();
            occupiedSize = 0;
            occupied = occupied.length < selection.size ? new Match[selection.matches.length] : occupied;
            for (int i = 0; i < selection.size; i++) {
                if (selection.matches[i].table.size > 0) {
                    occupied[occupiedSize++] = selection.matches[i];
                }
            }
        }
        rows.addVisited(selection.watch == null ? occupiedRows : 0);
        return occupiedSize;
    }

    void exhausted() {
        if (!onWorker) {
            guard.iterators--;
            commands.applyDue();
        }
    }

    private Walk open(BorrowScope scope, boolean isLoop) {
        access();
        return new Walk(this, scope, isLoop);
    }

    @SuppressWarnings("unchecked")
    private Iterator<R> over(Walk walk) {
        BorrowScope scope = walk.scope;
        RowIterator iterator = newIterator();
        iterator.walk = walk;
        iterator.scope = scope;
        iterator.ticket = walk.ticket;
        return (Iterator<R>) iterator;
    }

    @Override
    public Spliterator<R> spliterator() {
        return Spliterators.spliteratorUnknownSize(over(open(loose, false)), Spliterator.ORDERED | Spliterator.NONNULL);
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
        return selection.count();
    }

    @Override
    public boolean isEmpty() {
        return count() == 0;
    }

    @Override
    public boolean contains(Entity entity) {
        read();
        return selection.find(selection.world.slots.find(entity.id())) != null;
    }

    @Override
    public R get(Entity entity) {
        R row = rowOf(entity);
        if (row == null) {
            throw noRow(entity);
        }
        return row;
    }

    @Override
    public Optional<R> find(Entity entity) {
        return Optional.ofNullable(rowOf(entity));
    }

    private @Nullable R rowOf(Entity entity) {
        access();
        long slot = selection.world.slots.find(entity.id());
        Match match = selection.find(slot);
        return match == null ? null : build(match, Slots.row(slot));
    }

    @SuppressWarnings("unchecked")
    private R build(Match match, int row) {
        if (single == null) {
            single = selection.plan.single();
        }
        return (R) single.row(match.table, match.stores, row, loose);
    }

    @Override
    public R single() {
        access();
        int count = selection.count();
        if (count != 1) {
            throw new IllegalStateException(
                    "%s has %d rows, and single() needs exactly one. Check count() first, or loop over the query"
                            .formatted(selection.plan.name, count));
        }
        for (int i = 0; ; i++) {
            Match match = selection.matches[i];
            int row = selection.watch == null ? 0 : match.nextPassing(selection.watch, 0, match.table.size);
            if (row < match.table.size) {
                return build(match, row);
            }
        }
    }

    private void read() {
        if (!onWorker) {
            guard.read();
        }
    }

    private void access() {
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
