package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.plain.Encodings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** An enum whose class is initialised, as the code that a column holds: its ordinal plus one, or 0 for null. */
public record EnumKind(Class<?> type) implements Kind {
    @Override
    public List<Class<?>> partTypes() {
        return List.of(int.class);
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        Object[] constants = Stream.concat(Stream.of((Object) null), Arrays.stream(type.getEnumConstants()))
                .toArray();
        Reg array = pass.linkage.verifiedAs(pass.linkage.object(constants), Object[].class);
        return pass.graph.pure(Reg.OBJECT, Opcodes.AALOAD, array, pass.heap.real(parts.get(0), Type.INT_TYPE));
    }

    @Override
    public boolean canOpen() {
        return true;
    }

    @Override
    public Reg part(Pass pass, Reg object, int index) {
        return pass.linkage.call(Encodings.class, "encodeEnum", true, object);
    }

    @Override
    public Object absent() {
        return 0;
    }

    @Override
    public boolean hasIdentity() {
        return false;
    }
}
