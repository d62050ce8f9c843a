package dev.mainspring.physics.plugin;

import dev.mainspring.annotation.Phase;
import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.engine.Stateful;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.ContactBegan;
import dev.mainspring.physics.ContactEnded;
import dev.mainspring.physics.Gravity;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.dynamics.ContactListener;
import dev.mainspring.physics.dynamics.Dynamics;
import dev.mainspring.physics.dynamics.PhysicsState;
import dev.mainspring.plugin.Pause;
import dev.mainspring.plugin.PlugIn;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import org.jspecify.annotations.Nullable;

/** The physics module of one engine. It builds nothing until a world uses physics. */
@PlugIn(
        wakesOn = {Collider.class, RigidBody.class, Mover.class, Joint.class},
        types = {Gravity.class, ContactBegan.class, ContactEnded.class})
public final class MainspringPhysics implements Stateful<@Nullable PhysicsState> {

    private final World world;
    private final PhysicsSettings settings;
    private @Nullable WorldPhysics physics;
    private @Nullable ContactListener reporter;

    public MainspringPhysics(World world, PhysicsSettings settings) {
        this.world = world;
        this.settings = settings;
    }

    @System(value = Phase.UPDATE, position = PhasePosition.AFTER)
    void step(Tick tick, Pause pause, MessageWriter<ContactBegan> began, MessageWriter<ContactEnded> ended) {
        if (reporter == null) {
            reporter = (a, b, touching) -> {
                if (touching) {
                    began.send(new ContactBegan(Entity.of(a), Entity.of(b)));
                } else {
                    ended.send(new ContactEnded(Entity.of(a), Entity.of(b)));
                }
            };
        }
        if (pause.isPaused()) {
            physics().update(true);
        } else {
            physics().step(tick.delta(), reporter);
        }
    }

    WorldPhysics physics() {
        if (physics == null) {
            physics = new WorldPhysics(world, settings);
        }
        return physics;
    }

    @Nullable
    Dynamics dynamicsIfAny() {
        return physics == null ? null : physics.dynamics;
    }

    @Override
    @SuppressWarnings("NullAway") // it does not see that the type argument is nullable
    public @Nullable PhysicsState save() {
        return physics == null ? null : physics.save();
    }

    @Override
    public void restore(@Nullable PhysicsState saved) {
        if (physics != null || saved != null) {
            physics().restore(saved);
        }
    }
}
