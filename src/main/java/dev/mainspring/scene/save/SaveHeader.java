package dev.mainspring.scene.save;

import dev.mainspring.scene.file.BlockFormat;
import dev.mainspring.scene.file.Element;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;

/**
 * A save's first block, which says what the others hold. The names of these records' fields are the format: see
 * docs/saves.md.
 */
record SaveHeader(
        long tick,
        long seed,
        List<StateEntry> states,
        List<Watcher> watchers,
        int slots,
        int freeSlots,
        int children,
        List<Component> components,
        List<Archetype> archetypes,
        List<String> modules,
        List<String> tasks) {
    static final BlockFormat FORMAT = new BlockFormat("MSPRSAVE", 2, "save", 1 << 18);
    static final ResolvableType TYPE = ResolvableType.forClass(SaveHeader.class);

    record StateEntry(String name, String current, @Nullable String next) {}

    record Watcher(String system, int era) {}

    /**
     * @param namesakes the qualified names of the other components that had its simple name; none in version 1
     */
    record Component(String name, List<String> namesakes, List<Column> columns, boolean watched) {}

    /**
     * @param components positions in the header's list
     */
    record Archetype(int rows, List<Integer> components) {}

    /**
     * @param type a primitive's name, or one of the three here
     * @param constants what an enum's codes stand for, from 1
     */
    record Column(String name, String type, List<String> constants) {
        static final String ENTITY = "entity";
        static final String ENUM = "enum";
        static final String VALUE = "value";

        static Column of(ColumnSpec leaf) {
            return switch (leaf.encoding()) {
                case PRIMITIVE -> new Column(leaf.path(), leaf.columnType().getName(), List.of());
                case ENTITY -> new Column(leaf.path(), ENTITY, List.of());
                case REFERENCE -> new Column(leaf.path(), VALUE, List.of());
                case ENUM ->
                    new Column(
                            leaf.path(),
                            ENUM,
                            Arrays.stream(leaf.constants())
                                    .filter(Objects::nonNull)
                                    .map(constant -> ((Enum<?>) constant).name())
                                    .toList());
            };
        }

        /** Those that a save of this component has. */
        static List<Column> allOf(Class<?> component) {
            return Layout.of(component).columns().stream()
                    .filter(column -> !column.isTransient())
                    .map(Column::of)
                    .toList();
        }

        /** Whether the other has the same name and type, whatever its constants. */
        boolean resembles(Column other) {
            return name.equals(other.name) && type.equals(other.type);
        }

        Element element() {
            return type.equals(ENTITY) ? Element.LONG : type.equals(ENUM) ? Element.INT : Element.named(type);
        }
    }
}
