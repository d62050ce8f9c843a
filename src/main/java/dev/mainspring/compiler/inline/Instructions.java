package dev.mainspring.compiler.inline;

import static org.objectweb.asm.Opcodes.*;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.EntityComponent;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Compiles the instructions of an {@link Activation} that do not jump. */
final class Instructions {
    /** The types of the instructions that come in fours and in eights, in the order of their opcodes. */
    private static final List<Class<?>> TYPES = List.of(
            int.class, long.class, float.class, double.class, Object.class, byte.class, char.class, short.class);

    /** The result of each conversion and comparison from {@code I2L} to {@code DCMPG}. */
    private static final String CONVERSIONS = "JFDIFDIJDIJFIIIIIIII";

    private static final List<Class<?>> PRIMITIVE_ARRAYS = List.of(
            boolean[].class,
            char[].class,
            float[].class,
            double[].class,
            byte[].class,
            short[].class,
            int[].class,
            long[].class);
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            "java/lang/runtime/SwitchBootstraps");

    private final Activation method;

    Instructions(Activation method) {
        this.method = method;
    }

    void compile(AbstractInsnNode insn) {
        Pass pass = method.pass;
        int opcode = insn.getOpcode();
        if (insn instanceof VarInsnNode variable) {
            variable(opcode, variable.var);
        } else if (insn instanceof IincInsnNode increment) {
            Reg before = pass.heap.real(Objects.requireNonNull(method.locals[increment.var]), Type.INT_TYPE);
            method.locals[increment.var] =
                    pass.graph.pure(Type.INT_TYPE, IADD, before, pass.graph.constant(increment.incr));
        } else if (insn instanceof FieldInsnNode field) {
            field(field);
        } else if (insn instanceof MethodInsnNode call) {
            invoke(call);
        } else if (insn instanceof InvokeDynamicInsnNode site) {
            dynamic(site);
        } else if (insn instanceof TypeInsnNode type) {
            typed(opcode, load(type.desc));
        } else if (insn instanceof MultiANewArrayInsnNode arrays) {
            push(pass.linkage.newArray(load(arrays.desc), pass.heap.reals(pop(arrays.dims), null)));
        } else if (opcode == NEWARRAY) {
            push(pass.linkage.newArray(PRIMITIVE_ARRAYS.get(((IntInsnNode) insn).operand - T_BOOLEAN), popReal()));
        } else if (opcode <= LDC) {
            constant(insn);
        } else if (opcode <= SALOAD || (opcode >= IASTORE && opcode <= SASTORE) || opcode == ARRAYLENGTH) {
            array(opcode);
        } else if (opcode <= SWAP) {
            shuffle(opcode);
        } else if (opcode <= DCMPG) {
            arithmetic(opcode);
        } else if (opcode <= RETURN) {
            method.leave(opcode == RETURN ? pass.calls.finishConstructor(method) : pop());
        } else if (opcode == ATHROW) {
            require(peek(0));
            pass.linkage.raise(popReal());
        } else {
            throw new Unsupported("it has a synchronized block");
        }
    }

    private Class<?> load(String name) {
        return ClassFiles.load(method.body.owner, name);
    }

    private void push(Value value) {
        method.stack.add(value);
    }

    private Value peek(int depth) {
        return method.stack.get(method.stack.size() - 1 - depth);
    }

    private Value pop() {
        return method.stack.remove(method.stack.size() - 1);
    }

    private List<Value> pop(int count) {
        List<Value> top = method.stack.subList(method.stack.size() - count, method.stack.size());
        List<Value> values = new ArrayList<>(top);
        top.clear();
        return values;
    }

    private Reg popReal() {
        return method.pass.heap.real(pop(), (String) null);
    }

    private void require(Value reference) {
        Body body = method.body;
        int at = method.at;
        method.pass.heap.require(reference, () -> body.nullMessage(at));
    }

    private void variable(int opcode, int slot) {
        if (opcode <= ALOAD) {
            push(Objects.requireNonNull(method.locals[slot]));
        } else if (opcode <= ASTORE) {
            method.locals[slot] = method.pass.calls.named(pop());
        } else {
            throw new Unsupported("its class file is too old");
        }
    }

    private void constant(AbstractInsnNode insn) {
        Graph graph = method.pass.graph;
        int opcode = insn.getOpcode();
        if (insn instanceof LdcInsnNode literal) {
            if (literal.cst instanceof Type type && type.getSort() != Type.METHOD) {
                push(method.pass.linkage.object(load(type.getInternalName())));
            } else if (literal.cst instanceof Number || literal.cst instanceof String) {
                push(graph.constant(literal.cst));
            } else {
                throw new Unsupported("it has a dynamic constant");
            }
        } else if (insn instanceof IntInsnNode number) {
            push(graph.constant(number.operand));
        } else if (opcode >= DCONST_0) {
            push(graph.constant((double) (opcode - DCONST_0)));
        } else if (opcode >= FCONST_0) {
            push(graph.constant((float) (opcode - FCONST_0)));
        } else if (opcode >= LCONST_0) {
            push(graph.constant((long) (opcode - LCONST_0)));
        } else if (opcode != NOP) {
            push(graph.constant(opcode == ACONST_NULL ? null : Integer.valueOf(opcode - ICONST_0)));
        }
    }

    private void arithmetic(int opcode) {
        boolean isUnary = (opcode >= INEG && opcode <= DNEG) || (opcode >= I2L && opcode <= I2S);
        Reg[] inputs = method.pass.heap.reals(pop(isUnary ? 1 : 2), null);
        Type result =
                opcode >= I2L ? Type.getType(CONVERSIONS.substring(opcode - I2L, opcode - I2L + 1)) : inputs[0].type;
        boolean divides = opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM;
        push(method.pass.graph.add(result, !divides, code -> code.visitInsn(opcode), inputs));
    }

    /** Takes values that fill so many words of the JVM's stack. */
    private List<Value> popWords(int words) {
        int count = 0;
        for (; words > 0; count++) {
            words -= peek(count) instanceof Reg reg ? reg.type.getSize() : 1;
        }
        return pop(count);
    }

    private void shuffle(int opcode) {
        if (opcode <= POP2) {
            popWords(1 + opcode - POP);
            return;
        }
        List<Value> top = popWords(opcode >= DUP2 && opcode != SWAP ? 2 : 1);
        List<Value> below = popWords(opcode == SWAP ? 1 : (opcode - DUP) % 3);
        method.stack.addAll(top);
        method.stack.addAll(below);
        method.stack.addAll(opcode == SWAP ? List.of() : top);
    }

    private void array(int opcode) {
        Pass pass = method.pass;
        boolean stores = opcode >= IASTORE && opcode <= SASTORE;
        List<Value> operands = pop(opcode == ARRAYLENGTH ? 1 : stores ? 3 : 2);
        List<Value> elements = VarargsKind.elements(operands.get(0));
        if (opcode == AASTORE
                && elements != null
                && operands.get(1) instanceof Reg at
                && at.constant instanceof Integer index
                && index >= 0
                && index < elements.size()) {
            List<Value> filled = new ArrayList<>(elements);
            filled.set(index, operands.get(2));
            Collections.replaceAll(
                    method.stack, operands.get(0), pass.heap.create(((Virtual) operands.get(0)).kind, filled));
            return;
        }
        require(operands.get(0));
        Reg[] inputs = pass.heap.reals(operands, "it is stored in an array");
        Class<?> known = inputs[0].known;
        if (!known.isArray() && (opcode == ARRAYLENGTH || opcode == BALOAD || opcode == BASTORE)) {
            throw new Unsupported("the type of an array is not known");
        }
        Class<?> element = known.isArray() ? known.getComponentType() : TYPES.get(opcode - (stores ? IASTORE : IALOAD));
        inputs[0] = pass.linkage.verifiedAs(inputs[0], element.isPrimitive() ? element.arrayType() : Object[].class);
        if (opcode == ARRAYLENGTH) {
            push(pass.graph.pure(Type.INT_TYPE, opcode, inputs));
            return;
        }
        Reg result = pass.graph.effect(stores ? Type.VOID_TYPE : Reg.typeOf(element), opcode, inputs);
        result.known = element;
        if (stores) {
            pass.intrinsics().afterArrayStore();
        } else {
            push(result);
        }
    }

    private void typed(int opcode, Class<?> type) {
        Pass pass = method.pass;
        switch (opcode) {
            case NEW -> {
                pass.initialise(type);
                push(new Unbuilt());
            }
            case CHECKCAST -> push(pass.heap.cast(method.body.owner, pop(), type));
            case INSTANCEOF -> push(pass.heap.isInstance(pop(), type));
            default -> {
                Reg length = popReal();
                push(
                        type == EntityComponent.class && length.constant instanceof Integer count && count >= 0
                                ? pass.heap.create(
                                        new VarargsKind(type.arrayType(), count),
                                        Collections.nCopies(count, pass.graph.constant(null)))
                                : pass.linkage.newArray(type.arrayType(), length));
            }
        }
    }

    private void field(FieldInsnNode insn) {
        Pass pass = method.pass;
        int opcode = insn.getOpcode();
        List<Value> operands = pop(opcode == GETSTATIC ? 0 : opcode == PUTFIELD ? 2 : 1);
        Class<?> owner = load(insn.owner);
        if (opcode == PUTFIELD && operands.get(0) instanceof Unbuilt) {
            method.locals[
                            method.body.node.maxLocals
                                    + pass.record(owner).orElseThrow().indexOf(insn.name)] =
                    operands.get(1);
            return;
        }
        if (opcode >= GETFIELD) {
            require(operands.get(0));
        }
        if (opcode == GETFIELD && operands.get(0) instanceof Virtual object && !(object.kind instanceof EnumKind)) {
            Value part = object.parts.get(object.kind instanceof RecordKind record ? record.indexOf(insn.name) : 0);
            push(
                    part == Value.NONE
                            ? pass.graph.zero(Reg.typeOf(
                                    ClassFiles.field(owner, insn.name).getType()))
                            : part);
            return;
        }
        Field field = ClassFiles.field(owner, insn.name);
        if (field.isEnumConstant() && opcode == GETSTATIC && pass.enums.contains(owner)) {
            List<String> names = Arrays.stream(owner.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList();
            push(pass.heap.create(new EnumKind(owner), List.of(pass.graph.constant(names.indexOf(insn.name) + 1))));
            return;
        }
        Reg result = pass.linkage.access(
                opcode,
                method.body.owner,
                owner,
                field,
                pass.heap.reals(operands, "it is stored in the field " + insn.name));
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            push(result);
        }
    }

    private void invoke(MethodInsnNode insn) {
        Pass pass = method.pass;
        MethodType type = ClassFiles.methodType(method.body.owner, insn.desc);
        boolean constructs = insn.name.equals("<init>");
        boolean hasReceiver = insn.getOpcode() != INVOKESTATIC && !constructs;
        if (hasReceiver) {
            require(peek(type.parameterCount()));
        }
        List<Value> arguments = pop(type.parameterCount() + (hasReceiver ? 1 : 0));
        Call call = new Call(insn.getOpcode(), method.body.owner, load(insn.owner), insn.name, type, arguments);
        if (constructs) {
            Value unbuilt = pop();
            if (call.owner() != Record.class) {
                Value built = pass.calls.invoke(call);
                Collections.replaceAll(method.stack, unbuilt, built);
                Collections.replaceAll(Arrays.asList(method.locals), unbuilt, built);
            }
            return;
        }
        Value result = call.receiver() instanceof Cursor cursor && method.isNextOfFor()
                ? cursor.next()
                : pass.calls.invoke(call);
        if (type.returnType() != void.class) {
            push(result);
        }
    }

    private void dynamic(InvokeDynamicInsnNode insn) {
        Pass pass = method.pass;
        Class<?> from = method.body.owner;
        if (!BOOTSTRAPS.contains(insn.bsm.getOwner())) {
            throw new Unsupported("it has an invokedynamic that the JDK does not provide");
        }
        List<Value> arguments = pop(Type.getArgumentCount(insn.desc));
        push(
                insn.bsm.getName().equals("metafactory")
                        ? pass.heap.create(
                                new LambdaKind(from, insn),
                                arguments.stream().map(pass.calls::named).toList())
                        : pass.calls.dynamic(from, insn, arguments));
    }
}
