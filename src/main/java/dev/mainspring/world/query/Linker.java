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

/** Links systems and queries to their code. One serves all the engines of an application, and links each thing once. */
public final class Linker {

    private record Key(Object owner, Object what) {}

    private final Map<Key, Plan> plans = new ConcurrentHashMap<>();
    private final Map<Callee, SystemPlan> systems = new ConcurrentHashMap<>();
    private final Map<List<?>, CallSequence> sequences = new ConcurrentHashMap<>();
    private final CodeGenerator code;

    private final boolean isEager;

    /**
     * @param isEager whether start-up waits for the compiler; otherwise a system is compiled after its first run has begun
     */
    public Linker(CodeGenerator code, boolean isEager) {
        this.code = code;
        this.isEager = isEager;
    }

    public boolean isEager() {
        return isEager;
    }

    public CodeGenerator code() {
        return code;
    }

    /**
     * Links a system's method, which returns nothing and takes one argument for each term.
     *
     * @param owner identifies the method
     * @param method is asked for only the first time
     */
    public Plan linkSystem(Object owner, String name, Supplier<MethodHandle> method, Signature signature) {
        return plans.computeIfAbsent(
                new Key(owner, signature), key -> new Plan(code, name, void.class, method.get(), signature));
    }

    /** The code of a linked system, for all the engines that call it in this way. */
    public SystemPlan share(Plan plan, Callee callee) {
        return systems.computeIfAbsent(callee, key -> new SystemPlan(this, plan, callee));
    }

    /** The code that calls these systems one after another. */
    public CallSequence sequence(List<?> key) {
        return sequences.computeIfAbsent(key, systems -> code.sequence(systems.size()));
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
            return new Plan(code, name, type, MethodHandles.identity(Object.class), signature);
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
                Term term = Term.of(field.getGenericType(), own);
                terms.add(term.isComponent() && code.isNullableInKotlin(field) ? term.asOptional() : term);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "in the field %s.%s, %s".formatted(type.getSimpleName(), field.getName(), e.getMessage()), e);
            }
        }
        return new Plan(code, name, type, code.constructor(type), Signature.of(terms, filters));
    }
}
