package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Cursor;
import dev.mainspring.compiler.inline.LambdaKind;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.storage.Guard;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Compiles {@code for} and {@code forEach} over a query. */
final class QueryLoops {
    /** A hint that the iterator which is made here is used for more than a {@code for} statement. */
    private record RealIterator(String key) {}

    private final WorldModel world;
    private final Pass pass;

    QueryLoops(WorldModel world) {
        this.world = world;
        pass = world.pass;
    }

    private TableLoop begin(Reg query, Plan plan) {
        return new TableLoop(world, plan.signature(), Preloaded.of(world, query, Preloaded.Which.FIRST), List.of());
    }

    @Nullable
    Value forEach(Reg query, Plan plan, Value action) {
        if (!(action instanceof Virtual lambda && lambda.kind instanceof LambdaKind && pass.heap.isPresent(action))) {
            return null;
        }
        TableLoop loop = begin(query, plan);
        boolean locks = world.keepsBooks();
        if (locks) {
            pass.linkage.call(Guard.class, "openLoop", false, world.guard());
        }
        MethodType accept = MethodType.methodType(void.class, Object.class);
        loop.forEach(
                () -> pass.calls.invoke(new Call(
                        Opcodes.INVOKEINTERFACE,
                        Consumer.class,
                        Consumer.class,
                        "accept",
                        accept,
                        List.of(action, loop.row(plan)))),
                () -> {
                    if (locks) {
                        pass.linkage.call(Guard.class, "closeLoop", false, world.guard());
                    }
                });
        applyDue(query);
        return Value.NONE;
    }

    /** The commands of systems that the loop ran apply when it ends, unless another loop is still open. */
    private void applyDue(Reg query) {
        if (world.keepsBooks() && world.frozen == 0 && pass.openCursors() == 0) {
            world.beforeOpaqueCall();
            pass.linkage.call(
                    CommandQueue.class, "applyDue", false, pass.linkage.get(TableQuery.class, "commands", query));
        }
    }

    @Nullable
    Value iterator(Reg query, Plan plan) {
        RealIterator hint = new RealIterator(pass.newKey());
        if (!pass.startsForStatement() || pass.hints.has(hint)) {
            return null;
        }
        world.noteForStatement();
        TableLoop loop = begin(query, plan);
        return new Cursor() {
            @Override
            public Opened open(List<@Nullable Value> values) {
                return loop.open(values);
            }

            @Override
            public Value next() {
                loop.borrow.require(pass, "requireIterator");
                return loop.row(plan);
            }

            @Override
            public void finish() {
                loop.borrow.require(pass, "requireIterator");
                loop.end();
                applyDue(query);
            }

            @Override
            public Object hintIfEscapes() {
                return hint;
            }
        };
    }
}
