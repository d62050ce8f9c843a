package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Hud.Label;
import dev.mainspring.demo.Hunt.Hawk;
import dev.mainspring.demo.Rules.Caught;
import dev.mainspring.demo.Rules.Hurt;
import dev.mainspring.demo.Rules.Prey;
import dev.mainspring.graphics.Camera;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.message.MessageReader;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import org.springframework.stereotype.Component;

/** Feathers, the dive's trail, floating points, and the camera's shake. None of it changes the score. */
@Component
class Effects {

    /** Fades out, and is then despawned. */
    record Fading(float secondsLeft, float seconds) implements EntityComponent {

        static Fading over(float seconds) {
            return new Fading(seconds, seconds);
        }

        float opacity() {
            return secondsLeft / seconds;
        }
    }

    private static final Sprite FEATHER =
            Sprite.of(Texture.of("classpath:demo/feather.png"), 14, 7).withLayer(5);
    private static final Sprite TRAIL =
            Sprite.of(Texture.of("classpath:demo/glow.png"), 80, 26).withLayer(3);
    private static final int MOST_FEATHERS_A_TICK = 8;
    private static final float SHAKE_SECONDS = 0.4f;

    @System(POST_UPDATE)
    void burst(MessageReader<Caught> catches, MessageReader<Hurt> hurts, Commands commands, Rng rng) {
        int feathers = 0;
        for (Caught caught : catches) {
            Transform at = Transform.at(caught.x(), caught.y());
            if (caught.prey() != Prey.STARLING) {
                scatter(30, at.withScale(1.6f), caught.prey() == Prey.GOLDEN ? Flock.GOLD : Flock.INK, commands, rng);
                commands.spawn(
                        at,
                        new Label("+" + caught.prey().points, 38, Color.WHITE),
                        new Velocity(0, 60),
                        Fading.over(1.2f));
            } else if (feathers++ < MOST_FEATHERS_A_TICK) {
                scatter(1, at, Hud.CREAM, commands, rng);
            }
        }
        for (Hurt hurt : hurts) {
            scatter(40, Transform.at(hurt.x(), hurt.y()).withScale(1.8f), Color.rgb(0xd2541e), commands, rng);
        }
    }

    private static void scatter(int feathers, Transform at, Color color, Commands commands, Rng rng) {
        for (int i = 0; i < feathers; i++) {
            Velocity away = Velocity.towards(rng.nextDouble(2 * Math.PI), rng.nextFloat(30, 190));
            commands.spawn(at, away, FEATHER.withColor(color), Fading.over(rng.nextFloat(0.4f, 1)));
        }
    }

    @System(value = POST_UPDATE, inState = "RUNNING")
    void trail(Hawk hawk, Transform at, Commands commands) {
        if (hawk.isDiving()) {
            commands.spawn(at, TRAIL, Fading.over(0.3f));
        }
    }

    @System(value = POST_UPDATE, inState = "RUNNING")
    void age(Entity entity, Mut<Fading> fading, Commands commands, Tick tick) {
        fading.set(new Fading(
                fading.get().secondsLeft() - tick.delta(), fading.get().seconds()));
        if (fading.get().secondsLeft() <= 0) {
            commands.despawn(entity);
        }
    }

    @System(POST_UPDATE)
    void fade(Fading fading, Mut<Sprite> sprite) {
        sprite.set(sprite.get().withAlpha(fading.opacity()));
    }

    @System(RENDER)
    void look(Canvas canvas, Query<Hawk> hawks) {
        float shake = 0;
        for (Hawk hawk : hawks) {
            shake = 30 * Math.max(0, SHAKE_SECONDS - hawk.sinceHurt()) * (float) Math.sin(hawk.sinceHurt() * 70);
        }
        canvas.camera(Camera.at(shake, shake / 2).fit(Sky.WIDTH, Sky.HEIGHT));
    }
}
