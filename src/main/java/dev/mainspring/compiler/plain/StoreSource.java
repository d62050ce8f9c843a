package dev.mainspring.compiler.plain;

import static dev.mainspring.compiler.plain.ClassSource.arg;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.ColumnMut;
import dev.mainspring.world.storage.Store;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.InstructionAdapter;

/** Generates the classes that read and write the columns of one component: its {@link Store} and its {@link Mut}. */
final class StoreSource {

    private static final Type MARKS = Type.getType(ChangeMarks.class);
    private static final MethodType READ = MethodType.methodType(EntityComponent.class, int.class);
    static final MethodType WRITE = MethodType.methodType(void.class, int.class, Object.class);
    static final MethodType MOVE = MethodType.methodType(void.class, int.class, Store.class, int.class, int.class);

    /** How many columns one generated method writes while staying small enough to inline. */
    private static final int COLUMNS_PER_METHOD = 16;

    private final Class<?> type;
    private final List<ColumnSpec> columns;
    private final Flattening fields;
    private final Generator generator;
    private final Supplier<Store> stores;
    private @Nullable Type mutClass;
    private @Nullable Supplier<ColumnMut> muts;
    final Type storeClass;

    StoreSource(Layout layout, Generator generator, ClassFiles files) {
        type = layout.type();
        columns = layout.columns();
        this.generator = generator;
        fields = Flattening.of(layout, files);
        ClassSource source = columns(Store.class);
        source.method(
                "hasChecks",
                MethodType.methodType(boolean.class),
                code -> code.push(!fields.checks().isEmpty()));
        addBind(source);
        addMove(source);
        addCopy(source);
        addPack(source);
        addUnpack(source);
        storeClass = source.type;
        stores = generator.define(source, Store.class);
    }

    Class<?> type() {
        return type;
    }

    /** The columns, in the order of the fields. */
    List<ColumnSpec> columns() {
        return columns;
    }

    Store newStore() {
        return stores.get();
    }

    static String column(int leaf) {
        return "column" + leaf;
    }

    Type arrayType(int leaf) {
        return Type.getType(columns().get(leaf).columnType().arrayType());
    }

    /** Builds the record from one row of the given arrays. */
    Code make(ClassSource source, List<Code> arrays, Code row) {
        List<Code> values = new ArrayList<>();
        for (int i = 0; i < arrays.size(); i++) {
            values.add(element(arrays.get(i), row, i));
        }
        return source.call(fields.maker(), values);
    }

    synchronized Type mutClass() {
        if (mutClass == null) {
            ClassSource source = columns(ColumnMut.class);
            addAccess(source);
            addBind(source);
            muts = generator.define(source, ColumnMut.class);
            mutClass = source.type;
        }
        return mutClass;
    }

    synchronized Supplier<ColumnMut> muts() {
        Type unused = mutClass();
        return Objects.requireNonNull(muts);
    }

    /** Not shared in {@link ColumnMut}, so that a caller that was not inlined into its loop still learns which class it gets. */
    private static void addAccess(ClassSource source) {
        Code row = RowSource.field(GeneratorAdapter::loadThis, source.type, "row", Type.INT_TYPE);
        Code marks = RowSource.field(GeneratorAdapter::loadThis, source.type, "marks", MARKS);
        Code requireScope = source.callOwn("requireScope", MethodType.methodType(void.class));
        source.method("get", MethodType.methodType(EntityComponent.class), code -> {
            requireScope.accept(code);
            source.callOwn("read", READ, row).accept(code);
        });
        source.method("set", MethodType.methodType(void.class, EntityComponent.class), code -> {
            requireScope.accept(code);
            source.callOwn("write", WRITE, row, arg(0)).accept(code);
            Label done = code.newLabel();
            marks.accept(code);
            code.ifNull(done);
            source.callOwn("stamp", MethodType.methodType(void.class, ChangeMarks.class), marks)
                    .accept(code);
            code.mark(done);
        });
    }

    private ClassSource columns(Class<?> superclass) {
        ClassSource source = generator.begin(type.getSimpleName(), superclass);
        List<Code> arrays = new ArrayList<>();
        for (int i = 0; i < columns().size(); i++) {
            source.field(column(i), arrayType(i));
            arrays.add(array(source, GeneratorAdapter::loadThis, i));
        }
        source.method("read", READ, make(source, arrays, arg(0)));
        source.method("check", MethodType.methodType(void.class, Object.class), check(source, arg(0)));
        source.method("write", WRITE, code -> {
            check(source, arg(1)).accept(code);
            write(source, code, arrays, 0);
        });
        return source;
    }

    private Code check(ClassSource source, Code component) {
        return code -> fields.checks()
                .forEach(check -> source.call(check, List.of(component)).accept(code));
    }

    private void write(ClassSource source, GeneratorAdapter code, List<Code> arrays, int from) {
        int to = Math.min(arrays.size(), from + COLUMNS_PER_METHOD);
        for (int i = from; i < to; i++) {
            store(code, arrays.get(i), arg(0), source.call(fields.getters().get(i), List.of(arg(1))), i);
        }
        if (to < arrays.size()) {
            source.method("write" + to, WRITE, rest -> write(source, rest, arrays, to));
            source.callOwn("write" + to, WRITE, arg(0), arg(1)).accept(code);
        }
    }

