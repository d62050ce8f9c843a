package dev.mainspring.benchmarks;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import dev.mainspring.benchmarks.Components.PooledPosition;
import dev.mainspring.benchmarks.Components.PooledVelocity;
import java.util.Arrays;

/** Moving entities in artemis-odb, with pooled components, mappers and an archetype. */
final class ArtemisPeer {

    static final class Move extends IteratingSystem {
        ComponentMapper<PooledPosition> positions;
        ComponentMapper<PooledVelocity> velocities;

        Move() {
            super(Aspect.all(PooledPosition.class, PooledVelocity.class));
        }

        @Override
        protected void process(int entity) {
            PooledPosition position = positions.get(entity);
            PooledVelocity velocity = velocities.get(entity);
            position.x += velocity.x * world.delta;
            position.y += velocity.y * world.delta;
        }
    }

    final Move move = new Move();
    final World world = new World(new WorldConfiguration().setSystem(move));
    final int[] entities;
    private final Archetype body = new ArchetypeBuilder()
            .add(PooledPosition.class)
            .add(PooledVelocity.class)
            .build(world);

    ArtemisPeer(int count) {
        entities = new int[count];
        Arrays.setAll(entities, i -> spawn());
        world.process();
        world.setDelta(Components.DELTA);
    }

    int spawn() {
        int entity = world.create(body);
        move.velocities.get(entity).x = 1;
        move.velocities.get(entity).y = 2;
        return entity;
    }

    void checkAllMoved() {
        App.check(Arrays.stream(entities).allMatch(entity -> move.positions.get(entity).y > 0), "moving");
    }
}
