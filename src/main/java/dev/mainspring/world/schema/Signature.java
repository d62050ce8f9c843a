package dev.mainspring.world.schema;

import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import java.lang.annotation.Annotation;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a linked method takes, and which entities it is for. */
public record Signature(List<Term> terms, Set<Class<?>> with, Set<Class<?>> without) {

    /** Takes the filters from {@link With} and {@link Without} among the annotations. */
    public static Signature of(List<Term> terms, List<Annotation> annotations) {
        Set<Class<?>> with = new LinkedHashSet<>();
        Set<Class<?>> without = new LinkedHashSet<>();
        for (Annotation annotation : annotations) {
            if (annotation instanceof With filter) {
                Collections.addAll(with, filter.value());
            } else if (annotation instanceof Without filter) {
                Collections.addAll(without, filter.value());
            }
        }
        Signature signature = new Signature(List.copyOf(terms), with, without);
        with.forEach(Layout::requireComponent);
        for (Class<?> excluded : without) {
            Layout.requireComponent(excluded);
            if (signature.required().contains(excluded)) {
                throw new IllegalArgumentException(
                        "%s is both required and in @Without, so no entity can match. Drop one of the two"
                                .formatted(excluded.getSimpleName()));
            }
        }
        return signature;
    }

    public static boolean isFilter(Annotation annotation) {
        return Set.of(With.class, Without.class, Added.class, Changed.class).contains(annotation.annotationType());
    }

    /** Whether the method runs once for each matching entity, rather than once. */
    public boolean perEntity() {
        return !with.isEmpty() || !without.isEmpty() || terms.stream().anyMatch(Term::isFromRow);
    }

    public Set<Class<?>> reads() {
        return components(term -> term.source() == Term.Source.READ);
    }

    public Set<Class<?>> writes() {
        return components(term -> term.source() == Term.Source.WRITE);
    }

    /** Whether it has a change filter. */
    public boolean isWatching() {
        return !watches().isEmpty();
    }

    public Set<Class<?>> watches() {
        return components(term -> term.added() || term.changed());
    }

    public Set<Class<?>> required() {
        Set<Class<?>> required = components(term -> term.isComponent() && !term.optional());
        required.addAll(with);
        return required;
    }

    private Set<Class<?>> components(Predicate<Term> kind) {
        return terms.stream().filter(kind).map(Term::component).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
