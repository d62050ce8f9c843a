package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.Advice;
import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Effects;
import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.Site;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Decides for each call whether it is known, is inlined, or stays a call. */
public final class Calls {
    /** A hint that a method is called, not inlined. */
    public record Outlined(Executable method) {}

    /** Far more steps than fit a method that the JIT compiles. */
    private static final int MAX_STEPS = 30_000;

    /** The methods of the JDK that are inlined, since they only pass an object along. */
    private static final Map<Class<?>, Set<String>> JDK_METHODS = Map.of(
            Optional.class,
            Set.of(
                    "get",
                    "isPresent",
                    "isEmpty",
                    "ifPresent",
                    "ifPresentOrElse",
                    "filter",
                    "map",
                    "flatMap",
                    "or",
                    "orElse",
                    "orElseGet",
                    "orElseThrow"),
            Objects.class,
            Set.of("requireNonNull", "requireNonNullElse", "isNull", "nonNull"));

    private final Pass pass;
    private final JdkIntrinsics jdk;

    /** How many steps each inlined method has added, in all its copies. */
    private final Map<Body, Integer> costs = new HashMap<>();

    private int charged;

    Calls(Pass pass) {
        this.pass = pass;
        jdk = new JdkIntrinsics(pass);
    }

    /** Compiles a call whose receiver is not null, and returns its result. */
    public Value invoke(Call call) {
        Value result = pass.intrinsics().call(call);
        result = result != null ? result : jdk.call(call);
        if (result == null && call.receiver() instanceof Virtual object && object.kind instanceof LambdaKind lambda) {
            result = lambda.invoke(pass, call);
        }
        if (result != null) {
            return result;
        }
        return call.constructs()
                ? construct(call)
                : target(call)
                        .flatMap(method -> inlinable(method, call))
                        .map(body -> inline(body, call.arguments(), 0))
                        .orElseGet(() -> opaque(call));
    }

    /** Builds a record, or takes the place of building it, from the arguments of its canonical constructor. */
    public Value construct(Class<?> record, List<Value> arguments) {
        pass.initialise(record);
        return construct(new Call(
                Opcodes.INVOKESPECIAL,
                record,
                record,
                "<init>",
                ClassFiles.typeOf(Effects.canonicalConstructor(record)),
                arguments));
    }

    private Value construct(Call call) {
        RecordKind kind = pass.context.beans().contains(call.owner())
                ? null
                : pass.record(call.owner()).orElse(null);
        if (kind == null) {
            Reg built = opaque(call);
            if (call.owner().isRecord()) {
                pass.noteAllocation(
                        call.owner().getSimpleName(), "its constructor does more than check and adjust its fields");
            } else if (Throwable.class.isAssignableFrom(call.owner())) {
                pass.linkage.restore(pass.traces, built);
            }
            return built;
        }
        Executable constructor = ClassFiles.method(call.owner(), call.name(), call.type());
        boolean isCanonical = constructor.equals(Effects.canonicalConstructor(call.owner()));
        List<Value> arguments = call.arguments().stream().map(this::named).toList();
        if (isCanonical && kind.construction() == Effects.Construction.PLAIN) {
            return pass.heap.create(kind, arguments);
        }
        Body body = inlinable(constructor, call).orElse(null);
        if (body == null) {
            return opaque(call);
        }
        Value made = inline(
                body,
                Stream.concat(Stream.of(new Unbuilt()), arguments.stream()).toList(),
                isCanonical ? kind.fields().size() : 0);
        return isCanonical ? pass.heap.create(kind, kind.parts(kind.fields((Virtual) made), arguments)) : made;
    }

    /** What a method that returns nothing gives its caller: a constructor gives its record. */
    Value finishConstructor(Activation method) {
        if (!method.body.node.name.equals("<init>")) {
            return Value.NONE;
        }
        if (!(method.locals[0] instanceof Unbuilt)) {
            return Objects.requireNonNull(method.locals[0]);
        }
        RecordKind kind = pass.record(method.body.owner).orElseThrow();
        List<Value> fields = Arrays.stream(method.locals, method.body.node.maxLocals, method.locals.length)
                .map(Objects::requireNonNull)
                .toList();
        return pass.heap.create(kind, kind.parts(fields, fields));
    }

