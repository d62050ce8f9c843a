package dev.mainspring.compiler.classfile;

import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Recognises methods whose code must run where it is, because a tool acts on it or it looks at its own stack frame. */
public final class Advice {
    private static final Pattern INERT = Pattern.compile(
            "(dev\\.mainspring\\.(annotation|world)|java\\.lang|kotlin|org\\.jspecify|org\\.jetbrains\\.annotations|com\\.google\\.errorprone)\\..*"
                    + "|.*\\.(Nullable|NonNull|Nonnull|NotNull|Contract|Order)");

    private static final Set<String> LOGGER = Set.of("Logger", "KLogger", "Log", "LoggingEventBuilder");
    private static final Set<String> STACK_READERS =
            Set.of("java/lang/StackWalker", "java/lang/Thread.getStackTrace", "java/lang/Thread.dumpStack");

    private Advice() {}

    /** Why the method's code cannot be copied, if it cannot. */
    public static Optional<String> obstacle(Body body) {
        if (Modifier.isSynchronized(body.method.getModifiers())) {
            return Optional.of("it is synchronized");
        }
        Stream<String> annotations = Stream.concat(
                Arrays.stream(body.method.getAnnotations())
                        .filter(annotation -> !isSystem(annotation.annotationType()))
                        .map(annotation -> annotation.annotationType().getName()),
                Stream.ofNullable(body.node.invisibleAnnotations)
                        .flatMap(List::stream)
                        .map(node -> Type.getType(node.desc).getClassName()));
        return annotations
                .filter(name -> !INERT.matcher(name).matches())
                .findFirst()
                .map(name -> "an agent may act on its annotation @" + name.replaceFirst(".*[.$]", ""))
                .or(() -> calls(body)
                        .filter(call -> STACK_READERS.contains(call.owner)
                                || STACK_READERS.contains(call.owner + "." + call.name))
                        .findFirst()
                        .map(call -> "it reads its own stack"));
    }

    /** An annotation of the user's that stands for {@code @System}. */
    private static boolean isSystem(Class<? extends Annotation> annotation) {
        return annotation.isAnnotationPresent(dev.mainspring.annotation.System.class);
    }

    /** A logger may print the line that called it. */
    public static boolean isLogger(Class<?> type) {
        return LOGGER.contains(type.getSimpleName());
    }

    private static Stream<MethodInsnNode> calls(Body body) {
        return body.code.stream().filter(MethodInsnNode.class::isInstance).map(MethodInsnNode.class::cast);
    }
}
