package dev.mainspring.compiler;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notices the tools that must see a system's own code run: debuggers, coverage agents, weavers and mocks. */
final class Tools {
    private static final Pattern DEBUGGER = Pattern.compile("-(agentlib:|Xrun)jdwp.*");
    private static final Pattern AGENT = Pattern.compile(
            "(?i)-javaagent:[^=]*(jacoco|coverage|kover|pitest|aspectjweaver|spring-instrument|jrebel|hotswap).*");

    private Tools() {}

    /** Why nothing can be compiled in a JVM with these arguments, if that is so. */
    static Optional<String> obstacle(List<String> jvmArguments) {
        if (jvmArguments.stream().anyMatch(DEBUGGER.asMatchPredicate())) {
            return Optional.of("a debugger can attach to the JVM");
        }
        return jvmArguments.stream()
                .map(AGENT::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .map(agent -> "the JVM runs with an agent that changes code (" + agent.group(1) + ")");
    }

    /** Recognises Mockito's mocks, and the classes whose static methods it mocks on the calling thread. */
    static Optional<Predicate<Object>> mocks(@Nullable ClassLoader loader) {
        try {
            MethodHandle isMock = MethodHandles.publicLookup()
                    .findStatic(
                            Class.forName("org.mockito.internal.util.MockUtil", false, loader),
                            "isMock",
                            MethodType.methodType(boolean.class, Object.class));
            // Asking Mockito would make it attach its agent. Until it has, nothing that keeps its class can be a mock.
            List<VarHandle> agents = List.of(
                    instrumentation("net.bytebuddy.agent.Installer", loader),
                    instrumentation("org.mockito.internal.PremainAttach", loader));
            return Optional.of(object ->
                    (agents.get(0).getVolatile() != null || agents.get(1).getVolatile() != null)
                            && ask(isMock, object));
        } catch (ReflectiveOperationException absent) {
            return Optional.empty();
        }
    }

    private static VarHandle instrumentation(String holder, @Nullable ClassLoader loader)
            throws ReflectiveOperationException {
        Class<?> type = Class.forName(holder, false, loader);
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                .unreflectVarHandle(type.getDeclaredField("instrumentation"));
    }

    private static boolean ask(MethodHandle isMock, Object object) {
        try {
            return (boolean) isMock.invokeExact(object);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
