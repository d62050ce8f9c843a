package dev.mainspring.world.query;

import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A method handle linked to its terms. It knows no world, so every engine of an application shares it. */
public final class Plan {

    /** Past this many copies of a loop, the first serves the rest. */
    private static final int MAX_COPIES = 32;

    private record Copy(Class<?> input, long absent, RowLoop loop) {}

    private final CodeGenerator code;
    public final MethodHandle target;
    private volatile Copy[] copies = {};

    private volatile @Nullable Supplier<?> queries;
    public final String name;

    /** The class of a query's rows; void for a system. */
    public final Class<?> row;

    private final Signature signature;

    Plan(CodeGenerator code, String name, Class<?> row, MethodHandle target, Signature signature) {
        this.code = code;
        this.name = name;
        this.row = row;
        this.signature = signature;
        this.target =
                target.asType(MethodType.genericMethodType(signature.terms().size())
                        .changeReturnType(target.type().returnType() == void.class ? void.class : Object.class));
        signature.terms().stream()
                .filter(Term::isComponent)
                .forEach(term -> code.newStore(Layout.of(term.component())));
    }

    public Signature signature() {
        return signature;
    }

    /**
     * The loop for code that is not compiled. The JIT keeps one profile for each method, so the loop is copied for each class of input and each set of absent
     * optional components. In every copy the consumer then inlines, and the branches on presence go away.
     */
    RowLoop loop(Class<?> input, long absent) {
        Copy[] known = copies;
        for (Copy copy : known) {
            if (copy.input == input && copy.absent == absent) {
                return copy.loop;
            }
        }
        return known.length < MAX_COPIES ? addCopy(input, absent) : known[0].loop;
    }

    private synchronized RowLoop addCopy(Class<?> input, long absent) {
        RowLoop loop = code.loop(this);
        Copy[] more = Arrays.copyOf(copies, copies.length + 1);
        more[copies.length] = new Copy(input, absent, loop);
        copies = more;
        return loop;
    }

    TableQuery<?> newQuery() {
        Supplier<?> known = queries;
        if (known == null) {
            known = code.queries(this);
            queries = known;
        }
        return (TableQuery<?>) known.get();
    }
}
