package dev.mainspring.system;

import dev.mainspring.world.schema.Term;
import java.lang.annotation.Annotation;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.GenericTypeResolver;
import org.springframework.core.annotation.MergedAnnotation;

/** What reflection says about a system's parameter. Every room asks again, so each answer is worked out once. */
final class Declaration {

    private static final ClassValue<Map<Parameter, Declaration>> BY_MODULE = new ClassValue<>() {
        @Override
        protected Map<Parameter, Declaration> computeValue(Class<?> module) {
            return new ConcurrentHashMap<>();
        }
    };

    /** With the module's type arguments filled in. */
    final Type genericType;

    /** Those of the parameter and of its type. Kotlin's question mark counts as {@code @Nullable}. */
    final List<Annotation> annotations;

    /** As errors name it, such as {@code 'position' (Mut<Position>)}. */
    final String description;

    private volatile @Nullable Term term;

    private Declaration(Parameter declared, Class<?> module) {
        genericType = GenericTypeResolver.resolveType(declared.getParameterizedType(), module);
        annotations = new ArrayList<>(Term.annotations(declared, declared.getAnnotatedType()));
        if (Term.isRowType(declared.getType()) && KotlinSystems.isNullable(declared)) {
            annotations.add(MergedAnnotation.of(Nullable.class).synthesize());
        }
        String type = declared.getParameterizedType().getTypeName();
        description = "'%s' (%s)".formatted(declared.getName(), type.replaceAll("[\\w.$]*[.$]\\d*", ""));
    }

    static Declaration of(Parameter declared, Class<?> module) {
        return BY_MODULE.get(module).computeIfAbsent(declared, key -> new Declaration(declared, module));
    }

    /** For a parameter that is part of a row. Throws, with the cure, if it is declared wrongly. */
    Term term() {
        Term known = term;
        if (known == null) {
            known = Term.of(genericType, annotations);
            term = known;
        }
        return known;
    }
}
