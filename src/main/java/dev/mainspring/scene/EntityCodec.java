package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** An entity: by its name in a scene, and by its id elsewhere. */
enum EntityCodec implements Codec {
    INSTANCE;

    @Override
    public Object read(Source in) {
        Function<String, Entity> names = in.names();
        return names == null ? Entity.of(in.parser().getLongValue()) : names.apply(in.text());
    }

    @Override
    public void write(Sink out, Object value) {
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
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        return entities.apply((Entity) value);
    }
}
