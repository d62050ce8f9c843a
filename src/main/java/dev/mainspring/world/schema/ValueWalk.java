package dev.mainspring.world.schema;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Visits a value and its parts, depth first. It does not recurse, so no value is too deep for it. */
public abstract class ValueWalk {

    private record Open(Object value, PlainKind kind, Iterator<?> parts) {}

    private final Deque<Open> open = new ArrayDeque<>();

    /** Returns whether to visit the value's parts, and then call {@link #leave}. */
    protected abstract boolean enter(Object value, PlainKind kind);

    protected abstract void leave(Object value, PlainKind kind);

    protected abstract void visitNull();

    protected final void walk(@Nullable Object root) {
        visit(root);
        for (Open top = open.peek(); top != null; top = open.peek()) {
            if (top.parts.hasNext()) {
                visit(top.parts.next());
            } else {
                open.pop();
                leave(top.value, top.kind);
            }
        }
    }

    private void visit(@Nullable Object value) {
        if (value == null) {
            visitNull();
            return;
        }
        PlainKind kind = PlainKind.of(value.getClass());
        if (enter(value, kind)) {
            open.push(new Open(value, kind, kind.parts(value)));
        }
    }
}
