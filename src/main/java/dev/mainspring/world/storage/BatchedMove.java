package dev.mainspring.world.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows that leave a table by one edge, one after another, as a system's commands mostly do. Each entity's slot changes at
 * once. The columns follow together when anything else touches the world, and end up just as if each row had moved by
 * itself, so nothing depends on when that is.
 */
public final class BatchedMove {
    /** So many rows take an edge singly before the rest are gathered. */
    public static final int STREAK = 8;

    private static final int GONE = -1;

    private final Slots slots;

    /** The edge that further rows may {@link #join}. */
    @Nullable
    Edge open;

    private int lastSource;
    private int lastTarget;
    private int streak;

    /** The rows that have joined. They still lie in the source, and count towards its size alone. */
    private int[] rows = new int[16];

    private int count;
    private int peak;

    /** The target's row for the first of them, and how many fit both there and in {@link #rows}. */
    private int firstPlace;

    private int room;
    private int[] places = {};
    private int[] occupants = {};

    BatchedMove(Slots slots) {
        this.slots = slots;
    }

    /** Moves a row by itself, and opens the edge if that makes a streak. */
    void moveAlone(Edge edge, int row) {
        edge.source.moveOut(row, edge);
        streak = edge.source.id == lastSource && edge.targetId == lastTarget ? streak + 1 : 1;
        lastSource = edge.source.id;
        lastTarget = edge.targetId;
        if (streak == STREAK) {
            open = edge;
            firstPlace = edge.target == null ? 0 : edge.target.size;
            measureRoom(edge);
        }
    }

    /**
     * Takes an entity along the open edge: changes its slot, or frees that if the edge leads out of the world.
     *
     * @return its row in the source; -1 if it is not there, or if the batch is full
     */
    int join(Edge edge, long id) {
        long slot = Slots.peek(slots.array(), id);
        if (!Slots.isIn(slot, id, edge.sourceId) || count == room) {
            return -1;
        }
        int joined = count;
        int row = Slots.row(slot);
        rows[joined] = row;
        count = joined + 1;
        if (edge.target == null) {
            slots.free((int) id);
        } else {
            slots.place(id, edge.targetId, firstPlace + joined);
        }
        return row;
    }

    /**
     * The same for a run of commands, up to the first whose entity is not in the source. Returns how many joined.
     *
     * @param ids has an id every {@code width} words from {@code at} on
     */
    int joinAll(Edge edge, long[] ids, int at, int width, int limit) {
        if (Slots.table(slots.find(ids[at])) != edge.sourceId) {
            return 0;
        }
        int most = Math.min(limit, edge.source.size - count);
        if (count + most > room) {
            makeRoom(edge, most);
        }
        int joined = edge.target == null
                ? slots.freeAll(ids, at, most, edge.sourceId, rows, count)
                : slots.moveAll(ids, at, width, most, edge, nextPlace(), rows, count);
        count += joined;
        return joined;
    }

    /** Whether it was open and full, and now has room. */
    boolean makeRoom() {
        Edge edge = open;
        if (edge == null || count < room) {
            return false;
        }
        makeRoom(edge, 1);
        return true;
    }

    private void makeRoom(Edge edge, int more) {
        if (count + more > rows.length) {
            rows = Arrays.copyOf(rows, Math.max(count + more, Capacity.grown(rows.length)));
        }
        if (edge.target != null) {
            edge.target.reserve(count + more);
        }
        measureRoom(edge);
    }

    private void measureRoom(Edge edge) {
        room = edge.target == null ? rows.length : Math.min(rows.length, edge.target.entities.length - firstPlace);
    }

    /** The target's row for the next one to join. */
    int nextPlace() {
        return firstPlace + count;
    }

    /** Gives back the memory that it has not needed since the last trim. It must have finished. */
    void trim() {
        if (Capacity.shrunk(rows.length, peak) < rows.length) {
            rows = new int[peak];
            places = new int[0];
            occupants = places;
        }
        peak = 0;
    }

    public void finish() {
        Edge edge = open;
        if (edge != null) {
            finish(edge);
        }
    }

    private void finish(Edge edge) {
        open = null;
        streak = 0;
        if (count == 0) {
            return;
        }
        if (places.length < count) {
            places = new int[rows.length];
            occupants = new int[rows.length];
        }
        peak = Math.max(peak, count);
        Table source = edge.source;
        if (edge.target != null) {
            carry(edge, edge.target);
        }
        int kept = source.size - count;
        if (kept > 0) {
            fillHoles(source, kept);
        }
        source.truncate(kept);
        count = 0;
    }

    private void carry(Edge edge, Table target) {
        int inOrder = 1;
        while (inOrder < count && rows[inOrder] == rows[0] + inOrder) {
            inOrder++;
        }
        System.arraycopy(edge.source.entities, rows[0], target.entities, firstPlace, inOrder);
        for (int i = inOrder; i < count; i++) {
            places[i] = firstPlace + i;
            target.entities[firstPlace + i] = edge.source.entities[rows[i]];
        }
        for (int i = 0; i < edge.twins.length; i++) {
            Store twin = edge.twins[i];
            if (twin != null) {
                edge.source.stores[i].copyRange(rows[0], twin, firstPlace, inOrder);
                edge.source.stores[i].copyRows(rows, twin, places, inOrder, count);
            }
        }
        target.size += count;
    }

    /** Plays the removals through on row numbers alone. Only the rows from {@code kept} on ever fill a hole. */
    private void fillHoles(Table table, int kept) {
        for (int i = 0; i < count; i++) {
            places[i] = kept + i;
            occupants[i] = i;
        }
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            int hole = row < kept ? row : places[row - kept];
            int filler = occupants[count - 1 - i];
            places[filler] = hole;
            if (hole >= kept) {
                occupants[hole - kept] = filler;
            }
            if (row >= kept) {
                places[row - kept] = GONE;
            }
        }
        int fillers = 0;
        for (int i = 0; i < count; i++) {
            int place = places[i];
            if (place != GONE) {
                int index = table.entities[kept + i];
                table.entities[place] = index;
                slots.place(index, table.id, place);
                rows[fillers] = kept + i;
                places[fillers++] = place;
            }
        }
        for (Store store : table.stores) {
            store.copyRows(rows, store, places, 0, fillers);
        }
    }
}