    private void addBind(ClassSource source) {
        source.method("bind", MethodType.methodType(void.class, Object[].class), code -> {
            for (int i = 0; i < columns().size(); i++) {
                code.loadThis();
                code.loadArg(0);
                code.push(i);
                code.arrayLoad(Type.getType(Object.class));
                code.checkCast(arrayType(i));
                code.putField(source.type, column(i), arrayType(i));
            }
        });
    }

    private void addMove(ClassSource source) {
        Code target = cast(arg(1), source.type);
        source.method("move", MOVE, code -> {
            Label fill = code.newLabel();
            code.loadArg(1);
            code.ifNull(fill);
            for (int i = 0; i < columns().size(); i++) {
                Code own = array(source, GeneratorAdapter::loadThis, i);
                store(code, array(source, target, i), arg(2), element(own, arg(0), i), i);
            }
            code.mark(fill);
            for (int i = 0; i < columns().size(); i++) {
                Code own = array(source, GeneratorAdapter::loadThis, i);
                store(code, own, arg(0), element(own, arg(3), i), i);
                if (columns().get(i).encoding() == ColumnSpec.Encoding.REFERENCE) {
                    store(code, own, arg(3), clear -> clear.visitInsn(Opcodes.ACONST_NULL), i);
                }
            }
        });
    }

    private void addCopy(ClassSource source) {
        MethodType copy =
                MethodType.methodType(void.class, int[].class, Store.class, int[].class, int.class, int.class);
        source.method("copy", copy, code -> {
            for (int i = 0; i < columns().size(); i++) {
                int leaf = i;
                Code from = array(source, GeneratorAdapter::loadThis, i);
                Code to = array(source, cast(arg(1), source.type), i);
                ClassSource.loop(
                        code,
                        arg(3),
                        arg(4),
                        position -> body -> store(
                                body,
                                to,
                                listed(arg(2), position),
                                element(from, listed(arg(0), position), leaf),
                                leaf));
            }
        });
    }

    private void addPack(ClassSource source) {
        source.method(
                "pack",
                MethodType.methodType(int.class, Object.class, long[].class, Object[].class, int.class),
                code -> {
                    for (int i = 0; i < columns.size(); i++) {
                        Class<?> column = columns.get(i).columnType();
                        code.loadArg(column.isPrimitive() ? 1 : 2);
                        sum(arg(3), i).accept(code);
                        source.call(fields.getters().get(i), List.of(arg(0))).accept(code);
                        if (column.isPrimitive()) {
                            Words.pack(new InstructionAdapter(code), Type.getType(column));
                        }
                        code.arrayStore(column.isPrimitive() ? Type.LONG_TYPE : RowSource.OBJECT);
                    }
                    sum(arg(3), columns.size()).accept(code);
                });
    }

    private void addUnpack(ClassSource source) {
        MethodType unpack = MethodType.methodType(
                void.class, long[].class, Object[].class, int.class, int.class, int.class, int.class);
        source.method(
                "unpack",
                unpack,
                code -> ClassSource.loop(code, arg(4), arg(5), row -> body -> {
                    for (int i = 0; i < columns.size(); i++) {
                        store(body, array(source, GeneratorAdapter::loadThis, i), row, unpacked(i), i);
                    }
                    body.loadArgs(2, 2);
                    body.math(GeneratorAdapter.ADD, Type.INT_TYPE);
                    body.storeArg(2);
                }));
    }

    private Code unpacked(int column) {
        Class<?> type = columns.get(column).columnType();
        return code -> {
            code.loadArg(type.isPrimitive() ? 0 : 1);
            sum(arg(2), column).accept(code);
            code.arrayLoad(type.isPrimitive() ? Type.LONG_TYPE : RowSource.OBJECT);
            if (type.isPrimitive()) {
                Words.unpack(new InstructionAdapter(code), type);
            }
        };
    }

    private static Code sum(Code value, int more) {
        return code -> {
            value.accept(code);
            code.push(more);
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        };
    }

    private static Code listed(Code list, Code position) {
        return code -> {
            list.accept(code);
            position.accept(code);
            code.arrayLoad(Type.INT_TYPE);
        };
    }

    private static Code cast(Code value, Type type) {
        return code -> {
            value.accept(code);
            code.checkCast(type);
        };
    }

    private Code array(ClassSource source, Code owner, int leaf) {
        return code -> {
            owner.accept(code);
            code.getField(source.type, column(leaf), arrayType(leaf));
        };
    }

    private Code element(Code array, Code row, int leaf) {
        return code -> {
            array.accept(code);
            row.accept(code);
            code.arrayLoad(arrayType(leaf).getElementType());
        };
    }

    private void store(GeneratorAdapter code, Code array, Code row, Code value, int leaf) {
        array.accept(code);
        row.accept(code);
        value.accept(code);
        code.arrayStore(arrayType(leaf).getElementType());
    }
}
