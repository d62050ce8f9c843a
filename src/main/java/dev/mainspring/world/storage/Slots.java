package dev.mainspring.world.storage;

import dev.mainspring.world.Entity;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where each entity is. A slot is one long of generation, table and row, so finding an entity costs one cache miss.
 * Free slots form a list through their row bits. A slot whose generations run out is retired, never reused.
 */
public final class Slots {

    static final int MAX_ENTITIES = (1 << 26) - 1;
    public static final int MAX_TABLES = 1 << 18;

    /** Table ids start here. The two below stand for a free slot and one that a waiting command will fill. */
    public static final int FIRST_TABLE = 2;

    private static final int FREE = 0;
    private static final int RESERVED = 1;
    private static final int RETIRED = (1 << 20) - 1;
    private static final int END = MAX_ENTITIES;

    private long[] slots = new long[16];
    private int used;
    private int firstFree = END;

    static int generation(long slot) {
        return (int) (slot >>> 44);
    }

    public static int table(long slot) {
        return (int) (slot >>> 26) & (MAX_TABLES - 1);
    }

    public static int row(long slot) {
        return (int) slot & MAX_ENTITIES;
    }

    public static boolean isAlive(long slot) {
        return table(slot) >= FIRST_TABLE;
    }

    public static boolean isReserved(long slot) {
        return table(slot) == RESERVED;
    }

    private static long id(int index, int generation) {
        return (long) generation << 32 | index;
    }

    private static long pack(int generation, int table, int row) {
        return (long) generation << 44 | (long) table << 26 | row;
    }

    /** The entity's slot, or a free one if the id is stale. */
    public long find(long id) {
        return findIn(slots, id);
    }

    /** The same, in what {@link #array} gave. */
    public static long findIn(long[] all, long id) {
        long slot = peek(all, id);
        return slot >>> 44 == id >>> 32 ? slot : FREE;
    }

    /** The slot at the id's index, which may hold another entity. */
    public static long peek(long[] all, long id) {
        int index = (int) id;
        return index < 0 || index >= all.length ? FREE : all[index];
    }

    /** Whether the slot holds that entity, in that table: one comparison for both. */
    public static boolean isIn(long slot, long id, int table) {
        return slot >>> 26 == (id >>> 32 << 18 | table);
    }

    /** For compiled loops. It is right about every live entity until the world's structure changes. */
    public long[] array() {
        return slots;
    }

    /** The id of a table's row, from what {@link #array} gave. */
    public static long idOfRow(long[] all, int[] entities, int row) {
        int index = entities[row];
        return id(index, generation(all[index]));
    }

    /** For {@link BatchedMove#joinAll}: moves entities to consecutive rows of the target, and lists their old rows. */
    int moveAll(long[] ids, int at, int width, int limit, Edge edge, int place, int[] rows, int listed) {
        long[] all = slots;
        int source = edge.sourceId;
        int target = edge.targetId;
        int i = 0;
        for (; i < limit; i++, at += width) {
            long id = ids[at];
            long slot = peek(all, id);
            if (!isIn(slot, id, source)) {
                break;
            }
            all[(int) id] = pack(generation(slot), target, place + i);
            rows[listed + i] = row(slot);
        }
        return i;
    }

    /** The same for entities that are despawned. */
    int freeAll(long[] ids, int at, int limit, int source, int[] rows, int listed) {
        int i = 0;
        for (; i < limit; i++) {
            long id = ids[at + i];
            long slot = find(id);
            if (table(slot) != source) {
                break;
            }
            free((int) id);
            rows[listed + i] = row(slot);
        }
        return i;
    }

    /** After a restore to a smaller world. Other free slots must stay, since they hold their next generation. */
    void trim() {
        if (slots.length > 2 * Capacity.grown(used)) {
            slots = Arrays.copyOf(slots, used);
        }
    }

    long at(int index) {
        return slots[index];
    }

    public long id(int index) {
        return id(index, generation(slots[index]));
    }

    /** Takes a slot for an entity that is not in a table yet. The note can be read back as the slot's row. */
    public long reserve(int note) {
        return take(RESERVED, note & MAX_ENTITIES);
    }

    /** Gives a slot to a new entity, and returns its id. */
    long take(int table, int row) {
        int index = firstFree;
        int generation = 1;
        if (index == END) {
            index = append();
        } else {
            firstFree = row(slots[index]);
            generation = generation(slots[index]);
        }
        slots[index] = pack(generation, table, row);
        return id(index, generation);
    }

