package dev.mainspring.compiler.classfile;

import static org.objectweb.asm.Opcodes.*;

import dev.mainspring.compiler.ir.PostOrder;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method's instructions, numbered from 0, with their control flow and the local variables that each still needs. */
public final class Body {
    /** An entry of the exception table. The type is null for {@code finally}. */
    public record Handler(@Nullable String type, int target) {}

    public final Executable method;
    public final Class<?> owner;
    public final ClassNode file;
    public final MethodNode node;
    public final List<AbstractInsnNode> code = new ArrayList<>();

    /** The instructions that start a block, in reverse post-order. */
    public final List<Integer> leaders;

    private final Map<LabelNode, Integer> labels = new HashMap<>();
    private final List<Integer> lines = new ArrayList<>();
    private final List<List<Handler>> handlers = new ArrayList<>();
    private final List<List<Integer>> successors = new ArrayList<>();
    private final Map<Integer, String> nullMessages = new HashMap<>();
    private final int[] predecessors;
    private final BitSet isLeader = new BitSet();
    private final BitSet isHeader = new BitSet();
    private final BitSet returns = new BitSet();
    private final BitSet[] live;

    Body(Executable method, ClassNode file, MethodNode node) {
        this.method = method;
        this.file = file;
        this.node = node;
        owner = method.getDeclaringClass();
        int line = -1;
        for (AbstractInsnNode insn : node.instructions) {
            if (insn instanceof LabelNode label) {
                labels.put(label, code.size());
            } else if (insn instanceof LineNumberNode number) {
                line = number.line;
            } else {
                code.add(insn);
                lines.add(line);
            }
        }
        predecessors = new int[code.size()];
        IntStream.range(0, code.size()).forEach(this::connect);
        List<Integer> order = PostOrder.reversed(0, successors::get);
        findHeaders(order);
        leaders = order.stream().filter(isLeader::get).toList();
        live = Stream.generate(BitSet::new).limit(code.size()).toArray(BitSet[]::new);
        flowBackwards(order);
    }

    private void connect(int at) {
        AbstractInsnNode insn = code.get(at);
        handlers.add(
                !mayThrow(insn.getOpcode())
                        ? List.of()
                        : node.tryCatchBlocks.stream()
                                .filter(range -> index(range.start) <= at && at < index(range.end))
                                .map(range -> new Handler(range.type, index(range.handler)))
                                .toList());
        List<Integer> next = new ArrayList<>();
        handlers.get(at).forEach(handler -> next.add(handler.target));
        List<Integer> jumps = jumps(at);
        next.addAll(jumps);
        next.forEach(isLeader::set);
        int opcode = insn.getOpcode();
        boolean ends = opcode == GOTO || opcode == ATHROW || (opcode >= RET && opcode <= RETURN);
        if (!ends) {
            next.add(at + 1);
            isLeader.set(at + 1, !jumps.isEmpty() || isLeader.get(at + 1));
        }
        if (at == 0 || forHead(at) != null) {
            isLeader.set(at);
        }
        next.forEach(target -> predecessors[target]++);
        successors.add(next);
    }

    private static boolean mayThrow(int opcode) {
        return (opcode >= GETSTATIC && opcode <= MULTIANEWARRAY)
                || (opcode >= IALOAD && opcode <= SALOAD)
                || (opcode >= IASTORE && opcode <= SASTORE)
                || opcode == IDIV
                || opcode == LDIV
                || opcode == IREM
                || opcode == LREM;
    }