    /** A value as a variable holds it. An array is then built, since it can change. */
    Value named(Value value) {
        return value instanceof Virtual object && object.kind instanceof VarargsKind
                ? pass.heap.real(value, "it is not built in the call of a verb")
                : value;
    }

    /** The method that will run, if that is certain and it is the user's to copy. */
    private Optional<Executable> target(Call call) {
        Executable declared = ClassFiles.method(call.owner(), call.name(), call.type());
        if (call.opcode() == Opcodes.INVOKESTATIC) {
            return Optional.of(declared);
        }
        Class<?> exact;
        if (call.receiver() instanceof Virtual object
                && (object.kind instanceof RecordKind || object.kind.equals(WrapperKind.OPTIONAL))) {
            exact = object.kind.type();
        } else if (call.meaning() == Pass.MODULE) {
            exact = pass.context.module();
        } else if (call.receiver() instanceof Reg real
                && real.known.isRecord()
                && !pass.context.beans().contains(real.known)
                && !ClassFiles.isJdk(real.known)) {
            exact = real.known;
        } else {
            return Optional.empty();
        }
        int modifiers = declared.getModifiers();
        if (call.opcode() == Opcodes.INVOKESPECIAL || Modifier.isPrivate(modifiers)) {
            return Optional.of(declared);
        }
        Executable selected = ClassFiles.method(exact, call.name(), call.type());
        boolean overrides = Modifier.isPublic(modifiers)
                || Modifier.isProtected(modifiers)
                || selected.getDeclaringClass().getPackage()
                        == declared.getDeclaringClass().getPackage();
        return Optional.of(selected).filter(method -> overrides);
    }

    private Optional<Body> inlinable(Executable method, Call call) {
        Class<?> owner = method.getDeclaringClass();
        boolean isJdk = ClassFiles.isJdk(owner);
        boolean passesParts = call.arguments().stream().anyMatch(Calls::isKeptAsParts);
        if (isJdk && !(JDK_METHODS.getOrDefault(owner, Set.of()).contains(method.getName()) && passesParts)) {
            return Optional.empty();
        }
        long copies = Stream.iterate(pass.top, Objects::nonNull, activation -> activation.caller)
                .filter(activation -> activation.body.method.equals(method))
                .count();
        if (copies > (isJdk ? 4 : 0) || pass.hints.has(new Outlined(method))) {
            return Optional.empty();
        }
        return pass.context
                .files()
                .body(method)
                .filter(body -> passesParts || call.constructs() || makesRecords(body))
                .filter(body -> isJdk || Advice.obstacle(body).isEmpty());
    }

    /** Whether passing it to a real call would build an object, or would hide which query or world it is. */
    private static boolean isKeptAsParts(Value value) {
        return !(value instanceof Reg reg) || (reg.meaning != null && reg.meaning != Pass.MODULE);
    }

    /** Whether the method builds a record, itself or through a method that returns one. */
    private static boolean makesRecords(Body body) {
        return body.code.stream().anyMatch(insn -> {
            Type made = insn instanceof MethodInsnNode call
                    ? (call.name.equals("<init>") ? Type.getObjectType(call.owner) : Type.getReturnType(call.desc))
                    : Type.VOID_TYPE;
            try {
                return made.getSort() == Type.OBJECT
                        && ClassFiles.load(body.owner, made.getInternalName()).isRecord();
            } catch (Unsupported missing) {
                return false;
            }
        });
    }

    /** Compiles the system's own method. */
    public void inlineRoot(List<Value> arguments) {
        Activation root = new Activation(pass, pass.context.root(), arguments, 0);
        try {
            root.run();
        } catch (Unsupported e) {
            throw new Unsupported(e.getMessage() + " (" + root.site() + ")");
        }
    }

