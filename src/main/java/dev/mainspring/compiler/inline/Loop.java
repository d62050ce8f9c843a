package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A loop whose header has been compiled. It checks that each path back to the header fits what that assumed. */
public final class Loop {
    private record Lost(String loop, Object group) {}

    private final Pass pass;
    private final String key;
    private final Block header;
    private final Block latch;
    private final Facts facts;
    private final List<@Nullable Joined> forms = new ArrayList<>();
    private final int firstAlias;
    private final int firstSerial;

    /** Ends the current block, and goes on in the header. */
    public Loop(Pass pass, String key, List<@Nullable Value> values) {
        this.pass = pass;
        this.key = key;
        pass.intrinsics().beforeLoop();
        for (int i = 0; i < values.size(); i++) {
            Value value = values.get(i);
            Variation variation = pass.hints.variation(key + "@" + i);
            if (value != null) {
                variation.absorb(pass, List.of(value), Set.of());
            }
            forms.add(value == null ? null : variation.form(pass, key + "@" + i, List.of(value)));
        }
        header = pass.graph.newLoopHeader(pass.graph.handler());
        latch = pass.graph.newBlock(null);
        Arrival.arrive(pass, forms, values, header, true);
        pass.graph.enter(latch);
        pass.graph.jump(header);
        pass.graph.enter(header);
        pass.facts.forget(group -> pass.hints.has(new Lost(key, group)));
        facts = pass.facts.copy();
        firstAlias = pass.aliases.count();
        firstSerial = pass.heap.serial();
    }

    /** The values in the header. */
    public List<@Nullable Value> values() {
        return forms.stream()
                .<@Nullable Value>map(form -> form == null ? null : form.value())
                .toList();
    }

    /** Adds code that runs whenever the loop goes round. It must not branch or throw. */
    public void atLatch(Runnable code) {
        Block current = pass.graph.suspend();
        pass.graph.enter(latch);
        code.run();
        pass.graph.enter(current);
    }

    /** Ends the current block with a jump back to the header. */
    public void repeat(List<@Nullable Value> values) {
        facts.lostIn(pass.facts).forEach(group -> pass.hints.learn(new Lost(key, group)));
        boolean fits = true;
        for (int i = 0; i < forms.size(); i++) {
            Joined form = forms.get(i);
            if (form != null) {
                List<Value> both = List.of(form.value(), Objects.requireNonNull(values.get(i)));
                fits &= !pass.hints.variation(form.key()).absorb(pass, both, Set.of());
            }
        }
        if (fits && !pass.hints.isOutdated()) {
            Arrival.arrive(pass, forms, values, latch, true);
            pass.aliases.repeat(firstAlias, firstSerial);
        } else {
            pass.hints.outdate();
            pass.graph.jump(latch);
        }
    }
}
