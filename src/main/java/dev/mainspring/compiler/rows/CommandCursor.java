package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.world.command.CommandBuffer;
import dev.mainspring.world.command.CommandWriter;
import dev.mainspring.world.command.Verb;
import dev.mainspring.world.storage.Bundle;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The end of the command buffer, kept in registers while a system adds commands of one kind. Reading it from memory for
 * each command would make every command wait for the one before it.
 */
final class CommandCursor {
    private record Run(Reg writer, int kind) {}

    private final Pass pass;
    private final List<Run> runs = new ArrayList<>();

    /** Which of {@link #runs} the last command belongs to; -1 if other code may have used a buffer since. */
    private final Reg run;

    private final Reg end;
    final Reg words;

    CommandCursor(Pass pass) {
        this.pass = pass;
        Graph graph = pass.graph;
        run = graph.variable(Type.INT_TYPE);
        end = graph.variable(Type.INT_TYPE);
        words = graph.variable(Reg.OBJECT);
        words.verified = long[].class;
        graph.move(List.of(run, end, words), List.of(graph.constant(-1), graph.constant(0), graph.constant(null)));
    }

    /** Before other code that may add commands, or apply them. */
    void forget() {
        pass.graph.move(run, pass.graph.constant(-1));
    }

    /** Adds a command, and returns the index of its first word in {@link #words}. */
    Reg append(Reg writer, Verb verb, Bundle bundle) {
        Graph graph = pass.graph;
        Run own = new Run(writer, verb.kind(bundle));
        if (!runs.contains(own)) {
            runs.add(own);
        }
        Reg number = graph.constant(runs.indexOf(own));
        Reg width = graph.constant(verb.width(bundle));
        Reg buffer = pass.linkage.get(CommandWriter.class, "buffer", writer);
        Reg room = (Reg) pass.choose(
                Opcodes.IF_ICMPNE,
                List.of(run, number),
                () -> graph.constant(0),
                () -> graph.pure(
                        Type.INT_TYPE, Opcodes.ISUB, graph.pure(Type.INT_TYPE, Opcodes.ARRAYLENGTH, words), end));
        pass.unless(Opcodes.IF_ICMPGE, List.of(room, width), () -> {
            Reg at = pass.linkage.call(CommandWriter.class, "append", false, writer, graph.constant(own.kind), width);
            graph.move(
                    List.of(run, end, words),
                    List.of(number, at, pass.linkage.get(CommandBuffer.class, "words", buffer)));
        });
        Reg at = graph.variable(Type.INT_TYPE);
        graph.move(List.of(at, end), List.of(end, graph.pure(Type.INT_TYPE, Opcodes.IADD, end, width)));
        pass.linkage.set(CommandBuffer.class, "end", buffer, end);
        return at;
    }
}
