package dev.mainspring.world.snapshot;

import dev.mainspring.world.Transient;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a record that are not {@link Transient}, for records that a reference column holds whole. */
final class RecordFields extends ClassValue<List<Field>> {

    static final RecordFields STORED = new RecordFields();

    private RecordFields() {}

    @Override
    protected List<Field> computeValue(Class<?> record) {
        List<Field> fields = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            if (!component.isAnnotationPresent(Transient.class)) {
                try {
                    Field field = record.getDeclaredField(component.getName());
                    field.setAccessible(true);
                    fields.add(field);
                } catch (NoSuchFieldException e) {
                    throw new LinkageError(component.toString(), e);
                }
            }
        }
        return List.copyOf(fields);
    }

    static @Nullable Object read(Field field, Record record) {
        try {
            return field.get(record);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }
}
