package dev.mainspring.compiler.ir;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A value that branches have joined, seen as a change to an earlier one. Where a path kept the earlier value, neither that
 * has to be loaded nor the result stored.
 *
 * @param happened an int that is zero on the paths that kept the earlier value
 * @param value the result on the other paths
 */
public record Change(Reg happened, Reg value) {
    /** Null unless some path keeps the earlier value. */
    public static @Nullable Change of(Graph graph, Reg earlier, Reg result) {
        return of(graph, earlier, result, new HashMap<>()).orElse(null);
    }

    private static Optional<Change> of(Graph graph, Reg earlier, Reg result, Map<Reg, Optional<Change>> known) {
        if (result == earlier) {
            return Optional.of(new Change(graph.constant(0), graph.zero(result.type)));
        }
        Optional<Change> change = known.get(result);
        if (change == null) {
            change = follow(graph, earlier, result, known);
            known.put(result, change);
        }
        return change;
    }

    private static Optional<Change> follow(Graph graph, Reg earlier, Reg result, Map<Reg, Optional<Change>> known) {
        List<Op> moves = graph.joins.getOrDefault(result, List.of());
        List<Reg> sources = moves.stream()
                .map(move -> move.inputs[Arrays.asList(move.outputs).indexOf(result)])
                .toList();
        List<Optional<Change>> changes = sources.stream()
                .map(source -> of(graph, earlier, source, known))
                .toList();
        if (changes.stream().allMatch(Optional::isEmpty)) {
            return Optional.empty();
        }
        Change joined = new Change(graph.variable(Type.INT_TYPE), graph.variable(result.type));
        for (int i = 0; i < moves.size(); i++) {
            Change own = changes.get(i).orElse(new Change(graph.constant(1), sources.get(i)));
            Op move = moves.get(i);
            move.inputs = Stream.concat(Arrays.stream(move.inputs), Stream.of(own.happened, own.value))
                    .toArray(Reg[]::new);
            move.outputs = Stream.concat(Arrays.stream(move.outputs), Stream.of(joined.happened, joined.value))
                    .toArray(Reg[]::new);
        }
        return Optional.of(joined);
    }
}
