package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import tools.jackson.core.JsonToken;

/** An entity: by its name in a scene, and by its id elsewhere. */
public enum EntityCodec implements Codec {
    INSTANCE;

    @Override
    public Object read(TokenReader in) {
        Function<String, Entity> names = in.names();
        if (names != null) {
            return names.apply(in.text());
        }
        in.expect(in.at(JsonToken.VALUE_NUMBER_INT), "an entity's id");
        return Entity.of(in.parser().getLongValue());
    }

    @Override
    public void write(TokenWriter out, Object value) {
        Function<Entity, String> names = out.names();
        if (names == null) {
            out.generator().writeNumber(((Entity) value).id());
        } else {
            out.text(names.apply((Entity) value));
        }
    }

    @Override
    public Object absent() {
        return Entity.NONE;
    }

    @Override
    public Object blank() {
        return Entity.NONE;
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        return entities.apply((Entity) value);
    }
}
