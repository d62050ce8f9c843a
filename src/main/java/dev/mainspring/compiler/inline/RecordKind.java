package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Effects;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A record, as its fields. If its constructor changes its arguments, these follow the fields, since only they are sure
 * to build the same record again.
 */
public record RecordKind(Class<?> type, List<Field> fields, Effects.Construction construction) implements Kind {
    /** Empty unless the type is a record whose constructor has no effects. */
    static Optional<RecordKind> of(Class<?> type, Effects effects) {
        if (!type.isRecord() || effects.construction(type) == Effects.Construction.OPAQUE) {
            return Optional.empty();
        }
        List<Field> fields = Arrays.stream(type.getRecordComponents())
                .map(field -> ClassFiles.field(type, field.getName()))
                .toList();
        return Optional.of(new RecordKind(type, fields, effects.construction(type)));
    }

    public boolean normalises() {
        return construction == Effects.Construction.NORMALISING;
    }

    /** The parts of a record with these fields, which its constructor made from these arguments. */
    public List<Value> parts(List<Value> values, List<Value> arguments) {
        return normalises() ? Stream.concat(values.stream(), arguments.stream()).toList() : values;
    }

    public List<Value> fields(Virtual record) {
        return record.parts.subList(0, fields.size());
    }

    public List<Value> arguments(List<Value> parts) {
        return parts.subList(parts.size() - fields.size(), parts.size());
    }

    int indexOf(String field) {
        return fields.stream().map(Field::getName).toList().indexOf(field);
    }

    @Override
    public List<Class<?>> partTypes() {
        return IntStream.range(0, fields.size() * (normalises() ? 2 : 1))
                .<Class<?>>mapToObj(i -> fields.get(i % fields.size()).getType())
                .toList();
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        return pass.linkage.invoke(
                Opcodes.INVOKESPECIAL,
                type,
                type,
                Effects.canonicalConstructor(type),
                false,
                pass.heap.reals(arguments(parts), null));
    }

    @Override
    public boolean canOpen() {
        return true;
    }

    @Override
    public Reg part(Pass pass, Reg object, int index) {
        return pass.linkage.fieldOrElse(object, type, fields.get(index % fields.size()), absent());
    }

    /** So the id of an entity is always what its column holds. */
    @Override
    public @Nullable Object absent() {
        return type == Entity.class ? ColumnSpec.NO_ENTITY : null;
    }
}
