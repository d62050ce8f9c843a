package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.Support;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The parts of the JDK that would make an object escape: boxing, {@link Optional}, enums, and records' {@code equals}. */
final class JdkIntrinsics {
    private final Pass pass;

    JdkIntrinsics(Pass pass) {
        this.pass = pass;
    }

    @Nullable
    Value call(Call call) {
        List<Value> arguments = call.arguments();
        String name = call.name();
        if (call.opcode() == Opcodes.INVOKESTATIC) {
            if (call.owner() == Optional.class
                    && (name.equals("empty") || name.equals("ofNullable") || name.equals("of"))) {
                return optional(name, arguments);
            }
            if (call.owner() == Objects.class
                    && name.equals("equals")
                    && arguments.stream().anyMatch(Virtual.class::isInstance)) {
                return equal(arguments.get(0), arguments.get(1));
            }
            return WrapperKind.ofBox(call.owner())
                    .filter(box -> name.equals("valueOf")
                            && call.type().parameterList().equals(box.partTypes()))
                    .map(box -> pass.heap.create(box, arguments))
                    .orElse(null);
        }
        if (!(call.receiver() instanceof Virtual object)) {
            return null;
        }
        if (name.equals("getClass") && object.kind instanceof RecordKind) {
            return pass.linkage.object(object.kind.type());
        }
        if (object.kind instanceof WrapperKind box && name.equals(box.value().getName() + "Value")) {
            return pass.heap.real(object.parts.get(0), Reg.typeOf(box.value()));
        }
        if (object.kind instanceof EnumKind && name.equals("ordinal") && arguments.size() == 1) {
            return pass.graph.pure(
                    Type.INT_TYPE,
                    Opcodes.ISUB,
                    pass.heap.real(object.parts.get(0), Type.INT_TYPE),
                    pass.graph.constant(1));
        }
        return null;
    }

    private @Nullable Value optional(String factory, List<Value> arguments) {
        if (factory.equals("of") && !pass.heap.isPresent(arguments.get(0))) {
            return null;
        }
        return pass.heap.create(
                WrapperKind.OPTIONAL,
                arguments.isEmpty() ? List.of(pass.graph.constant(null)) : List.of(pass.calls.named(arguments.get(0))));
    }

    @Nullable
    Value dynamic(Class<?> from, InvokeDynamicInsnNode insn, List<Value> arguments) {
        if (isGeneratedEquals(insn)) {
            return pass.record(from)
                    .filter(kind -> arguments.stream().allMatch(value -> pass.heap.canOpen(kind, value)))
                    .map(kind -> equalFields(kind, arguments.get(0), arguments.get(1)))
                    .orElse(null);
        }
        if (insn.name.equals("typeSwitch")
                && arguments.get(0) instanceof Virtual object
                && object.kind instanceof RecordKind
                && pass.heap.isPresent(object)
                && Arrays.stream(insn.bsmArgs).allMatch(Type.class::isInstance)) {
            return typeSwitch(from, insn.bsmArgs, object.kind.type(), pass.heap.real(arguments.get(1), Type.INT_TYPE));
        }
        return null;
    }

    /** The first label from the restart index on that the type fits, or the number of labels. */
    private Reg typeSwitch(Class<?> from, Object[] labels, Class<?> type, Reg restart) {
        int[] next = new int[labels.length + 1];
        next[labels.length] = labels.length;
        for (int i = labels.length - 1; i >= 0; i--) {
            next[i] =
                    ClassFiles.load(from, ((Type) labels[i]).getInternalName()).isAssignableFrom(type)
                            ? i
                            : next[i + 1];
        }
        return restart.constant instanceof Integer first
                ? pass.graph.constant(next[first])
                : pass.graph.pure(
                        Type.INT_TYPE,
                        Opcodes.IALOAD,
                        pass.linkage.verifiedAs(pass.linkage.object(next), int[].class),
                        restart);
    }

    private static boolean isGeneratedEquals(AbstractInsnNode insn) {
        return insn instanceof InvokeDynamicInsnNode site
                && site.name.equals("equals")
                && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
    }

    private boolean hasGeneratedEquals(Class<?> record) {
        return pass.context
                .files()
                .body(ClassFiles.method(record, "equals", MethodType.methodType(boolean.class, Object.class)))
                .filter(body -> body.code.stream().anyMatch(JdkIntrinsics::isGeneratedEquals))
                .isPresent();
    }

    Reg equal(Value one, Value other) {
        if (one == other) {
            return pass.graph.constant(1);
        }
        if ((one instanceof Virtual ? one : other) instanceof Virtual object
                && pass.heap.canOpen(object.kind, one)
                && pass.heap.canOpen(object.kind, other)) {
            if (object.kind instanceof EnumKind kind) {
                return equal(
                        pass.heap.open(kind, one).parts.get(0),
                        pass.heap.open(kind, other).parts.get(0),
                        int.class);
            }
            if (object.kind instanceof RecordKind kind && hasGeneratedEquals(kind.type())) {
                return equalFields(kind, one, other);
            }
        }
        Reg[] reals = pass.heap.reals(List.of(one, other), "it is compared by a method that is not inlined");
        if (reals[0].known != String.class && !reals[0].known.isEnum() && !reals[0].isNull()) {
            pass.calls.mayDoAnything();
        }
        return pass.linkage.call(Objects.class, "equals", false, reals);
    }

    Reg equal(Value one, Value other, Class<?> type) {
        if (!type.isPrimitive() || one == other) {
            return equal(one, other);
        }
        Type held = Reg.typeOf(type);
        String method = switch (held.getSort()) {
            case Type.FLOAT -> "sameFloat";
            case Type.DOUBLE -> "sameDouble";
            case Type.LONG -> "sameLong";
            default -> "sameInt";
        };
        return pass.linkage.call(Support.class, method, true, pass.heap.real(one, held), pass.heap.real(other, held));
    }

    private Reg equalFields(RecordKind kind, Value one, Value other) {
        Virtual left = pass.heap.open(kind, one);
        Virtual right = pass.heap.open(kind, other);
        Reg leftIsNull = pass.heap.not(pass.heap.present(left));
        Reg rightIsNull = pass.heap.not(pass.heap.present(right));
        Supplier<Value> fields = () -> {
            Reg all = pass.graph.constant(1);
            for (int i = 0; i < kind.fields().size(); i++) {
                Reg same = equal(
                        left.parts.get(i),
                        right.parts.get(i),
                        kind.fields().get(i).getType());
                all = same.isTrue()
                        ? all
                        : all.isTrue() ? same : pass.graph.pure(Type.INT_TYPE, Opcodes.IAND, all, same);
            }
            return all;
        };
        if (pass.heap.isPresent(left) && pass.heap.isPresent(right)) {
            return (Reg) fields.get();
        }
        Reg eitherIsNull = pass.graph.pure(Type.INT_TYPE, Opcodes.IOR, leftIsNull, rightIsNull);
        return (Reg) pass.choose(
                Opcodes.IFNE,
                List.of(eitherIsNull),
                () -> pass.graph.pure(Type.INT_TYPE, Opcodes.IAND, leftIsNull, rightIsNull),
                fields);
    }
}
