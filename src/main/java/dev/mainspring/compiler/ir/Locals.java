package dev.mainspring.compiler.ir;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives registers their local variables. One that is written and read within a single block borrows its variable. */
final class Locals {
    private final Map<Reg, Integer> reads = new HashMap<>();
    private final Map<Reg, Block> homes = new HashMap<>();
    private final Set<Reg> lasting = new HashSet<>();
    private final Map<Reg, Integer> slots = new HashMap<>();
    private final BitSet taken = new BitSet();

    /** Variables that have been lent. They are never given for good, since a loop may lend them again. */
    private final BitSet lent = new BitSet();

    Locals(List<Reg> parameters, List<Block> blocks) {
        lasting.addAll(parameters);
        parameters.forEach(this::slot);
        for (Block block : blocks) {
            for (Op op : block.ops) {
                read(op.inputs, block);
                for (Reg output : op.outputs) {
                    if (homes.put(output, block) != null || op.code == null) {
                        lasting.add(output);
                    }
                }
            }
            read(block.exitInputs, block);
        }
    }

    private void read(Reg[] inputs, Block block) {
        for (Reg input : inputs) {
            reads.merge(input, 1, Integer::sum);
            if (homes.get(input) != block) {
                lasting.add(input);
            }
        }
    }

    boolean isRead(Reg reg) {
        return reads.containsKey(reg);
    }

    /** Whether it can stay on the operand stack, if its reader comes next. */
    boolean isReadOnce(Reg reg) {
        return !lasting.contains(reg) && reads.getOrDefault(reg, 0) == 1;
    }

    int slot(Reg reg) {
        return slots.computeIfAbsent(reg, key -> {
            BitSet unavailable = (BitSet) taken.clone();
            if (lasting.contains(reg)) {
                unavailable.or(lent);
            }
            int size = reg.type.getSize();
            int slot = unavailable.nextClearBit(0);
            while (unavailable.get(slot + size - 1)) {
                slot = unavailable.nextClearBit(slot + 1);
            }
            taken.set(slot, slot + size);
            if (!lasting.contains(reg)) {
                lent.set(slot, slot + size);
            }
            return slot;
        });
    }

    /** The variable to load. After the last load of a register, a borrowed variable is free again. */
    int load(Reg reg) {
        int slot = slot(reg);
        if (!lasting.contains(reg) && reads.merge(reg, -1, Integer::sum) == 0) {
            taken.clear(slot, slot + reg.type.getSize());
        }
        return slot;
    }
}
