package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.query.CallSequence;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.storage.Storage;
import java.lang.invoke.MethodType;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Generates a {@link CallSequence}. */
final class SequenceSource {
    /** The type of {@link SystemCode#run}. */
    static final MethodType RUN =
            MethodType.methodType(void.class, Storage.class, Rows.class, Object[].class, int.class, int.class);

    private static final MethodType RUN_ALL = MethodType.methodType(void.class, CallSequence.Turn[].class);
    private static final Type TURN = Type.getType(CallSequence.Turn.class);
    private static final Type CODE = Type.getType(SystemCode.class);

    /** The JIT inlines only so much into one method. */
    private static final int TURNS_PER_METHOD = 8;

    private SequenceSource() {}

    static CallSequence generate(int turns, Generator generator) {
        ClassSource source = generator.begin("Systems", CallSequence.class);
        source.method("run", RUN_ALL, all -> {
            for (int first = 0; first < turns; first += TURNS_PER_METHOD) {
                IntStream some = IntStream.range(first, Math.min(turns, first + TURNS_PER_METHOD));
                source.method("run" + first, RUN_ALL, code -> some.forEach(turn -> emitTurn(code, turn)));
                source.callOwn("run" + first, RUN_ALL, ClassSource.arg(0)).accept(all);
            }
        });
        return generator.define(source, CallSequence.class).get();
    }

    private static void emitTurn(GeneratorAdapter code, int index) {
        RowSource.Hoist local = RowSource.inLocals(code);
        Code turn = local.keep(TURN, load -> {
            load.loadArg(0);
            load.push(index);
            load.arrayLoad(TURN);
        });
        Code system = local.keep(CODE, load -> {
            turn.accept(load);
            load.invokeVirtual(TURN, ClassSource.signature("begin", MethodType.methodType(SystemCode.class)));
        });
        Label done = code.newLabel();
        system.accept(code);
        code.ifNull(done);
        system.accept(code);
        RowSource.field(turn, TURN, "world", Type.getType(Storage.class)).accept(code);
        RowSource.field(turn, TURN, "rows", Type.getType(Rows.class)).accept(code);
        RowSource.field(turn, TURN, "arguments", Type.getType(Object[].class)).accept(code);
        code.push(0);
        code.push(Integer.MAX_VALUE);
        code.invokeVirtual(CODE, ClassSource.signature("run", RUN));
        turn.accept(code);
        code.invokeVirtual(TURN, ClassSource.signature("end", MethodType.methodType(void.class)));
        code.mark(done);
    }
}
