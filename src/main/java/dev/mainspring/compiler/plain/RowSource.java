package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Table;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Emits the arguments of one call of a linked method, for one row. Whatever is the same for a whole table goes through
 * {@code hoist}, which decides where it is kept: in a local of a loop, or nowhere.
 */
record RowSource(
        PlainCode plain, ClassSource source, Hoist hoist, Code table, Code stores, Code scope, Code ticket, Code row) {

    static final Type OBJECT = Type.getType(Object.class);
    static final Type SCOPE = Type.getType(BorrowScope.class);
    private static final Type TABLE = Type.getType(Table.class);

    private static final Type MARKS = Type.getType(ChangeMarks.class);
    private static final Code NULL = code -> code.visitInsn(Opcodes.ACONST_NULL);

    private record Value(Type type, Code code) {}

    /** Arranges for a value to be computed once, and returns the code that loads it. */
    interface Hoist {
        Code keep(Type type, Code value);
    }

    /**
     * @param arguments loads the array of a system's arguments; null for a query
     */
    List<Code> arguments(List<Term> terms, @Nullable Code arguments) {
        List<Code> values = new ArrayList<>();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            values.add(
                    switch (term.source()) {
                        case VALUE, SUPPLIED -> hoist.keep(OBJECT, given(term, Objects.requireNonNull(arguments), i));
                        case KEYED -> keyed(hoist.keep(OBJECT, given(term, Objects.requireNonNull(arguments), i)));
                        case ENTITY -> ofRow(Entity.class, "entity");
                        case READ, WRITE -> component(term, i);
                    });
        }
        return values;
    }

    /** An argument that does not come from the row. */
    static Code given(Term term, Code arguments, int index) {
        return code -> {
            arguments.accept(code);
            code.push(index);
            code.arrayLoad(OBJECT);
            if (term.source() == Term.Source.SUPPLIED) {
                code.invokeInterface(Type.getType(Supplier.class), Method.getMethod("Object get()"));
            }
        };
    }

    private Code keyed(Code argument) {
        Code id = ofRow(long.class, "id");
        return code -> {
            argument.accept(code);
            code.dup();
            id.accept(code);
            code.invokeInterface(Type.getType(LongConsumer.class), Method.getMethod("void accept(long)"));
        };
    }

    private Code ofRow(Class<?> result, String method) {
        Code kept = hoist.keep(TABLE, table);
        return code -> {
            kept.accept(code);
            row.accept(code);
            code.invokeVirtual(TABLE, ClassSource.signature(method, MethodType.methodType(result, int.class)));
        };
    }

    private Code component(Term term, int index) {
        StoreSource layout = plain.storeSource(Layout.of(term.component()));
        Code store = hoist.keep(layout.storeClass, code -> {
            stores.accept(code);
            code.push(index);
            code.arrayLoad(OBJECT);
            code.checkCast(layout.storeClass);
        });
        UnaryOperator<Code> ifPresent = value -> term.optional() ? unlessNull(store, value) : value;
        List<Code> arrays = new ArrayList<>();
        for (int i = 0; i < layout.columns().size(); i++) {
            Type array = layout.arrayType(i);
            arrays.add(
                    hoist.keep(array, ifPresent.apply(field(store, layout.storeClass, StoreSource.column(i), array))));
        }
        if (term.source() == Term.Source.READ) {
            return ifPresent.apply(layout.make(source, arrays, row));
        }
        Code marks = hoist.keep(MARKS, ifPresent.apply(field(store, layout.storeClass, "marks", MARKS)));
        Map<String, Value> fields = new LinkedHashMap<>();
        for (int i = 0; i < arrays.size(); i++) {
            fields.put(StoreSource.column(i), new Value(layout.arrayType(i), arrays.get(i)));
        }
        fields.put("marks", new Value(MARKS, marks));
        fields.put("scope", new Value(SCOPE, scope));
        fields.put("ticket", new Value(Type.LONG_TYPE, ticket));
        fields.put("row", new Value(Type.INT_TYPE, row));
        return ifPresent.apply(mut(layout.mutClass(), fields));
    }

    static Code ticketOf(Code scope) {
        return code -> {
            scope.accept(code);
            code.invokeVirtual(SCOPE, Method.getMethod("long ticket()"));
        };
    }

    /** JDK 17 removes an object only if its references were at hand before it was allocated, so they are loaded first. */
    private static Code mut(Type mut, Map<String, Value> fields) {
        return code -> {
            Hoist early = inLocals(code);
            Map<String, Code> loaded = new HashMap<>();
            fields.forEach((name, value) -> loaded.put(name, early.keep(value.type, value.code)));
            ClassSource.create(mut).accept(code);
            fields.forEach((name, value) -> set(code, mut, name, value.type, Objects.requireNonNull(loaded.get(name))));
        };
    }

    /** Computes each value right here. */
    static Hoist inLocals(GeneratorAdapter code) {
        return (type, value) -> {
            int local = code.newLocal(type);
            value.accept(code);
            code.storeLocal(local);
            return load -> load.loadLocal(local);
        };
    }

    /** Sets a field of the object on the stack, and leaves the object there. */
    private static void set(GeneratorAdapter code, Type owner, String field, Type type, Code value) {
        code.dup();
        value.accept(code);
        code.putField(owner, field, type);
    }

    static Code field(Code object, Type owner, String name, Type type) {
        return code -> {
            object.accept(code);
            code.getField(owner, name, type);
        };
    }

    private static Code unlessNull(Code subject, Code value) {
        return code -> {
            Label absent = code.newLabel();
            Label done = code.newLabel();
            subject.accept(code);
            code.ifNull(absent);
            value.accept(code);
            code.goTo(done);
            code.mark(absent);
            NULL.accept(code);
            code.mark(done);
        };
    }
}
