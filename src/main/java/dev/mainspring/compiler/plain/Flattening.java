package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/**
 * The method handles that take a record apart into its columns, and put it together again.
 *
 * @param getters for each column, from the record to that column's value
 * @param maker from the columns' values to the record
 * @param checks each takes the record, and throws if its columns could not give it back as it is
 */
record Flattening(List<MethodHandle> getters, MethodHandle maker, List<MethodHandle> checks) {
    static Flattening of(Layout layout, ClassFiles files) {
        List<MethodHandle> getters = new ArrayList<>();
        List<MethodHandle> checks = new ArrayList<>();
        MethodHandle constructor = Handles.constructor(layout.type());
        MethodHandle maker = constructor;
        for (Layout.Field field : layout.fields()) {
            MethodHandle getter = Handles.getter(field.declared());
            if (field.required()) {
                checks.add(WriteChecks.present(getter, field.path()));
            }
            Flattening part = field.nested() != null
                    ? of(field.nested(), files)
                    : column(
                            layout.columns().get(field.column()),
                            field.declared().getType());
            maker = MethodHandles.collectArguments(maker, field.column(), part.maker);
            part.getters.forEach(inner -> getters.add(MethodHandles.filterReturnValue(getter, inner)));
            part.checks.forEach(inner -> checks.add(MethodHandles.filterReturnValue(getter, inner)));
        }
        WriteChecks.stable(layout.type(), constructor, files).ifPresent(checks::add);
        return new Flattening(getters, maker, checks);
    }

    private static Flattening column(ColumnSpec column, Class<?> type) {
        return new Flattening(List.of(Encodings.encoder(column, type)), Encodings.decoder(column, type), List.of());
    }
}
