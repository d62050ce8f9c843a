package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.input.Input;
import dev.mainspring.message.MessageReader;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The screens, and a round from its start to nightfall. All that it knows is in states and components. */
@Configuration(proxyBeanMethods = false)
class Rules {

    enum Screen {
        MENU,
        HUNT,
        GAME_OVER
    }

    /** A state and not the clock's pause, which would also stop the system that reads the key. */
    enum Flow {
        RUNNING,
        PAUSED
    }

    /** One entity has this. */
    record Round(float secondsLeft, int lives, int score, int best) implements EntityComponent {

        static final float SECONDS = 120;
        static final int LIVES = 3;

        static Round fresh(int best) {
            return new Round(SECONDS, LIVES, 0, best);
        }
    }

    enum Prey {
        STARLING(1),
        CROW(100),
        GOLDEN(250);

        final int points;

        Prey(int points) {
            this.points = points;
        }
    }

    // Messages, which the score, the feathers and the sounds each read for themselves

    record Caught(Prey prey, float x, float y) {}

    record Hurt(float x, float y) {}

    @Bean
    static State<Screen> screen() {
        return State.of(Screen.MENU);
    }

    @Bean
    static State<Flow> flow() {
        return State.of(Flow.RUNNING);
    }

    @System(STARTUP)
    void open(Commands commands) {
        commands.spawn(Round.fresh(0));
    }

    @System(value = UPDATE, inState = "MENU")
    void menu(Input input, State<Screen> screen, Engine engine) {
        if (input.wasPressed("start")) {
            screen.set(Screen.HUNT);
        } else if (input.wasPressed("quit")) {
            engine.exit(0);
        }
    }

    @System(onEnter = {"MENU", "HUNT"})
    void reset(Mut<Round> round) {
        round.set(Round.fresh(round.get().best()));
    }

    @System(value = UPDATE, inState = "HUNT")
    void pause(Input input, State<Screen> screen, State<Flow> flow) {
        boolean paused = flow.get() == Flow.PAUSED;
        if (paused && input.wasPressed("quit")) {
            screen.set(Screen.MENU);
            flow.set(Flow.RUNNING);
        } else if (input.wasPressed("pause")) {
            flow.set(paused ? Flow.RUNNING : Flow.PAUSED);
        }
    }

    @System(
            value = POST_UPDATE,
            inState = {"HUNT", "RUNNING"})
    void tally(
            Query<Mut<Round>> rounds,
            MessageReader<Caught> catches,
            MessageReader<Hurt> hurts,
            State<Screen> screen,
            State<Flow> flow,
            Tick tick) {
        Mut<Round> round = rounds.single();
        int score = round.get().score();
        int lives = round.get().lives();
        for (Caught caught : catches) {
            score += caught.prey().points;
            lives = Math.min(Round.LIVES, caught.prey() == Prey.CROW ? lives + 1 : lives);
        }
        for (Hurt unused : hurts) {
            lives--;
        }
        float secondsLeft = Math.max(0, round.get().secondsLeft() - tick.delta());
        round.set(
                new Round(secondsLeft, lives, score, Math.max(score, round.get().best())));
        if (lives <= 0 || secondsLeft == 0) {
            screen.set(Screen.GAME_OVER);
            flow.set(Flow.RUNNING); // in case the pause key came in this very tick
        }
    }

    @System(value = UPDATE, inState = "GAME_OVER")
    void gameOver(Input input, State<Screen> screen) {
        if (input.wasPressed("start")) {
            screen.set(Screen.HUNT);
        } else if (input.wasPressed("quit")) {
            screen.set(Screen.MENU);
        }
    }
}
