package dev.mainspring.system;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.function.IntPredicate;
import org.springframework.beans.BeanUtils;
import org.springframework.core.KotlinDetector;
import org.springframework.core.Nullness;

/** What differs when a module is written in Kotlin. */
final class KotlinSystems {

    private KotlinSystems() {}

    /** The name that the source gives a method. Kotlin compiles {@code internal fun hit} to {@code hit$game}. */
    static String sourceName(Method method) {
        int suffix = method.getName().indexOf('$');
        return suffix > 0 && KotlinDetector.isKotlinType(method.getDeclaringClass())
                ? method.getName().substring(0, suffix)
                : method.getName();
    }

    /** Whether Kotlin declares it with a question mark, which Java's reflection cannot see. */
    static boolean isNullable(Parameter parameter) {
        return isKotlin(parameter.getDeclaringExecutable().getDeclaringClass())
                && Nullness.forParameter(parameter) == Nullness.NULLABLE;
    }

    /**
     * Throws if a query's row has a field with a question mark that the query would not treat as optional.
     *
     * @param isOptional by the field's position
     */
    static void checkRow(Class<?> row, IntPredicate isOptional) {
        if (!isKotlin(row)) {
            return;
        }
        Parameter[] fields = BeanUtils.getResolvableConstructor(row).getParameters();
        for (int i = 0; i < fields.length; i++) {
            if (isNullable(fields[i]) && !isOptional.test(i)) {
                throw new IllegalArgumentException(
                        "%s.%s is nullable in Kotlin, which a query cannot see, so entities without it would be skipped. Take a second Query for that component, and use its find"
                                .formatted(row.getSimpleName(), row.getRecordComponents()[i].getName()));
            }
        }
    }

    private static boolean isKotlin(Class<?> type) {
        if (KotlinDetector.isKotlinType(type) && !KotlinDetector.isKotlinReflectPresent()) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " is written in Kotlin, and only kotlin-reflect can tell which of its types are nullable. Add"
                    + " org.jetbrains.kotlin:kotlin-reflect to the dependencies");
        }
        return KotlinDetector.isKotlinType(type);
    }
}
