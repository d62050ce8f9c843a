package dev.mainspring.system;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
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

    private static boolean isKotlin(Class<?> type) {
        if (KotlinDetector.isKotlinType(type) && !KotlinDetector.isKotlinReflectPresent()) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " is written in Kotlin, and only kotlin-reflect can tell which of its types are nullable. Add"
                    + " org.jetbrains.kotlin:kotlin-reflect to the dependencies");
        }
        return KotlinDetector.isKotlinType(type);
    }
}
