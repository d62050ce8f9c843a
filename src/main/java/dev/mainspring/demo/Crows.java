package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Hunt.Hawk;
import dev.mainspring.demo.Rules.Caught;
import dev.mainspring.demo.Rules.Hurt;
import dev.mainspring.demo.Rules.Prey;
import dev.mainspring.demo.Rules.Round;
import dev.mainspring.demo.Rules.Screen;
import dev.mainspring.graphics.Animation;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import org.springframework.stereotype.Component;

/** Crows mob the hawk, more of them as the light goes. One that reaches it costs a life, and one that it dives at
 * gives a life back. */
@Component
class Crows {

    record Crow(float speed, float turnRate) implements EntityComponent {}

    record Target(Mut<Hawk> hawk, Transform at) {}

    record Arrived(float x) {}

    private static final Sprite SPRITE = Sprite.of(
                    Texture.of("classpath:demo/crow.png").cell(0, 0, 96, 96), 70, 70)
            .withLayer(3);
    private static final Sprite MENACE = Sprite.of(Texture.of("classpath:demo/glow.png"), 130, 130)
            .withColor(Color.rgb(0xff2418))
            .withLayer(2);
    private static final float SECONDS_PER_CROW = 20;
    private static final float FIRST_AFTER = 6;
    private static final float PECK = 28;
    private static final float KNOCK = 56;

    @System(
            value = UPDATE,
            every = 180,
            inState = {"HUNT", "RUNNING"})
    void gather(Query<Crow> crows, Query<Round> round, Commands commands, MessageWriter<Arrived> arrivals, Rng rng) {
        float played = Round.SECONDS - round.single().secondsLeft();
        if (crows.count() < (played - FIRST_AFTER) / SECONDS_PER_CROW) {
            Transform at = Sky.entrance(Transform.at(0, 0), rng);
            Crow crow = new Crow(rng.nextFloat(110, 150) + played, rng.nextFloat(0.8f, 1.4f));
            Entity entity = commands.spawn(
                    crow,
                    at,
                    new Velocity(-at.x(), 0).steered(0, 0, 0, crow.speed()),
                    SPRITE,
                    Animation.loop(6, 16).startingAt(rng.nextDouble()),
                    DespawnOnExit.of(Screen.HUNT));
            commands.setParent(commands.spawn(Transform.at(0, 0), MENACE), entity);
            arrivals.send(new Arrived(at.x()));
        }
    }

    @System(
            value = UPDATE,
            before = "flock",
            inState = {"HUNT", "RUNNING"})
    void chase(Crow crow, Transform at, Mut<Velocity> velocity, Query<Target> hawks, Tick tick) {
        Transform hawk = hawks.single().at();
        float turn = crow.turnRate() * tick.delta();
        velocity.set(velocity.get().steered(hawk.x() - at.x(), hawk.y() - at.y(), turn, crow.speed()));
    }

    @System(
            value = UPDATE,
            after = "flock",
            inState = {"HUNT", "RUNNING"})
    @With(Crow.class)
    void clash(
            Entity crow,
            Transform at,
            Query<Target> hawks,
            Commands commands,
            MessageWriter<Caught> catches,
            MessageWriter<Hurt> hurts) {
        Target target = hawks.single();
        Hawk hawk = target.hawk().get();
        if (hawk.isDiving() && Sky.within(KNOCK, at, target.at())) {
            catches.send(new Caught(Prey.CROW, at.x(), at.y()));
            commands.despawn(crow);
        } else if (!hawk.isReeling() && Sky.within(PECK, at, target.at())) {
            hurts.send(new Hurt(at.x(), at.y()));
            target.hawk().set(new Hawk(hawk.sinceDive(), 0));
            commands.despawn(crow);
        }
    }
}