    /** The ids that the next calls of {@link #reserve} will give. */
    public long[] upcoming(int count) {
        long[] ids = new long[count];
        for (int i = 0, free = firstFree, fresh = used; i < count; i++) {
            ids[i] = free == END ? id(fresh++, 1) : id(free);
            free = free == END ? END : row(slots[free]);
        }
        return ids;
    }

    private int append() {
        if (used == MAX_ENTITIES) {
            throw new IllegalStateException("The world is full: it holds " + MAX_ENTITIES + " entities at the most");
        }
        if (used == slots.length) {
            slots = Arrays.copyOf(slots, Capacity.grown(used));
        }
        return used++;
    }

    public void place(int index, int table, int row) {
        slots[index] = pack(generation(slots[index]), table, row);
    }

    void place(long id, int table, int row) {
        slots[(int) id] = pack((int) (id >>> 32), table, row);
    }

    public void free(int index) {
        int next = generation(slots[index]) + 1;
        if (next == RETIRED) {
            slots[index] = pack(RETIRED, FREE, END);
        } else {
            slots[index] = pack(next, FREE, firstFree);
            firstFree = index;
        }
    }

    public String whyDead(Entity entity) {
        long slot = entity.index() >= 0 && entity.index() < used ? slots[entity.index()] : FREE;
        int later = generation(slot) - entity.generation();
        if (later == 0 && isReserved(slot)) {
            return entity + " is not alive yet: the command that spawns it is still waiting";
        }
        if (later <= 0 || entity.generation() <= 0) {
            return entity + " was never spawned in this world";
        }
        if (table(slot) != FREE) {
            return entity + " is stale: its slot was reused, and now holds " + Entity.of(id(entity.index()));
        }
        return entity + (later == 1 ? " was despawned" : " is stale: it was despawned, and its slot reused since");
    }

    /** A copy in which reserved slots are free, since the commands that would fill them are not copied. */
    public Slots copy(boolean anyReserved) {
        Slots copy = new Slots();
        copy.slots = Arrays.copyOf(slots, used);
        copy.used = used;
        copy.firstFree = firstFree;
        for (int index = 0; anyReserved && index < used; index++) {
            if (isReserved(slots[index])) {
                copy.free(index);
            }
        }
        return copy;
    }

    /** Each slot's generation, or 0 if it is retired. */
    public int[] generations() {
        int[] generations = new int[used];
        for (int index = 0; index < used; index++) {
            generations[index] = generation(slots[index]) == RETIRED ? 0 : generation(slots[index]);
        }
        return generations;
    }

    public int[] freeOrder() {
        return IntStream.iterate(firstFree, index -> index != END, index -> row(slots[index]))
                .toArray();
    }

    /** From the two above, which it checks. The slots in use are reserved until {@link #fill} places them. */
    public static Slots of(int[] generations, int[] freeOrder) {
        require(generations.length <= MAX_ENTITIES, "it has too many entities");
        Slots made = new Slots();
        made.slots = new long[generations.length];
        made.used = generations.length;
        for (int index = 0; index < generations.length; index++) {
            int generation = generations[index];
            require(generation >= 0 && generation < RETIRED, "a generation is out of range");
            made.slots[index] = generation == 0 ? pack(RETIRED, FREE, END) : pack(generation, RESERVED, 0);
        }
        for (int i = freeOrder.length - 1; i >= 0; i--) {
            made.claim(freeOrder[i], FREE, made.firstFree);
            made.firstFree = freeOrder[i];
        }
        return made;
    }

    public void fill(int[] rows, int table) {
        for (int row = 0; row < rows.length; row++) {
            claim(rows[row], table, row);
        }
    }

    private void claim(int index, int table, int row) {
        require(index >= 0 && index < used && isReserved(slots[index]), "a slot is unknown or used twice");
        place(index, table, row);
    }

    /** For whoever builds a world from a file. */
    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("it does not describe a world: " + otherwise);
        }
    }

    public void restore(Slots copy) {
        if (slots.length < copy.used) {
            slots = new long[copy.used];
        }
        System.arraycopy(copy.slots, 0, slots, 0, copy.used);
        Arrays.fill(slots, copy.used, Math.max(copy.used, used), FREE);
        used = copy.used;
        firstFree = copy.firstFree;
    }
}
