package dev.mainspring.world.query;

import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Table;
import dev.mainspring.world.storage.Watch;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of one world that match a plan, kept current as tables appear. Workers may read it together. */
public final class Selection {

    private static final Comparator<Match> ORDER = Comparator.comparing(match -> match.table, Table.ORDER);

    public final Storage world;
    public final Plan plan;

    /** Null unless the signature has a change filter. */
    @Nullable
    Watch watch;

    int writer;
    private final List<ComponentType> required;
    private final List<ComponentType> excluded;
    private @Nullable Match[] byTable = new Match[0];

    /** As {@link ComponentType#likelyTable}. Workers may race to set it, since any match will do. */
    private @Nullable Match likely;

    Match[] matches = new Match[4];
    public int size;

    public Selection(Storage world, Plan plan) {
        Archetypes archetypes = world.archetypes;
        Signature signature = plan.signature();
        this.world = world;
        this.plan = plan;
        required = signature.required().stream().map(archetypes::type).toList();
        excluded = signature.without().stream().map(archetypes::type).toList();
        signature.watches().forEach(component -> archetypes.watch(archetypes.type(component), world.guard.clock.now));
        archetypes.observe(this::consider);
    }

    public boolean isWatching() {
        return plan.signature().isWatching();
    }

    /** Before its first use, if its system watches changes through this selection or another. */
    public void belongTo(Watch system) {
        watch = isWatching() ? system : null;
        writer = system.writer;
    }

    private void consider(Table table) {
        if (mismatch(table) != null) {
            return;
        }
        Match match = new Match(table, plan.signature().terms(), world.archetypes);
        int at = -Arrays.binarySearch(matches, 0, size, match, ORDER) - 1;
        matches = size < matches.length ? matches : Arrays.copyOf(matches, size * 2);
        System.arraycopy(matches, at, matches, at + 1, size++ - at);
        matches[at] = match;
        byTable = table.id < byTable.length ? byTable : Arrays.copyOf(byTable, table.id * 2);
        byTable[table.id] = match;
    }

    /** A component that the table should have and lacks, or has and should lack. */
    @Nullable
    ComponentType mismatch(Table table) {
        for (ComponentType type : required) {
            if (table.store(type) == null) {
                return type;
            }
        }
        for (ComponentType type : excluded) {
            if (table.store(type) != null) {
                return type;
            }
        }
        return null;
    }

    /** The match that holds the slot's entity, if that is alive and passes every filter. */
    public @Nullable Match find(long slot) {
        Match match = likely;
        if (match == null || match.tableId != Slots.table(slot)) {
            match = search(Slots.table(slot));
        }
        return match == null || watch == null || match.passes(watch, Slots.row(slot)) ? match : null;
    }

    private @Nullable Match search(int table) {
        Match match = table < byTable.length ? byTable[table] : null;
        Match guess = likely;
        if (match != null && (guess == null || match.table.size > guess.table.size)) {
            likely = match;
        }
        return match;
    }

    /** How many rows its tables have. */
    public int rows() {
        int rows = 0;
        for (int i = 0; i < size; i++) {
            rows += matches[i].table.size;
        }
        return rows;
    }

    /** How many rows a loop has to look at. */
    public int candidates() {
        int rows = 0;
        for (int i = 0; i < size; i++) {
            rows += watch == null || matches[i].mayPass(watch) ? matches[i].table.size : 0;
        }
        return rows;
    }

    int countPassing(Watch watch) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            Match match = matches[i];
            int rows = match.mayPass(watch) ? match.table.size : 0;
            for (int row = 0; row < rows; row++) {
                count += match.passes(watch, row) ? 1 : 0;
            }
        }
        return count;
    }
}
