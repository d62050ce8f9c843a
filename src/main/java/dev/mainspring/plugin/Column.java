package dev.mainspring.plugin;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import java.util.List;

/**
 * One field of a component, as {@link Columns} stores it. It holds no data and belongs to no world, so keep it in a
 * constant.
 *
 * @param <A> the type of the array that holds the field
 */
public final class Column<A> {

    final Class<? extends EntityComponent> component;
    final int index;
    final Class<A> arrayType;

    private Column(Class<? extends EntityComponent> component, int index, Class<A> arrayType) {
        this.component = component;
        this.index = index;
        this.arrayType = arrayType;
    }

    /**
     * @param field its name. For a field of a nested record, the names joined by dots, as in {@code velocity.x}
     * @param arrayType for a primitive, an array of it. An {@code Entity} is its id in a {@code long[]}. An enum is its
     *     ordinal plus one, or 0 for null, in an {@code int[]}. Anything else is in an {@code Object[]}
     */
    public static <A> Column<A> of(Class<? extends EntityComponent> component, String field, Class<A> arrayType) {
        List<ColumnSpec> columns = Layout.of(component).columns();
        List<String> fields = columns.stream().map(ColumnSpec::path).toList();
        int index = fields.indexOf(field);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "%s has no column '%s'. Name one of %s".formatted(component.getSimpleName(), field, fields));
        }
        Class<?> stored = columns.get(index).columnType().arrayType();
        if (stored != arrayType) {
            throw new IllegalArgumentException("%s.%s is not stored as %s. Ask for %s"
                    .formatted(component.getSimpleName(), field, arrayType.getSimpleName(), stored.getSimpleName()));
        }
        return new Column<>(component, index, arrayType);
    }
}
