package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Rules.Round;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import org.springframework.stereotype.Component;

/** Brings the level's entities to life: the roosts wander, and the sun sets as the round runs out. */
@Component
class Level {

    /** A Lissajous figure over the sky, as two angles and how fast each turns. */
    record Wander(float angleX, float angleY, float rateX, float rateY) implements EntityComponent {}

    /** How high a thing stands, and its tint, as a round begins and at nightfall. */
    record Dusk(float fromY, float toY, Color fromColor, Color toColor) implements EntityComponent {}

    @System(STARTUP)
    void build(Commands commands) {
        Color night = Color.rgb(0x5a5a9c);
        commands.spawn(Transform.at(0, 0), scenery("sky", 1640, 920, -4), new Dusk(0, 0, Color.WHITE, night));
        commands.spawn(
                Transform.at(380, 0),
                scenery("sun", 560, 560, -3),
                new Dusk(40, -380, Color.WHITE, Color.rgb(0xff6040)));
        commands.spawn(Transform.at(0, 0), scenery("land", 1640, 226, -2), new Dusk(-345, -345, Color.WHITE, night));
        commands.spawn(Transform.at(0, 0), new Flock.Lure(95, 1300), new Wander(0, 1, 0.37f, 0.61f));
        commands.spawn(Transform.at(0, 0), new Flock.Lure(95, 1300), new Wander(3.3f, 4, 0.29f, 0.47f));
    }

    private static Sprite scenery(String name, float width, float height, int layer) {
        return Sprite.of(Texture.of("classpath:demo/" + name + ".png"), width, height)
                .withLayer(layer);
    }

    @System(value = UPDATE, inState = "RUNNING", before = "flock")
    void wander(Mut<Wander> wander, Mut<Transform> at, Tick tick) {
        Wander w = wander.get();
        wander.set(new Wander(
                w.angleX() + w.rateX() * tick.delta(), w.angleY() + w.rateY() * tick.delta(), w.rateX(), w.rateY()));
        at.set(at.get()
                .moveTo(540 * (float) StrictMath.sin(w.angleX()), 90 + 200 * (float) StrictMath.sin(w.angleY())));
    }

    @System(POST_UPDATE)
    void darken(Dusk dusk, Mut<Transform> at, Mut<Sprite> sprite, Query<Round> round) {
        float late = 1 - round.single().secondsLeft() / Round.SECONDS;
        at.set(at.get().moveTo(at.get().x(), dusk.fromY() + (dusk.toY() - dusk.fromY()) * late));
        sprite.set(sprite.get().withColor(dusk.fromColor().mix(dusk.toColor(), late * late)));
    }
}
