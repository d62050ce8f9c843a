package dev.mainspring.compiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** Takes out of a graph what does nothing, and puts the remaining blocks in order. */
final class Cleanup {
    private Cleanup() {}

    static List<Block> of(Graph graph) {
        removeDeadCode(inOrder(graph));
        defer(inOrder(graph));
        inOrder(graph).forEach(Cleanup::skipEmptyTargets);
        return inOrder(graph);
    }

    /** Reverse post-order, so that only a loop's own jump goes backwards. */
    private static List<Block> inOrder(Graph graph) {
        return PostOrder.reversed(graph.entry, block -> {
            List<Block> next = new ArrayList<>(block.targets);
            Block handler = block.neededHandler();
            if (handler != null) {
                next.add(0, handler);
            }
            return next;
        });
    }

    private static void removeDeadCode(List<Block> blocks) {
        Map<Reg, List<Reg>> sources = new HashMap<>();
        Deque<Reg> needed = new ArrayDeque<>();
        for (Block block : blocks) {
            Collections.addAll(needed, block.exitInputs);
            for (Op op : block.ops) {
                if (!op.isPure) {
                    Collections.addAll(needed, op.inputs);
                }
                for (int i = 0; i < op.outputs.length; i++) {
                    sources.computeIfAbsent(op.outputs[i], reg -> new ArrayList<>())
                            .addAll(op.code == null ? List.of(op.inputs[i]) : List.of(op.inputs));
                }
            }
        }
        Set<Reg> live = new HashSet<>();
        while (!needed.isEmpty()) {
            Reg reg = needed.pop();
            if (live.add(reg)) {
                needed.addAll(sources.getOrDefault(reg, List.of()));
            }
        }
        for (Block block : blocks) {
            block.ops.stream().filter(op -> op.code == null).forEach(move -> keepLive(move, live));
            block.ops.removeIf(op -> op.isPure && Arrays.stream(op.outputs).noneMatch(live::contains));
        }
    }

    /** Moves each deferred step to the blocks that read its result, unless its own block does. */
    private static void defer(List<Block> blocks) {
        for (Block home : blocks) {
            for (Op op : home.ops.stream().filter(step -> step.isDeferred).toList()) {
                op.isDeferred = false;
                if (!home.reads(op.outputs[0])) {
                    home.ops.remove(op);
                    blocks.stream().filter(block -> block.reads(op.outputs[0])).forEach(block -> block.ops.add(0, op));
                }
            }
        }
    }

    private static void keepLive(Op move, Set<Reg> live) {
        int[] kept = IntStream.range(0, move.outputs.length)
                .filter(i -> live.contains(move.outputs[i]) && move.outputs[i] != move.inputs[i])
                .toArray();
        move.inputs = Arrays.stream(kept).mapToObj(i -> move.inputs[i]).toArray(Reg[]::new);
        move.outputs = Arrays.stream(kept).mapToObj(i -> move.outputs[i]).toArray(Reg[]::new);
    }

    /** A jump to a loop's header stays: HotSpot polls for a safepoint before a branch that may go backwards. */
    private static void skipEmptyTargets(Block block) {
        block.targets = block.targets.stream()
                .map(target -> {
                    while (target.ops.isEmpty()
                            && target.exit == Opcodes.GOTO
                            && !target.isLoopHeader
                            && !target.targets.get(0).isLoopHeader) {
                        target = target.targets.get(0);
                    }
                    return target;
                })
                .toList();
        if (block.targets.size() > 1 && Set.copyOf(block.targets).size() == 1) {
            block.exit = Opcodes.GOTO;
            block.exitInputs = new Reg[0];
            block.targets = List.of(block.targets.get(0));
        }
    }

    /** The notes of the blocks from which the method can return without an exception. */
    static List<String> notes(List<Block> blocks) {
        Set<Block> returning = new HashSet<>();
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int i = blocks.size() - 1; i >= 0; i--) {
                Block block = blocks.get(i);
                if (block.exit == Opcodes.RETURN || block.targets.stream().anyMatch(returning::contains)) {
                    grew |= returning.add(block);
                }
            }
        }
        return blocks.stream()
                .filter(returning::contains)
                .flatMap(block -> block.notes.stream())
                .distinct()
                .toList();
    }
}
