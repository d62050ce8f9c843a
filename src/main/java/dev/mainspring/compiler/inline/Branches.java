package dev.mainspring.compiler.inline;

import static org.objectweb.asm.Opcodes.*;

import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Compiles the jumps, branches and switches of an {@link Activation}. One whose outcome is known becomes a jump. */
final class Branches {
    private final Activation method;
    private final Pass pass;
    private final List<Integer> targets;

    Branches(Activation method) {
        this.method = method;
        pass = method.pass;
        targets = method.body.jumps(method.at);
    }

    private Value pop() {
        return method.stack.remove(method.stack.size() - 1);
    }

    private Reg popInt() {
        return pass.heap.real(pop(), Type.INT_TYPE);
    }

    /** Says whether the next instruction follows. */
    boolean compile(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (insn instanceof TableSwitchInsnNode table) {
            return select(IntStream.rangeClosed(table.min, table.max).toArray());
        }
        if (insn instanceof LookupSwitchInsnNode lookup) {
            return select(lookup.keys.stream().mapToInt(Integer::intValue).toArray());
        }
        return switch (opcode) {
            case GOTO -> decided(true);
            case JSR -> throw new Unsupported("its class file is too old");
            case IFNULL, IFNONNULL -> testNull(pop(), opcode == IFNULL);
            case IF_ACMPEQ, IF_ACMPNE -> compareReferences(pop(), pop(), opcode == IF_ACMPEQ);
            default -> {
                Reg right = opcode <= IFLE ? pass.graph.constant(0) : popInt();
                yield compare(opcode <= IFLE ? opcode - IFEQ : opcode - IF_ICMPEQ, popInt(), right);
            }
        };
    }

    private boolean select(int[] keys) {
        Facts facts = pass.facts;
        List<Block> blocks = pass.graph.select(popInt(), keys);
        for (int i = 0; i < blocks.size(); i++) {
            pass.resume(new Path(blocks.get(i), facts, List.of()));
            method.jump(targets.get(i));
        }
        return false;
    }

    private boolean decided(boolean taken) {
        if (taken) {
            method.jump(targets.get(0));
        }
        return !taken;
    }

    /**
     * @param relation 0 to 5 for ==, !=, &lt;, &gt;=, &gt; and &lt;=, as in the opcodes
     */
    private boolean compare(int relation, Reg left, Reg right) {
        if (left.constant instanceof Integer a && right.constant instanceof Integer b) {
            int sign = a.compareTo(b);
            return decided(List.of(sign == 0, sign != 0, sign < 0, sign >= 0, sign > 0, sign <= 0)
                    .get(relation));
        }
        return follow(
                right == pass.graph.constant(0)
                        ? pass.branch(IFEQ + relation, left)
                        : pass.branch(IF_ICMPEQ + relation, left, right));
    }

    private boolean testNull(Value value, boolean jumpsIfNull) {
        Reg flag = pass.heap.flag(value);
        if (pass.heap.isPresent(value) || flag.isConstant) {
            return decided(pass.heap.isPresent(value) != jumpsIfNull);
        }
        boolean isReference = flag.type.equals(Reg.OBJECT);
        Path taken = pass.branch(jumpsIfNull ? (isReference ? IFNULL : IFEQ) : isReference ? IFNONNULL : IFNE, flag);
        (jumpsIfNull ? pass.facts : taken.facts()).add(Heap.checked(flag));
        return follow(taken);
    }

    private boolean compareReferences(Value right, Value left, boolean jumpsIfSame) {
        if (left == right) {
            return decided(jumpsIfSame);
        }
        Value nothing = pass.graph.constant(null);
        if (left == nothing || right == nothing) {
            return testNull(left == nothing ? right : left, jumpsIfSame);
        }
        if ((left instanceof Virtual ? left : right) instanceof Virtual constant
                && constant.kind instanceof EnumKind kind
                && pass.heap.canOpen(kind, left)
                && pass.heap.canOpen(kind, right)) {
            return compare(jumpsIfSame ? 0 : 1, code(kind, left), code(kind, right));
        }
        return follow(pass.branch(
                jumpsIfSame ? IF_ACMPEQ : IF_ACMPNE, pass.heap.reals(List.of(left, right), "it is compared with ==")));
    }

    private Reg code(EnumKind kind, Value constant) {
        return pass.heap.real(pass.heap.open(kind, constant).parts.get(0), Type.INT_TYPE);
    }

    private boolean follow(Path taken) {
        Path next = pass.suspend(List.of());
        pass.resume(taken);
        method.jump(targets.get(0));
        pass.resume(next);
        return true;
    }
}
