package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.link.Linkage;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.schema.Signature;
import java.util.Objects;

/**
 * One table of a query, loaded before the loops that use it. It holds until the world's structure changes.
 *
 * @param match null at run time if there is no such table
 * @param tables how many tables have rows; {@code occupied} lists them, and {@code total} is the number of their rows
 */
record Preloaded(
        Reg rows,
        Reg match,
        Reg tableId,
        Reg size,
        Reg occupied,
        Reg tables,
        Reg total,
        Borrow borrow,
        TableArrays arrays) {
    /** The group of the facts that hold until the world's structure changes. */
    static final Object STRUCTURE = "structure";

    enum Which {
        /** Where loops start, and where an only row is. */
        FIRST,
        /** Where an entity is most likely to be. */
        LARGEST
    }

    /**
     * A hint to load a table before loops.
     *
     * @param source the index of a query parameter, or the component that is read through {@code World}
     */
    record Wanted(Object source, Which which) {}

    /** What is loaded already, or else loads it here. */
    static Preloaded of(WorldModel world, Reg query, Which which) {
        Pass pass = world.pass;
        KnownQuery known = (KnownQuery) Objects.requireNonNull(query.meaning);
        Facts.Key key = new Facts.Key(STRUCTURE, query, which);
        if (pass.facts.get(key) instanceof Preloaded loaded) {
            return loaded;
        }
        if (known.source() != null) {
            pass.hints.learn(new Wanted(known.source(), which));
        }
        pass.linkage.call(TableQuery.class, "access", false, query);
        Preloaded loaded = load(
                world,
                pass.linkage.get(TableQuery.class, "rows", query),
                known.plan().signature(),
                which);
        pass.facts.put(key, loaded);
        return loaded;
    }

    static Preloaded load(WorldModel world, Reg rows, Signature signature, Which which) {
        Linkage linkage = world.pass.linkage;
        Reg tables = linkage.call(Rows.class, "findOccupied", false, rows);
        Reg match = linkage.get(Rows.class, which == Which.FIRST ? "first" : "largest", rows);
        return new Preloaded(
                rows,
                match,
                linkage.call(Match.class, "tableIdOf", true, match),
                linkage.call(Match.class, "sizeOf", true, match),
                linkage.get(Rows.class, "occupied", rows),
                tables,
                linkage.get(Rows.class, "occupiedRows", rows),
                Borrow.of(world.pass, linkage.get(Rows.class, "loose", rows), null),
                new TableArrays(world, signature, match));
    }
}
