package dev.mainspring.compiler.classfile;

import static org.objectweb.asm.Opcodes.*;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** The message that HotSpot gives the {@link NullPointerException} of an instruction (JEP 358). */
final class NullMessage {
    private static final List<String> ELEMENTS =
            List.of("int", "long", "float", "double", "object", "byte/boolean", "char", "short");

    /** How many steps of an access path HotSpot prints. */
    private static final int MAX_DETAIL = 5;

    /** Follows values through copies on the stack and through casts, as HotSpot does. */
    private static final class Sources extends SourceInterpreter {
        Sources() {
            super(ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode insn, SourceValue value) {
            return insn instanceof VarInsnNode ? super.copyOperation(insn, value) : value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode insn, SourceValue value) {
            return insn.getOpcode() == CHECKCAST ? value : super.unaryOperation(insn, value);
        }
    }

    private final Body body;
    private final Frame<SourceValue>[] frames;

    private NullMessage(Body body) {
        this.body = body;
        try {
            frames = new Analyzer<>(new Sources()).analyze(body.file.name, body.node);
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }

    static String of(Body body, int at) {
        return new NullMessage(body).explain(body.code.get(at));
    }

    private String explain(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (insn instanceof MethodInsnNode call) {
            return "Cannot invoke \"" + name(call) + "\"" + cause(insn, Type.getArgumentCount(call.desc));
        }
        if (insn instanceof FieldInsnNode field) {
            return "Cannot " + (opcode == GETFIELD ? "read" : "assign") + " field \"" + field.name + "\""
                    + cause(insn, opcode == GETFIELD ? 0 : 1);
        }
        if (opcode >= IALOAD && opcode <= SALOAD) {
            return "Cannot load from " + ELEMENTS.get(opcode - IALOAD) + " array" + cause(insn, 1);
        }
        if (opcode >= IASTORE && opcode <= SASTORE) {
            return "Cannot store to " + ELEMENTS.get(opcode - IASTORE) + " array" + cause(insn, 2);
        }
        return (opcode == ATHROW ? "Cannot throw exception" : "Cannot read the array length") + cause(insn, 0);
    }

    private String cause(AbstractInsnNode insn, int depth) {
        String path = path(insn, depth, MAX_DETAIL);
        if (path == null) {
            return "";
        }
        return " because " + (source(insn, depth) instanceof MethodInsnNode ? "the return value of \"" : "\"") + path
                + "\" is null";
    }

    /** The only instruction that can have pushed the value so far below the top of the stack. */
    private @Nullable AbstractInsnNode source(AbstractInsnNode insn, int depth) {
        Frame<SourceValue> frame = frames[body.node.instructions.indexOf(insn)];
        Set<AbstractInsnNode> sources = frame.getStack(frame.getStackSize() - 1 - depth).insns;
        return sources.size() == 1 ? sources.iterator().next() : null;
    }

    private @Nullable String path(AbstractInsnNode reader, int depth, int detail) {
        AbstractInsnNode insn = detail == 0 ? null : source(reader, depth);
        if (insn == null) {
            return null;
        }
        int opcode = insn.getOpcode();
        if (insn instanceof VarInsnNode load) {
            return variable(load);
        }
        if (insn instanceof MethodInsnNode call) {
            return name(call);
        }
        if (insn instanceof FieldInsnNode field) {
            String holder = opcode == GETSTATIC ? shortened(field.owner) : path(insn, 0, detail - 1);
            return holder == null ? field.name : holder + "." + field.name;
        }
        if (opcode == IALOAD || opcode == AALOAD) {
            return Objects.requireNonNullElse(path(insn, 1, detail - 1), "...") + "["
                    + Objects.requireNonNullElse(path(insn, 0, detail), "...") + "]";
        }
        if (opcode == BIPUSH || opcode == SIPUSH) {
            return String.valueOf(((IntInsnNode) insn).operand);
        }
        return opcode == ACONST_NULL ? "null" : opcode <= ICONST_5 ? String.valueOf(opcode - ICONST_0) : null;
    }

    private String variable(VarInsnNode load) {
        int at = body.code.indexOf(load);
        for (LocalVariableNode named :
                Objects.requireNonNullElse(body.node.localVariables, List.<LocalVariableNode>of())) {
            if (named.index == load.var && body.index(named.start) <= at && at <= body.index(named.end)) {
                return named.name;
            }
        }
        boolean isParameter = frames[body.node.instructions.indexOf(load)]
                .getLocal(load.var)
                .insns
                .isEmpty();
        int slot = Modifier.isStatic(body.method.getModifiers()) ? 0 : 1;
        if (isParameter && load.var < slot) {
            return "this";
        }
        Type[] parameters = Type.getArgumentTypes(body.node.desc);
        for (int i = 0; isParameter && i < parameters.length; slot += parameters[i++].getSize()) {
            if (slot == load.var) {
                return "<parameter" + (i + 1) + ">";
            }
        }
        return "<local" + load.var + ">";
    }

    private static String name(MethodInsnNode call) {
        return Arrays.stream(Type.getArgumentTypes(call.desc))
                .map(type -> type.getClassName().replaceFirst("^java\\.lang\\.(?=Object|String)", ""))
                .collect(Collectors.joining(", ", shortened(call.owner) + "." + call.name + "(", ")"));
    }

    private static String shortened(String internalName) {
        return internalName.replace('/', '.').replaceFirst("^java\\.lang\\.(?=(Object|String)$)", "");
    }
}
