package dev.mainspring.compiler.ir;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.InstructionAdapter;

/** Writes a graph as bytecode. A result that the next step alone reads stays on the operand stack. */
public final class Emitter {
    /** A step, with the steps that push some of its inputs. */
    private record Tree(Op op, Map<Integer, Tree> children) {}

    private final List<Block> blocks;
    private final Locals locals;
    private final InstructionAdapter code;
    private final Map<Block, Label> labels = new HashMap<>();
    private int line = -1;

    private Emitter(Graph graph, MethodVisitor method) {
        blocks = Cleanup.of(graph);
        locals = new Locals(graph.parameters, blocks);
        code = new InstructionAdapter(method);
    }

    /** Writes the instructions, and returns the notes that the user should hear. */
    public static List<String> emit(Graph graph, MethodVisitor method) {
        Emitter emitter = new Emitter(graph, method);
        emitter.emitAll();
        return Cleanup.notes(emitter.blocks);
    }

    private void emitAll() {
        Label end = new Label();
        for (int first = 0, last; first < blocks.size(); first = last) {
            Block handler = blocks.get(first).neededHandler();
            last = first + 1;
            while (last < blocks.size() && blocks.get(last).neededHandler() == handler) {
                last++;
            }
            if (handler != null) {
                code.visitTryCatchBlock(
                        label(blocks.get(first)),
                        last < blocks.size() ? label(blocks.get(last)) : end,
                        label(handler),
                        null);
            }
        }
        for (int i = 0; i < blocks.size(); i++) {
            emit(blocks.get(i), i + 1 < blocks.size() ? blocks.get(i + 1) : null);
        }
        code.mark(end);
    }

    private Label label(Block block) {
        return labels.computeIfAbsent(block, key -> new Label());
    }

    private void emit(Block block, @Nullable Block next) {
        code.mark(label(block));
        if (block.caught != null) {
            store(block.caught);
        }
        Deque<Tree> trees = new ArrayDeque<>();
        block.ops.forEach(op -> grow(trees, op));
        boolean mayThrow = block.exit == Opcodes.ATHROW;
        grow(trees, new Op(block.exitInputs, new Reg[0], unused -> exit(block, next), !mayThrow, block.exitLine));
        for (Tree tree : trees) {
            emit(tree);
            for (int i = tree.op.outputs.length - 1; i >= 0; i--) {
                store(tree.op.outputs[i]);
            }
        }
    }

    private void grow(Deque<Tree> trees, Op op) {
        Tree tree = new Tree(op, new HashMap<>());
        for (int i = op.inputs.length - 1; i >= 0 && !trees.isEmpty(); i--) {
            Reg[] previous = trees.getLast().op.outputs;
            if (previous.length == 1 && previous[0] == op.inputs[i] && locals.isReadOnce(previous[0])) {
                tree.children.put(i, trees.removeLast());
            }
        }
        trees.addLast(tree);
    }

    private void emit(Tree tree) {
        Op op = tree.op;
        for (int i = 0; i < op.inputs.length; i++) {
            Tree child = tree.children.get(i);
            if (child != null) {
                emit(child);
            } else {
                load(op.inputs[i]);
            }
        }
        if (op.code != null) {
            if (op.line != line && (op.inputs.length > 0 || op.outputs.length > 0 || !op.isPure)) {
                startLine(op.line);
            }
            op.code.accept(code);
        }
    }

    private void startLine(int number) {
        Label start = new Label();
        code.mark(start);
        code.visitLineNumber(number, start);
        line = number;
    }

    private void load(Reg reg) {
        if (!reg.isConstant) {
            code.load(locals.load(reg), reg.type);
        } else if (reg.constant instanceof Integer number) {
            code.iconst(number);
        } else if (reg.constant instanceof Long number) {
            code.lconst(number);
        } else if (reg.constant instanceof Float number) {
            code.fconst(number);
        } else if (reg.constant instanceof Double number) {
            code.dconst(number);
        } else {
            code.aconst(reg.constant);
        }
    }

    private void store(Reg reg) {
        if (locals.isRead(reg)) {
            code.store(locals.slot(reg), reg.type);
        } else {
            code.visitInsn(reg.type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    private void exit(Block block, @Nullable Block next) {
        Label[] targets = block.targets.stream().map(this::label).toArray(Label[]::new);
        switch (block.exit) {
            case Opcodes.RETURN, Opcodes.ATHROW -> code.visitInsn(block.exit);
            case Opcodes.LOOKUPSWITCH ->
                code.lookupswitch(targets[0], block.keys, Arrays.copyOfRange(targets, 1, targets.length));
            case Opcodes.NOP -> throw new IllegalStateException("A block was not finished");
            default -> {
                if (block.exit != Opcodes.GOTO) {
                    code.visitJumpInsn(block.exit, targets[0]);
                }
                if (block.targets.get(targets.length - 1) != next) {
                    code.goTo(targets[targets.length - 1]);
                }
            }
        }
    }
}
