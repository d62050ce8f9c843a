package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Rules.Round;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.scene.Scenes;
import dev.mainspring.system.Tick;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Spawns the level's scene, and brings it to life: the roosts wander, and the sun sets as the round runs out. */
@Component
class Level {

    /** A Lissajous figure over the sky, as two angles and how fast each turns. */
    record Wander(float angleX, float angleY, float rateX, float rateY) implements EntityComponent {}

    /** How high a thing stands, and its tint, as a round begins and at nightfall. */
    record Dusk(float fromY, float toY, Color fromColor, Color toColor) implements EntityComponent {}

    @System(STARTUP)
    void build(Scenes scenes) {
        scenes.spawn(new ClassPathResource("demo/level.yaml"));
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
