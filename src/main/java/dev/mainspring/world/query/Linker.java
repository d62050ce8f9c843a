package dev.mainspring.world.query;

import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Turns methods that take records into loops over arrays.
 *
 * <p>A record costs nothing when the JIT sees it built and taken apart within one compiled method: escape analysis then
 * leaves only the loads and stores, and those vectorise. Code shared between systems never gets that, because it has one
 * profile and cannot inline its many targets. So each system and query gets a small class of its own ({@link Plan}). It
 * loads a table's arrays into locals, builds the records and {@link Mut}s in the loop, and calls the method through a
 * constant method handle, which also reaches private methods and other class loaders. Each component gets classes that
 * read and write its columns in the same way ({@link Layout}).
 *
 * <p>One linker serves all the engines of an application, from any thread, and links each thing once.
 */
public final class Linker {

    private record Key(Object owner, Object what) {}

    private final Map<Key, Plan> plans = new ConcurrentHashMap<>();
    private final CodeGenerator code;

    public Linker(CodeGenerator code) {
        this.code = code;
    }

    public CodeGenerator code() {
        return code;
    }

    /**
     * Links a system's method, which returns nothing and takes one argument for each term.
     *
     * @param owner identifies the method; the handle is asked for only the first time
     */
    public Plan link(Object owner, String name, Supplier<MethodHandle> method, Signature signature) {
        return plans.computeIfAbsent(new Key(owner, signature), key -> {
            Plan plan = new Plan(code, name, method.get(), signature);
            RowLoop unused = signature.perEntity() ? plan.loop(Object[].class, 0) : plan.single();
            return plan;
        });
    }

    /**
     * Links the construction of a query's rows.
     *
     * @param owner identifies the place that declares the query
     * @param annotations of the query parameter and its type argument
     */
    public Plan linkQuery(Object owner, Type row, List<Annotation> annotations) {
        return plans.computeIfAbsent(new Key(owner, row.getTypeName()), key -> planQuery(row, annotations));
    }

    private Plan planQuery(Type row, List<Annotation> annotations) {
        Class<?> type = Term.raw(row);
        String name = "Query<" + row.getTypeName().replaceAll("[\\w.$]*[.$]\\d*", "") + ">";
        if (Term.isRowType(type)) {
            if (Term.isNullable(annotations)) {
                throw new IllegalArgumentException(
                        "a whole row cannot be null. Make the row a record of an Entity and the @Nullable component");
            }
            Signature signature = Signature.of(List.of(Term.of(row, annotations)), annotations);
            return new Plan(code, name, MethodHandles.identity(Object.class), signature);
        }
        if (!type.isRecord()) {
            throw new IllegalArgumentException(
                    "%1$s cannot be a row. Use a component, a Mut, an Entity, or a record of these: record %1$s(Entity entity, Mut<Position> position) {}"
                            .formatted(type.getSimpleName()));
        }
        if (annotations.stream().anyMatch(filter -> filter instanceof Added || filter instanceof Changed)) {
            throw new IllegalArgumentException("@Added and @Changed are about one component. Put the annotation on a"
                    + " field of " + type.getSimpleName());
        }
        List<Term> terms = new ArrayList<>();
        List<Annotation> filters = new ArrayList<>(annotations);
        Collections.addAll(filters, type.getAnnotations());
        for (RecordComponent field : type.getRecordComponents()) {
            List<Annotation> own = Term.annotations(field, field.getAnnotatedType());
            filters.addAll(own);
            try {
                terms.add(Term.of(field.getGenericType(), own));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "in the field %s.%s, %s".formatted(type.getSimpleName(), field.getName(), e.getMessage()), e);
            }
        }
        return new Plan(code, name, code.constructor(type), Signature.of(terms, filters));
    }
}
