package dev.mainspring.world.query;

import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Guard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's loops over a selection. They may nest. */
public final class Rows {
    /** Past this many loops that were left early, their scopes are left to the garbage collector. */
    private static final int MAX_POOLED = 1 << 16;

    private static final Match[] NONE = {};

    public final Selection selection;
    private final Guard guard;

    /** For {@link Mut}s that stay valid until the system returns or the world's structure changes. */
    public final BorrowScope loose;

    // The matches that had rows at that version of the world, how many they are, and how many rows they have.
    public Match[] occupied = NONE;
    private long occupiedAt = -1;
    private int occupiedSize;
    public int occupiedRows;

    /** Among those. */
    public @Nullable Match first;

    public @Nullable Match largest;

    /** Those before {@link #borrowed} belong to loops that are open, or were left early, at this version. */
    private final List<BorrowScope> scopes = new ArrayList<>();

    private int borrowed;

    /** For the plain loops that are open, and then for the loops of a compiled system. */
    private Walk[] plainWalks = {};

    private Walk[] compiledWalks = {};
    private int depth;

    private long visited;

    private @Nullable Entity failed;

    public Rows(Selection selection) {
        this.selection = selection;
        guard = selection.world.guard;
        loose = new BorrowScope(guard, selection.writer);
    }

    /**
     * Calls the plan's target for a range of the rows. The caller has opened a loop, so the structure stands still.
     *
     * @param input a system's array of arguments, or the consumer of a query's rows
     */
    public void run(Object input, int from, int to) {
        plainWalks = depth < plainWalks.length ? plainWalks : longer(plainWalks, depth);
        Walk walk = plainWalks[depth++];
        walk.begin(from, to);
        BorrowScope scope = borrow();
        RowLoop loop = null;
        long absent = 0;
        try {
            for (Match match = walk.advance(); match != null; match = walk.advance()) {
                if (loop == null || absent != match.absent) {
                    absent = match.absent;
                    loop = selection.plan.loop(input.getClass(), absent);
                }
                loop.run(match, walk, scope, input);
            }
        } finally {
            depth--;
            giveBack(scope);
        }
    }

    /** The walk of one loop in a compiled system, by that loop's number. A system never runs inside itself. */
    public Walk walk(int loop) {
        compiledWalks = loop < compiledWalks.length ? compiledWalks : longer(compiledWalks, loop);
        return compiledWalks[loop];
    }

    private Walk[] longer(Walk[] walks, int index) {
        Walk[] more = new Walk[index + 1];
        Arrays.setAll(more, i -> i < walks.length ? walks[i] : new Walk(this));
        return more;
    }

    /** Brings {@link #occupied} up to date, and returns how many of them there are. */
    public int findOccupied() {
        if (occupiedAt != guard.version) {
            recount();
        }
        return occupiedSize;
    }

    private void recount() {
        occupiedAt = guard.version;
        borrowed = 0;
        occupiedRows = 0;
        occupiedSize = 0;
        Match most = null;
        occupied = occupied.length < selection.size ? new Match[selection.matches.length] : occupied;
        for (int i = 0; i < selection.size; i++) {
            Match match = selection.matches[i];
            if (match.table.size > 0) {
                occupiedRows += match.table.size;
                most = match.table.size > Match.sizeOf(most) ? match : most;
                occupied[occupiedSize++] = match;
            }
        }
        first = occupiedSize == 0 ? null : occupied[0];
        largest = most;
    }

    /** A scope for a loop that has begun. If the loop is left early, the scope comes back by itself. */
    public BorrowScope borrow() {
        if (borrowed == MAX_POOLED) {
            return new BorrowScope(guard, selection.writer);
        }
        if (borrowed == scopes.size()) {
            scopes.add(new BorrowScope(guard, selection.writer));
        }
        return scopes.get(borrowed++);
    }

    /** Ends the scope of a loop that has ended. */
    public void giveBack(BorrowScope scope) {
        scope.end();
        if (borrowed > 0 && scopes.get(borrowed - 1) == scope) {
            borrowed--;
        }
    }

    public void addVisited(int rows) {
        visited += rows;
    }

    /** Notes that a loop's body threw at this row. */
    public void failedAt(@Nullable Match match, int row) {
        failed = match != null && row < match.table.size ? match.table.entity(row) : null;
    }

    /** How many rows all loops so far have visited. */
    public long visited() {
        return visited;
    }

    /** The entity at which a loop last threw, which is then forgotten. */
    public @Nullable Entity takeFailed() {
        Entity entity = failed;
        failed = null;
        return entity;
    }
}
