package dev.mainspring.compiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Orders the nodes of a control-flow graph. */
public final class PostOrder {
    private record Visit<N>(N node, Iterator<N> successors) {}

    private PostOrder() {}

    /** Each reachable node before its successors, loops aside. A node's last successor tends to follow it directly. */
    public static <N> List<N> reversed(N start, Function<N, List<N>> successors) {
        List<N> order = new ArrayList<>();
        Set<N> seen = new HashSet<>(Set.of(start));
        Deque<Visit<N>> path = new ArrayDeque<>();
        path.push(new Visit<>(start, successors.apply(start).iterator()));
        while (!path.isEmpty()) {
            Visit<N> visit = path.getFirst();
            if (!visit.successors.hasNext()) {
                order.add(path.pop().node);
                continue;
            }
            N next = visit.successors.next();
            if (seen.add(next)) {
                path.push(new Visit<>(next, successors.apply(next).iterator()));
            }
        }
        Collections.reverse(order);
        return order;
    }
}
