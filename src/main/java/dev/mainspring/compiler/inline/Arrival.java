package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves the values of one path into the registers of a join. */
final class Arrival {
    private record Flow(Virtual source, Virtual target, String key) {}

    private final Pass pass;
    private final List<Reg> targets = new ArrayList<>();
    private final List<Reg> sources = new ArrayList<>();
    private final List<Flow> flows = new ArrayList<>();
    private final List<Value> unchanged = new ArrayList<>();

    private Arrival(Pass pass) {
        this.pass = pass;
    }

    /** Ends the current block. */
    static void arrive(
            Pass pass, List<@Nullable Joined> forms, List<@Nullable Value> values, Block target, boolean isLoop) {
        Arrival arrival = new Arrival(pass);
        for (int i = 0; i < forms.size(); i++) {
            Joined form = forms.get(i);
            if (form != null) {
                arrival.flow(form, Objects.requireNonNull(values.get(i)));
            }
        }
        arrival.keepIdentities();
        if (isLoop) {
            pass.graph.move(arrival.targets, arrival.sources);
        } else {
            pass.graph.join(arrival.targets, arrival.sources);
        }
        pass.graph.jump(target);
    }

    private void flow(Joined form, Value value) {
        if (!form.isNew()) {
            unchanged.add(value);
        } else if (form.value() instanceof Virtual target) {
            Virtual source = pass.heap.open(target.kind, value);
            for (int i = 0; i < source.parts.size(); i++) {
                flow(form.parts().get(i), source.parts.get(i));
            }
            flow(form.parts().get(source.parts.size()), source.present);
            targets.add(target.box);
            sources.add(source.box);
            pass.heap.noteKept(source);
            if (target.kind.hasIdentity() && !source.isOpened) {
                flows.add(new Flow(source, target, form.key()));
            }
        } else {
            Reg target = (Reg) form.value();
            targets.add(target);
            sources.add(
                    value == Value.NONE
                            ? pass.graph.zero(target.type)
                            : pass.heap.real(value, "branches give it different classes"));
        }
    }

    /** An object that lives on under two names must not be built under each. See {@link Aliases}. */
    private void keepIdentities() {
        if (flows.isEmpty()) {
            return;
        }
        Set<Virtual> reachable = new HashSet<>();
        Stream.concat(unchanged.stream(), pass.callersValues()).forEach(value -> reach(value, reachable));
        for (Flow flow : flows) {
            flow.source.successors.add(flow.target);
            if (reachable.contains(flow.source)
                    || flows.stream().anyMatch(other -> other.source == flow.source && other.target != flow.target)) {
                if (pass.aliases.mustBuild(flow.source, flow.target, flow.key)) {
                    pass.heap.real(flow.source, "it escapes under two names");
                }
            }
        }
    }

    private static void reach(Value value, Set<Virtual> reachable) {
        if (value instanceof Virtual object && reachable.add(object)) {
            object.parts.forEach(part -> reach(part, reachable));
        }
    }
}