    private Value inline(Body body, List<Value> arguments, int fields) {
        if (Modifier.isStatic(body.method.getModifiers())) {
            pass.initialise(body.owner);
        }
        try {
            return new Activation(
                            pass, body, arguments.stream().map(this::named).toList(), fields)
                    .run();
        } catch (Unsupported e) {
            pass.hints.learn(new Outlined(body.method));
            throw new Hints.Retry();
        }
    }

    /** Before each instruction: counts the steps since the last one against its method. */
    void charge(Body body) {
        costs.merge(body, pass.graph.size() - charged, Integer::sum);
        charged = pass.graph.size();
        if (charged > MAX_STEPS) {
            outlineCostliest();
            throw new Hints.Retry();
        }
    }

    /** Makes the next pass shorter. */
    public void outlineCostliest() {
        Body costliest = costs.entrySet().stream()
                .filter(cost -> cost.getKey() != pass.context.root())
                .max(Map.Entry.<Body, Integer>comparingByValue()
                        .thenComparing(cost -> cost.getKey().method.toString()))
                .orElseThrow(() ->
                        new Unsupported("it would be too long for the JIT. Move some of its work into other systems"))
                .getKey();
        pass.hints.learn(new Outlined(costliest.method));
    }

    /** The classes whose static methods were inlined. */
    public List<Class<?>> inlinedStatics() {
        return costs.keySet().stream()
                .filter(body -> Modifier.isStatic(body.method.getModifiers())
                        && !body.method.isSynthetic()
                        && !ClassFiles.isJdk(body.owner))
                .<Class<?>>map(body -> body.owner)
                .distinct()
                .toList();
    }

    /** Makes the call as it was written. */
    public Reg opaque(Call call) {
        Executable method = ClassFiles.method(call.owner(), call.name(), call.type());
        Reg[] arguments = pass.heap.reals(call.arguments(), "it is passed to " + call);

        boolean isExact = Effects.isExact(call.opcode(), call.owner(), method)
                || (call.meaning() == Pass.MODULE
                        && target(call).filter(method::equals).isPresent());
        boolean isHarmless =
                pass.intrinsics().isHarmless(call) || pass.context.effects().of(method, isExact) != Effects.Effect.ANY;
        if (!isHarmless) {
            mayDoAnything();
        }
        Site site = pass.site();
        return site.caller() != null
                        && call.receiver() != Value.NONE
                        && call.opcode() != Opcodes.INVOKESPECIAL
                        && Advice.isLogger(call.owner())
                ? pass.linkage.invokeFrom(site, call.from(), call.owner(), method, arguments)
                : pass.linkage.invoke(call.opcode(), call.from(), call.owner(), method, false, arguments);
    }

    /** Before code that may change the world, or run a system. */
    public void mayDoAnything() {
        if (!pass.isFailing()) {
            pass.intrinsics().beforeOpaqueCall();
        }
    }

    /** An {@code invokedynamic} that is not a plain lambda. */
    Value dynamic(Class<?> from, InvokeDynamicInsnNode insn, List<Value> arguments) {
        Value known = jdk.dynamic(from, insn, arguments);
        if (known != null) {
            return known;
        }
        boolean joinsText = insn.bsm.getName().startsWith("makeConcat");
        Reg[] reals = pass.heap.reals(arguments, joinsText ? "it is turned into text" : "it is passed to " + insn.name);
        if (ClassFiles.methodType(from, insn.desc).parameterList().stream()
                .anyMatch(type -> !type.isPrimitive() && type != String.class)) {
            mayDoAnything();
        }
        return pass.linkage.dynamic(from, insn, reals);
    }

    /** Whether two values of that type are equal, as a record's fields are compared: 1 or 0. */
    public Reg equal(Value one, Value other, Class<?> type) {
        return jdk.equal(one, other, type);
    }
}
