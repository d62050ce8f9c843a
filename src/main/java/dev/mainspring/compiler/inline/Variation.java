package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** How the values that meet at one place differ, and so which form can hold them all. */
final class Variation {
    /** A part of a real object, which is read only if it is needed. */
    private record Unread(Class<?> type) implements Value {}

    /** Whether more values come later, through a loop. */
    private final boolean isOpen;

    private boolean varies;
    private @Nullable Kind kind;
    private boolean kindsConflict;
    private @Nullable Class<?> known;
    private @Nullable Class<?> knownOfReal;
    private boolean nullable;
    private Type type = Reg.OBJECT;

    /** Those of the parts, and last that of their presence. */
    private final List<Variation> parts = new ArrayList<>();

    Variation(boolean isOpen) {
        this.isOpen = isOpen;
    }

    /** Widens it to hold these values too, and says whether it had to. */
    boolean absorb(Pass pass, List<Value> values, Set<Kind> enclosing) {
        if (!varies && common(values) != null) {
            return false;
        }
        List<@Nullable Object> before = state();
        varies = true;
        values.forEach(this::note);
        kindsConflict |= kind != null && enclosing.contains(kind);
        boolean widened = !state().equals(before);
        Kind shared = sharedKind();
        if (shared != null) {
            Set<Kind> deeper = new HashSet<>(enclosing);
            deeper.add(shared);
            for (int i = 0; i <= shared.partTypes().size(); i++) {
                if (i == parts.size()) {
                    parts.add(new Variation(isOpen));
                }
                widened |= parts.get(i).absorb(pass, partsOf(pass, shared, values, i), deeper);
            }
        }
        return widened;
    }

    private List<@Nullable Object> state() {
        Kind shared = sharedKind();
        return shared != null ? List.of(shared) : Arrays.asList(varies, known, nullable, type);
    }

    /** The one value that stands for all of them, if there is one. A constant also stands for a value that nothing reads. */
    private @Nullable Value common(List<Value> values) {
        List<Value> distinct = values.stream().distinct().toList();
        List<Value> read =
                distinct.stream().filter(value -> value != Value.NONE).toList();
        if (distinct.size() == 1) {
            return distinct.get(0) instanceof Unread ? null : distinct.get(0);
        }
        return !isOpen && read.size() == 1 && read.get(0) instanceof Reg reg && reg.isConstant ? reg : null;
    }

    private void note(Value value) {
        if (value instanceof Virtual object) {
            kindsConflict |= (kind != null && !kind.equals(object.kind)) || object.kind instanceof VarargsKind;
            kind = object.kind;
            known = commonClass(known, kind.type());
            nullable |= !object.present.isTrue();
        } else if (value instanceof Reg reg && reg.isNull()) {
            nullable = true;
        } else if (value != Value.NONE) {
            Class<?> real =
                    value instanceof Reg reg ? reg.known : value instanceof Unread part ? part.type : Object.class;
            type = value instanceof Reg reg ? reg.type : Reg.typeOf(real);
            known = commonClass(known, real);
            knownOfReal = commonClass(knownOfReal, real);
            nullable |= !(value instanceof Reg reg && reg.nonNull);
        }
    }

    private static Class<?> commonClass(@Nullable Class<?> one, Class<?> other) {
        if (one == null || other.isAssignableFrom(one)) {
            return other;
        }
        return one.isAssignableFrom(other) ? one : Object.class;
    }

    /** The kind as which all the values can be taken apart, if there is one. */
    private @Nullable Kind sharedKind() {
        return kind != null && !kindsConflict && (knownOfReal == null || (knownOfReal == kind.type() && kind.canOpen()))
                ? kind
                : null;
    }

    private static List<Value> partsOf(Pass pass, Kind kind, List<Value> values, int index) {
        boolean isPresence = index == kind.partTypes().size();
        return values.stream()
                .map(value -> {
                    if (value instanceof Virtual object) {
                        return isPresence ? object.present : object.parts.get(index);
                    }
                    if (value instanceof Reg reg && reg.isNull()) {
                        return isPresence ? pass.graph.constant(0) : pass.heap.absentPart(kind);
                    }
                    if (isPresence && value instanceof Reg reg && reg.nonNull) {
                        return pass.graph.constant(1);
                    }
                    return value == Value.NONE
                            ? value
                            : new Unread(
                                    isPresence ? int.class : kind.partTypes().get(index));
                })
                .toList();
    }

    /** The form for values that it has absorbed. */
    Joined form(Pass pass, String key, List<Value> values) {
        if (!varies) {
            return new Joined(key, Objects.requireNonNull(common(values)), false, List.of());
        }
        Kind shared = sharedKind();
        if (shared == null) {
            Reg reg = pass.graph.variable(type);
            reg.known = Objects.requireNonNullElse(known, Object.class);
            reg.nonNull = !nullable;
            return new Joined(key, reg, true, List.of());
        }
        List<Joined> inner = IntStream.range(0, parts.size())
                .mapToObj(i -> parts.get(i).form(pass, key + "." + i, partsOf(pass, shared, values, i)))
                .toList();
        List<Value> held = inner.stream().map(Joined::value).toList();
        Reg present = pass.heap.real(held.get(held.size() - 1), Type.INT_TYPE);
        return new Joined(key, pass.heap.joined(shared, held.subList(0, held.size() - 1), present), true, inner);
    }
}
