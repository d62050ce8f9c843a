package dev.mainspring.compiler.classfile;

import dev.mainspring.world.Query;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Counts the {@code for} loops over queries that a thread is inside, from the code of the methods on its stack. */
public final class OpenLoops {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Set<String> ITERABLES =
            Set.of(Type.getInternalName(Query.class), Type.getInternalName(Iterable.class));

    private record Place(Class<?> type, String method, String descriptor, int line, String callee) {}

    private final ClassFiles files;
    private final Map<Place, Integer> known = new ConcurrentHashMap<>();

    public OpenLoops(ClassFiles files) {
        this.files = files;
    }

    /**
     * @param isCompiled recognises the classes of compiled systems, which count their own loops
     */
    public int count(Predicate<Class<?>> isCompiled) {
        List<StackWalker.StackFrame> frames = STACK.walk(Stream::toList);
        int loops = 0;
        for (int i = 1; i < frames.size(); i++) {
            StackWalker.StackFrame frame = frames.get(i);
            Class<?> type = frame.getDeclaringClass();
            if (!ClassFiles.isJdk(type) && !isCompiled.test(type)) {
                Place place = new Place(
                        type,
                        frame.getMethodName(),
                        frame.getDescriptor(),
                        frame.getLineNumber(),
                        frames.get(i - 1).getMethodName());
                loops += known.computeIfAbsent(place, this::openAt);
            }
        }
        return loops;
    }

    /** Line numbers stand in for the instruction, since an agent may have moved that. */
    private int openAt(Place place) {
        Optional<Body> body = files.file(place.type)
                .filter(file -> hasLoop(file, place))
                .flatMap(file -> files.body(ClassFiles.method(
                        place.type, place.method, ClassFiles.methodType(place.type, place.descriptor))));
        return body.map(code -> openAt(code, place)).orElse(0);
    }

    private static boolean hasLoop(ClassNode file, Place place) {
        return file.methods.stream()
                .filter(method -> method.name.equals(place.method)
                        && method.desc.equals(place.descriptor)
                        && !method.name.equals("<clinit>"))
                .anyMatch(method -> Arrays.stream(method.instructions.toArray()).anyMatch(OpenLoops::startsLoop));
    }

    private static boolean startsLoop(AbstractInsnNode insn) {
        return insn instanceof MethodInsnNode call && call.name.equals("iterator") && ITERABLES.contains(call.owner);
    }

    private static int openAt(Body body, Place place) {
        List<Integer> calls = IntStream.range(0, body.code.size())
                .filter(at -> body.line(at) == place.line && body.code.get(at) instanceof MethodInsnNode)
                .boxed()
                .toList();
        List<Integer> named = calls.stream()
                .filter(at -> ((MethodInsnNode) body.code.get(at)).name.equals(place.callee))
                .toList();
        int open = (named.isEmpty() ? calls : named)
                .stream().mapToInt(at -> iteratorsLiveAfter(body, at)).max().orElse(0);
        // An iterator that asks from hasNext has just been exhausted.
        return place.callee.equals("hasNext") ? Math.max(0, open - 1) : open;
    }

    private static int iteratorsLiveAfter(Body body, int call) {
        return (int) body.liveAfter(call).stream()
                .filter(variable -> IntStream.iterate(call, at -> at > 0, at -> at - 1)
                        .filter(at -> body.code.get(at) instanceof VarInsnNode store
                                && store.getOpcode() >= Opcodes.ISTORE
                                && store.var == variable)
                        .limit(1)
                        .anyMatch(at -> startsLoop(body.code.get(at - 1))))
                .count();
    }
}
