package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Flock.Golden;
import dev.mainspring.demo.Flock.Lure;
import dev.mainspring.demo.Flock.Starling;
import dev.mainspring.demo.Rules.Caught;
import dev.mainspring.demo.Rules.Prey;
import dev.mainspring.demo.Rules.Screen;
import dev.mainspring.graphics.Animation;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.input.Input;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.With;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The player's hawk. Starlings outfly it, except in a dive. */
@Component
class Hunt {

    /** The seconds since it last dived, and since it was last hurt. */
    record Hawk(float sinceDive, float sinceHurt) implements EntityComponent {

        static final float DIVE = 0.4f;
        static final float RECOVERY = 1.4f;
        static final float GRACE = 2.5f;

        boolean isDiving() {
            return sinceDive < DIVE;
        }

        boolean canDive() {
            return sinceDive >= RECOVERY;
        }

        boolean isReeling() {
            return sinceHurt < GRACE;
        }
    }

    record Dived() {}

    static final Texture GLIDING = Texture.of("classpath:demo/hawk.png").cell(0, 0, 128, 128);

    private static final Texture DIVING = Texture.of("classpath:demo/hawk-diving.png");
    private static final Animation FLAPPING = Animation.loop(8, 14);
    private static final Animation STILL = Animation.loop(1, 1);
    private static final float GLIDE_SPEED = 260;
    private static final float DIVE_SPEED = 850;
    private static final float TURN_RATE = 5.5f;
    private static final float REACH = 17;

    /** How far past the starlings' bounds it may go before it turns back by itself, and that turn's radius. */
    private static final float LEEWAY = 60;

    private static final float TIGHTEST_TURN = 30;

    /** Where a diving hawk is. It is taken from the world on every tick, before the birds read it. */
    private @Nullable Transform talons;

    @System(onEnter = "HUNT")
    void launch(Commands commands) {
        commands.spawn(
                new Hawk(Hawk.RECOVERY, Hawk.GRACE),
                Transform.at(-Sky.SIDE, 0),
                new Velocity(GLIDE_SPEED, 0),
                new Lure(-2600, 125),
                Sprite.of(GLIDING, 92, 92).withLayer(4),
                FLAPPING,
                DespawnOnExit.of(Screen.HUNT));
    }

    @System(
            value = PRE_UPDATE,
            inState = {"HUNT", "RUNNING"})
    void dive(Mut<Hawk> hawk, Input input, MessageWriter<Dived> dives, Tick tick) {
        Hawk before = hawk.get();
        boolean dived = before.canDive() && (input.wasPressed("dive") || input.isDown("dive"));
        hawk.set(new Hawk(dived ? 0 : before.sinceDive() + tick.delta(), before.sinceHurt() + tick.delta()));
        if (dived) {
            dives.send(new Dived());
        }
    }

    @System(
            value = PRE_UPDATE,
            inState = {"HUNT", "RUNNING"})
    void steer(Hawk hawk, Transform at, Mut<Velocity> velocity, Input input, Tick tick) {
        boolean strayed = Velocity.length(Sky.backX(at.x()), Sky.backY(at.y())) > LEEWAY;
        float dx = strayed ? -at.x() : input.axis("left", "right");
        float dy = strayed ? -at.y() : input.axis("down", "up");
        float speed = hawk.isDiving() ? DIVE_SPEED : GLIDE_SPEED;
        float turnRate = strayed ? speed / TIGHTEST_TURN : TURN_RATE;
        velocity.set(velocity.get().steered(dx, dy, turnRate * tick.delta(), speed));
    }

    @System(
            value = UPDATE,
            after = "flock",
            inState = {"HUNT", "RUNNING"})
    void reach(Hawk hawk, Transform at) {
        talons = hawk.isDiving() ? at : null;
    }

    /** A caught bird comes back at the side, so the flock keeps its size. */
    @System(
            value = UPDATE,
            after = "hunt.reach",
            inState = {"HUNT", "RUNNING"},
            parallel = true)
    @With(Starling.class)
    void strike(Mut<Transform> at, @Nullable Golden golden, MessageWriter<Caught> catches, Rng rng) {
        if (talons != null && Sky.within(golden == null ? REACH : 2 * REACH, talons, at.get())) {
            Transform place = at.get();
            catches.send(new Caught(golden == null ? Prey.STARLING : Prey.GOLDEN, place.x(), place.y()));
            at.set(Sky.entrance(place, rng));
        }
    }

    @System(POST_UPDATE)
    void pose(Hawk hawk, Mut<Sprite> sprite, Mut<Animation> animation) {
        boolean blink = hawk.isReeling() && hawk.sinceHurt() % 0.4f < 0.2f;
        sprite.set(sprite.get().withTexture(hawk.isDiving() ? DIVING : GLIDING).withAlpha(blink ? 0.4f : 1));
        animation.set(hawk.isDiving() ? STILL : FLAPPING);
    }
}
