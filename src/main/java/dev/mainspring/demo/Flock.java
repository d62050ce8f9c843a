package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Grid.Neighbours;
import dev.mainspring.graphics.Animation;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;

/**
 * The starlings. No bird knows the flock's shape: each follows its neighbours, drifts towards a roost and flees the
 * hawk. The systems run in the order in which they stand here.
 */
@Component
@EnableConfigurationProperties(FlockProperties.class)
class Flock {

    record Starling() implements EntityComponent {}

    record Golden() implements EntityComponent {}

    /** Draws starlings within reach towards its entity, or, with a pull below 0, drives them off. */
    record Lure(float pull, float reach) implements EntityComponent {}

    record Beacon(Transform at, Lure lure) {}

    static final Color INK = Color.rgb(0x1b1230);
    static final Color GOLD = Color.rgb(0xffe23c);

    private static final Texture STARLING =
            Texture.of("classpath:demo/starling.png").cell(0, 0, 16, 16);
    private static final Sprite PLAIN = Sprite.of(STARLING, 7, 7).withColor(INK);
    private static final Sprite GOLDEN =
            Sprite.of(STARLING, 22, 22).withColor(GOLD).withLayer(2);
    private static final Sprite HALO =
            Sprite.of(Texture.of("classpath:demo/glow.png"), 54, 54).withLayer(1);
    private static final int GOLDEN_BIRDS = 4;

    private static final float ALIGNMENT = 14;
    private static final float COHESION = 30;
    private static final float SEPARATION = 3000;
    private static final float WHIM = 300;
    private static final float HOMING = 5;
    private static final float CRUISE = 150;

    // Both are rebuilt from the world on every tick, so a save loses nothing by leaving them out
    private final Grid grid = new Grid();
    private Beacon[] beacons = {};

    @System(STARTUP)
    void hatch(FlockProperties properties, Commands commands, Rng rng) {
        for (int i = 0; i < properties.birds(); i++) {
            Entity bird = commands.spawn(
                    new Starling(),
                    Transform.at(rng.nextFloat(-Sky.SIDE, Sky.SIDE), rng.nextFloat(Sky.FLOOR, Sky.CEILING)),
                    Velocity.towards(rng.nextDouble(2 * Math.PI), CRUISE),
                    PLAIN,
                    Animation.loop(4, 14).startingAt(rng.nextDouble()));
            if (i < GOLDEN_BIRDS) {
                commands.insert(bird, new Golden(), GOLDEN);
                commands.setParent(commands.spawn(Transform.at(0, 0), HALO), bird);
            }
        }
    }

    @System(value = UPDATE, inState = "RUNNING")
    void survey(Query<Beacon> lures) {
        grid.clear();
        beacons = lures.stream().toArray(Beacon[]::new);
    }

    /** Its parameters are components, so it runs once for each entity that has them. */
    @System(value = UPDATE, inState = "RUNNING")
    @With(Starling.class)
    void index(Transform at, Velocity velocity) {
        grid.add(at.x(), at.y(), velocity.x(), velocity.y());
    }

    /** It only reads the grid, so its birds can be shared among the cores. */
    @System(value = UPDATE, inState = "RUNNING", parallel = true)
    @With(Starling.class)
    void follow(Transform at, Mut<Velocity> velocity, Tick tick) {
        Neighbours near = grid.around(at.x(), at.y());
        Velocity v = velocity.get();
        float ax = ALIGNMENT * (near.vx() - v.x()) + COHESION * near.dx() + SEPARATION * near.awayX();
        float ay = ALIGNMENT * (near.vy() - v.y()) + COHESION * near.dy() + SEPARATION * near.awayY();
        velocity.set(v.accelerated(ax, ay, tick.delta()));
    }

    @System(value = UPDATE, inState = "RUNNING", parallel = true)
    @With(Starling.class)
    void heed(Transform at, Mut<Velocity> velocity, Tick tick) {
        float ax = HOMING * Sky.backX(at.x());
        float ay = HOMING * Sky.backY(at.y());
        for (Beacon beacon : beacons) {
            float dx = beacon.at().x() - at.x();
            float dy = beacon.at().y() - at.y();
            float distance = Velocity.length(dx, dy) + 1;
            float pull = beacon.lure().pull()
                    * Math.max(0, 1 - distance / beacon.lure().reach())
                    / distance;
            ax += pull * dx;
            ay += pull * dy;
        }
        velocity.set(velocity.get().accelerated(ax, ay, tick.delta()));
    }

    /** An {@code Rng} is keyed by the entity, so its numbers do not depend on which core asks. */
    @System(value = UPDATE, inState = "RUNNING", parallel = true)
    @With(Starling.class)
    void cruise(Mut<Velocity> velocity, Rng rng, Tick tick) {
        Velocity v = velocity.get();
        float thrust = 3 * (CRUISE / Math.max(1, v.speed()) - 1);
        float ax = thrust * v.x() + WHIM * (2 * rng.nextFloat() - 1);
        float ay = thrust * v.y() + WHIM * (2 * rng.nextFloat() - 1);
        velocity.set(v.accelerated(ax, ay, tick.delta()));
    }

    /** Moves whatever has a velocity: the hawk, crows and feathers too. */
    @System(value = UPDATE, inState = "RUNNING", parallel = true)
    void fly(Mut<Transform> at, Velocity velocity, Tick tick) {
        at.set(at.get()
                .moveBy(velocity.x() * tick.delta(), velocity.y() * tick.delta())
                .withRotation(velocity.heading()));
    }
}
