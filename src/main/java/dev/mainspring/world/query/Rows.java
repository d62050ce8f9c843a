package dev.mainspring.world.query;

import dev.mainspring.world.Entity;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Table;
import dev.mainspring.world.storage.Watch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs a linked loop over a selection. One thread uses it at a time, and loops over it may nest. */
public final class Rows {

    private final Selection selection;
    private BorrowScope[] scopes = {};
    private int depth;
    private long visited;
    private @Nullable Entity failed;

    public Rows(Selection selection) {
        this.selection = selection;
    }

    /** Visits every row. The caller has opened a loop, so the structure stands still. */
    public void run(Object input) {
        run(input, 0, Integer.MAX_VALUE);
    }

    /** Visits a range of the rows of all matching tables, as if laid end to end. */
    public void run(Object input, int from, int to) {
        BorrowScope scope = depth < scopes.length ? scopes[depth] : deeper();
        depth++;
        Match[] matches = selection.matches;
        RowLoop loop = null;
        long absent = 0;
        int at = 0;
        try {
            for (int size = selection.size; at < size && to > 0; at++) {
                Match match = matches[at];
                int rows = match.table.size;
                if (rows > 0 && from < rows) {
                    if (loop == null || absent != match.absent) {
                        absent = match.absent;
                        loop = selection.plan.loop(input.getClass(), absent);
                    }
                    visit(loop, match, Math.max(from, 0), Math.min(to, rows), scope, input);
                }
                from -= rows;
                to -= rows;
            }
        } catch (Throwable e) {
            Table table = matches[at].table;
            failed = scope.failedRow < table.size ? table.entity(scope.failedRow) : null;
            throw e;
        } finally {
            depth--;
            scope.end();
        }
    }

    private void visit(RowLoop loop, Match match, int from, int to, BorrowScope scope, Object input) {
        Watch watch = selection.watch;
        if (watch == null) {
            visited += to - from;
            loop.run(match.table, match.stores, from, to, scope, input);
        } else if (match.mayPass(watch)) {
            int start = match.nextPassing(watch, from, to);
            while (start < to) {
                int end = match.nextFailing(watch, start, to);
                visited += end - start;
                loop.run(match.table, match.stores, start, end, scope, input);
                start = match.nextPassing(watch, end, to);
            }
        }
    }

    private BorrowScope deeper() {
        scopes = Arrays.copyOf(scopes, depth + 1);
        scopes[depth] = newScope();
        return scopes[depth];
    }

    BorrowScope newScope() {
        return new BorrowScope(selection.world.guard, selection.writer);
    }

    void addVisited(int rows) {
        visited += rows;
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
