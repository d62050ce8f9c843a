package dev.mainspring.world.snapshot;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Hashes a world, column by column. Entities' hashes are summed, so the order of rows and tables does not matter. */
public final class Checksum {

    private static final int BLOCK = 1024;

    private Checksum() {}

    public static SortedMap<String, Long> of(Storage world, Conversions conversions) {
        SortedMap<String, Long> sums = new TreeMap<>();
        long[] hashes = new long[BLOCK];
        for (Table table : world.archetypes.tables) {
            if (table.size > 0) {
                sums.merge(Entity.class.getName(), entities(world, table), Long::sum);
                for (Store store : table.stores) {
                    sums.merge(store.type.name, component(table, store, hashes, conversions), Long::sum);
                }
            }
        }
        return sums;
    }

    /** Throws a {@link NotPlainDataException} unless the value is plain data. */
    public static long ofValue(Conversions conversions, Object value) {
        return new ValueHash(conversions).of(value);
    }

    /** Each entity's id, and which sibling follows it. */
    private static long entities(Storage world, Table table) {
        long sum = 0;
        for (int row = 0; row < table.size; row++) {
            int index = table.entities[row];
            boolean isRoot = world.hierarchy.parent(index) == Hierarchy.NONE;
            sum += mix(mix(0, table.id(row)), isRoot ? Hierarchy.NONE : world.hierarchy.nextSibling(index));
        }
        return sum;
    }

    private static long component(Table table, Store store, long[] hashes, Conversions conversions) {
        List<ColumnSpec> leaves = store.type.layout.columns();
        long seed = text(store.type.name);
        for (ColumnSpec leaf : leaves) {
            seed = leaf.isTransient() ? seed : mix(seed, text(leaf.path()));
        }
        long sum = 0;
        for (int from = 0; from < table.size; from += BLOCK) {
            int rows = Math.min(BLOCK, table.size - from);
            for (int i = 0; i < rows; i++) {
                hashes[i] = mix(seed, table.id(from + i));
            }
            for (int leaf = 0; leaf < leaves.size(); leaf++) {
                if (!leaves.get(leaf).isTransient()) {
                    column(store.type, leaves.get(leaf), store.arrays[leaf], from, rows, hashes, conversions);
                }
            }
            for (int i = 0; i < rows; i++) {
                sum += hashes[i];
            }
        }
        return sum;
    }

    private static void column(
            ComponentType type,
            ColumnSpec leaf,
            Object array,
            int from,
            int rows,
            long[] hashes,
            Conversions conversions) {
        if (array instanceof Object[] references) {
            ValueHash values = new ValueHash(conversions);
            try {
                long hash = 0;
                for (int i = 0; i < rows; i++) {
                    // Neighbours often hold one object, as the sprites of one texture do
                    if (i == 0 || references[from + i] != references[from + i - 1]) {
                        hash = values.of(references[from + i]);
                    }
                    hashes[i] = mix(hashes[i], hash);
                }
            } catch (NotPlainDataException e) {
                throw e.within(type.simpleName() + "." + leaf.path());
            }
        } else if (leaf.encoding() == ColumnSpec.Encoding.ENUM) {
            long[] names = Arrays.stream(leaf.constants())
                    .mapToLong(constant -> constant == null ? 0 : text(((Enum<?>) constant).name()))
                    .toArray();
            for (int i = 0; i < rows; i++) {
                hashes[i] = mix(hashes[i], names[((int[]) array)[from + i]]);
            }
        } else {
            for (int i = 0; i < rows; i++) {
                hashes[i] = mix(hashes[i], bits(array, from + i));
            }
        }
    }

    /** All NaNs count as one, since the JIT and the interpreter may give different ones. */
    static long bits(Object array, int at) {
        if (array instanceof float[] floats) {
            return Float.floatToIntBits(floats[at]);
        }
        if (array instanceof double[] doubles) {
            return Double.doubleToLongBits(doubles[at]);
        }
        if (array instanceof int[] ints) {
            return ints[at];
        }
        if (array instanceof long[] longs) {
            return longs[at];
        }
        if (array instanceof boolean[] booleans) {
            return booleans[at] ? 1 : 0;
        }
        if (array instanceof short[] shorts) {
            return shorts[at];
        }
        return array instanceof byte[] bytes ? bytes[at] : ((char[]) array)[at];
    }

    /** A hash of text that is the same on every JDK. */
    public static long text(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        }
        return mix(hash, 6);
    }

    /** Folds a value into a hash, through the finaliser of SplitMix64. */
    public static long mix(long hash, long value) {
        long z = (hash ^ value) + 0x9E3779B97F4A7C15L + (hash << 7);
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