    /** Where an instruction may jump. For a switch, the default comes first. */
    public List<Integer> jumps(int at) {
        List<LabelNode> targets = new ArrayList<>();
        AbstractInsnNode insn = code.get(at);
        if (insn instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (insn instanceof TableSwitchInsnNode table) {
            targets.add(table.dflt);
            targets.addAll(table.labels);
        } else if (insn instanceof LookupSwitchInsnNode lookup) {
            targets.add(lookup.dflt);
            targets.addAll(lookup.labels);
        }
        return targets.stream().map(this::index).toList();
    }

    private void findHeaders(List<Integer> order) {
        BitSet seen = new BitSet();
        for (int at : order) {
            seen.set(at);
            successors.get(at).stream().filter(seen::get).forEach(isHeader::set);
        }
    }

    private void flowBackwards(List<Integer> order) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = order.size() - 1; i >= 0; i--) {
                int at = order.get(i);
                BitSet needed = liveAfter(at);
                AbstractInsnNode insn = code.get(at);
                int opcode = insn.getOpcode();
                if (insn instanceof VarInsnNode variable) {
                    needed.set(variable.var, opcode <= ALOAD);
                } else if (insn instanceof IincInsnNode increment) {
                    needed.set(increment.var);
                }
                boolean leadsOut = (opcode >= IRETURN && opcode <= RETURN)
                        || successors.get(at).stream().anyMatch(returns::get);
                changed |= !needed.equals(live[at]) || leadsOut != returns.get(at);
                live[at] = needed;
                returns.set(at, leadsOut);
            }
        }
    }

    public int index(LabelNode label) {
        return Objects.requireNonNull(labels.get(label));
    }

    /** The source line, or -1. */
    public int line(int at) {
        return lines.get(at);
    }

    /** The message of the {@link NullPointerException} that an instruction throws. Any thread may ask. */
    public synchronized String nullMessage(int at) {
        return nullMessages.computeIfAbsent(at, key -> NullMessage.of(this, key));
    }

    public List<Handler> handlers(int at) {
        return handlers.get(at);
    }

    public boolean isLeader(int at) {
        return isLeader.get(at);
    }

    public boolean isLoopHeader(int at) {
        return isHeader.get(at);
    }

    /** False where the method can only go on to throw. */
    public boolean canReturnFrom(int at) {
        return returns.get(at);
    }

    public boolean isLive(int at, int variable) {
        return live[at].get(variable);
    }

    public BitSet liveAfter(int at) {
        BitSet needed = new BitSet();
        successors.get(at).forEach(next -> needed.or(live[next]));
        return needed;
    }

    /**
     * The test of a loop over an iterator.
     *
     * @param first the instruction that starts the loop's body, by loading the iterator for {@code next()}
     */
    public record ForHead(int variable, int first, int exit) {}

    /** What starts at that instruction, if it is the test of such a loop. */
    public @Nullable ForHead forHead(int at) {
        if (!(code.get(at) instanceof VarInsnNode load
                && calls(at + 1, "hasNext")
                && code.get(at + 2) instanceof JumpInsnNode test)) {
            return null;
        }
        boolean leaves = test.getOpcode() == IFEQ;
        int first = leaves ? at + 3 : index(test.label);
        boolean fits = (leaves || test.getOpcode() == IFNE)
                && code.get(first) instanceof VarInsnNode again
                && again.var == load.var
                && calls(first + 1, "next");
        return fits ? new ForHead(load.var, first, leaves ? index(test.label) : at + 3) : null;
    }

    private boolean calls(int at, String name) {
        return code.get(at) instanceof MethodInsnNode call
                && call.name.equals(name)
                && call.owner.equals("java/util/Iterator");
    }

    /** The loop that a call of {@code iterator()} starts, if the code has the form of a {@code for} statement. */
    public @Nullable ForHead loopStartedAt(int at) {
        if (!(code.get(at + 1) instanceof VarInsnNode store && store.getOpcode() == ASTORE) || isLeader(at + 1)) {
            return null;
        }
        ForHead head =
                forHead(code.get(at + 2).getOpcode() == GOTO ? jumps(at + 2).get(0) : at + 2);
        return head != null
                        && head.variable == store.var
                        && predecessors[head.first] == 1
                        && !isLive(head.exit, store.var)
                ? head
                : null;
    }
}
