package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** A lambda or a method reference, as the values that it captures. */
public record LambdaKind(Class<?> from, InvokeDynamicInsnNode site) implements Kind {
    private MethodType factory() {
        return ClassFiles.methodType(from, site.desc);
    }

    @Override
    public Class<?> type() {
        return factory().returnType();
    }

    @Override
    public List<Class<?>> partTypes() {
        return factory().parameterList();
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        return pass.linkage.dynamic(from, site, pass.heap.reals(parts, null));
    }

    /** Whether it captures nothing, so that building it allocates nothing. */
    boolean isConstant() {
        return factory().parameterCount() == 0;
    }

    /** Calls its method in place of the interface's. Null if that is another method, or needs a numeric conversion. */
    @Nullable
    Value invoke(Pass pass, Call call) {
        Handle target = (Handle) site.bsmArgs[1];
        if (!call.name().equals(site.name)
                || !call.type().toMethodDescriptorString().equals(((Type) site.bsmArgs[0]).getDescriptor())) {
            return null;
        }
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        Class<?> owner = ClassFiles.load(from, target.getOwner());
        MethodType declared = ClassFiles.methodType(from, target.getDesc());
        MethodType taken = constructs
                ? declared.changeReturnType(owner)
                : opcode == Opcodes.INVOKESTATIC ? declared : declared.insertParameterTypes(0, owner);
        MethodType given = ClassFiles.methodType(from, ((Type) site.bsmArgs[2]).getDescriptor());
        List<Value> arguments = new ArrayList<>(((Virtual) call.receiver()).parts);
        int captured = arguments.size();
        boolean discards = given.returnType() == void.class;
        if (!(discards || converts(taken.returnType(), given.returnType()))
                || !IntStream.range(0, given.parameterCount())
                        .allMatch(i -> converts(given.parameterType(i), taken.parameterType(captured + i)))) {
            return null;
        }
        for (int i = 0; i < given.parameterCount(); i++) {
            Class<?> type = given.parameterType(i);
            Value argument = call.arguments().get(i + 1);
            arguments.add(convert(
                    pass,
                    type.isPrimitive() ? argument : pass.heap.cast(from, argument, type),
                    type,
                    taken.parameterType(captured + i)));
        }
        if (constructs) {
            pass.initialise(owner);
        } else if (opcode != Opcodes.INVOKESTATIC) {
            pass.heap.require(arguments.get(0), () -> null);
        }
        Value result = pass.calls.invoke(new Call(opcode, from, owner, target.getName(), declared, arguments));
        return discards || !pass.graph.isOpen()
                ? Value.NONE
                : convert(pass, result, taken.returnType(), given.returnType());
    }

    /** Whether it takes no more than boxing or unboxing. */
    private static boolean converts(Class<?> from, Class<?> to) {
        if (from.isPrimitive()) {
            return from == to
                    || to.isAssignableFrom(MethodType.methodType(from).wrap().returnType());
        }
        return !to.isPrimitive() || MethodType.methodType(from).unwrap().returnType() == to;
    }

    private static Value convert(Pass pass, Value value, Class<?> from, Class<?> to) {
        if (from.isPrimitive() == to.isPrimitive()) {
            return value;
        }
        if (from.isPrimitive()) {
            return pass.heap.create(
                    new WrapperKind(MethodType.methodType(from).wrap().returnType(), from), List.of(value));
        }
        pass.heap.require(value, () -> "Cannot invoke \"" + from.getName() + "." + to.getName() + "Value()\"");
        return pass.heap.open(new WrapperKind(from, to), value).parts.get(0);
    }
}
