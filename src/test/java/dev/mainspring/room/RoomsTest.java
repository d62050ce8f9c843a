package dev.mainspring.room;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.input.Input;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.room.RoomRefusedException.Reason;
import dev.mainspring.scene.Scenes;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.io.ClassPathResource;

@MainspringTest(
        value = {RoomsTest.Shared.class, RoomsTest.Dice.class},
        properties = {"mainspring.rooms.max=3", "match.length=90s"})
class RoomsTest {

    enum Round {
        WARM_UP,
        PLAYING
    }

    enum Weather {
        DRY,
        WET
    }

    record Roll(long value) implements EntityComponent {}

    static class Shared {
        final List<Object> seen = new ArrayList<>();
        int ticksHeard;

        @Bean
        State<Round> round() {
            return State.of(Round.WARM_UP);
        }

        @Bean
        State<Weather> weather() {
            return State.of(Weather.DRY);
        }

        @EventListener
        void hear(Room room) {
            seen.add(room);
        }

        @EventListener
        void hear(Tick tick) {
            ticksHeard++;
        }
    }

    static class Dice {
        int rolls;

        @System(UPDATE)
        void roll(Commands commands, Rng rng) {
            rolls++;
            commands.spawn(new Roll(rng.nextLong()));
        }
    }

    static class Injected {
        @Autowired
        Dice dice;

        Injected(Shared shared, Engine engine, EngineClock clock, World world, State<Round> state, Room room) {
            shared.seen.addAll(List.of(engine, clock, world, state, room));
        }

        @System(STARTUP)
        void start(
                Shared shared,
                ObjectProvider<Engine> engine,
                EngineClock clock,
                World world,
                State<Round> state,
                Room room,
                @Value("${match.length}") Duration length) {
            shared.seen.addAll(List.of(engine.getObject(), clock, world, state, room, dice, length));
        }
    }

    static class Referee {
        @System(UPDATE)
        void begin(State<Round> round) {
            round.set(Round.PLAYING);
        }

        @System(onEnter = "PLAYING")
        void announce(MessageWriter<Room> out, Room room) {
            out.send(room);
        }
    }

    record Faulty(Shared shared) {
        @System(UPDATE)
        void fail(Tick tick) {
            if (tick.number() == 2) {
                throw new ArithmeticException("second tick");
            }
        }

        @System(SHUTDOWN)
        void end() {
            shared.seen.add("shutdown");
        }

        @PreDestroy
        void destroy() {
            shared.seen.add("destroyed");
        }
    }

    static class Stillborn {
        @System(STARTUP)
        void fail() {
            throw new ArithmeticException("no map");
        }
    }

    static class Brief {
        @System(STARTUP)
        void leave(Engine engine) {
            engine.exit(7);
        }
    }

    static class Miswired {
        @System(value = UPDATE, after = "nothing")
        void run(Input input) {}
    }

    record Grabby(Input input) {}

    record Level(Scenes scenes) {
        @System(STARTUP)
        void load(Scenes same) {
            assertThat(same).isSameAs(scenes);
            scenes.spawn(new ClassPathResource("files/ship.yaml"));
        }
    }

    static class Deaf {
        @EventListener
        void hear(Roll roll) {}
    }

    @Autowired
    Rooms rooms;

    @Autowired
    EngineTester tester;

    @Autowired
    Shared shared;

    @Autowired
    Dice dice;

    @Autowired
    State<Round> round;

    @Test
    void modulesGetTheirRoomsOwnPartsByConstructorAndByParameter() {
        round.set(Round.PLAYING);
        tester.tick();
        EngineRuntime room = (EngineRuntime) rooms.open("a", Injected.class, Dice.class);

        assertThat(shared.seen.subList(0, 5)).isEqualTo(shared.seen.subList(5, 10));
        assertThat(shared.seen).startsWith(room, room.clock(), room.context().world());
        assertThat(((State<?>) shared.seen.get(3)).get()).isEqualTo(Round.WARM_UP);
        assertThat(shared.seen.get(4)).isEqualTo(new Room("a"));
        assertThat(shared.seen.get(10)).isInstanceOf(Dice.class).isNotSameAs(dice);
        assertThat(shared.seen).endsWith(Duration.ofSeconds(90));
    }

    @Test
    void scenesSpawnIntoTheRoomsWorld() {
        assertThat(tester.room(rooms.open("a", Level.class)).world().count()).isPositive();
        assertThat(tester.world().count()).isZero();
    }

    @Test
    void aRoomsSeedFollowsFromItsName() {
        assertThat(checksumOf("a")).isEqualTo(checksumOf("a")).isNotEqualTo(checksumOf("b"));
        assertThat(dice.rolls).isZero();
    }

    private long checksumOf(String name) {
        try (Engine room = rooms.open(name, Dice.class)) {
            tester.room(room).tick(5);
            return room.submit(World::checksum).join();
        }
    }

    @Test
    void aRoomChangesItsOwnStateAndItsMessagesButNotItsTicksReachListeners() {
        rooms.open("a", Referee.class);
        tester.tick(3);

        assertThat(shared.seen).containsExactly(new Room("a"));
        assertThat(shared.ticksHeard).isEqualTo(3);
        assertThat(round.get()).isEqualTo(Round.WARM_UP);
    }

    @Test
    void aRoomThatThrowsEndsAlone() {
        Engine faulty = rooms.open("faulty", Faulty.class);
        Engine sound = rooms.open("sound", Dice.class);
        tester.tick(4);

        assertThat(faulty.exited()).isCompletedWithValue(1);
        assertThat(shared.seen).containsExactly("shutdown", "destroyed");
        assertThat(rooms.names()).containsExactly("sound");
        assertThat(sound.submit(World::count)).isCompletedWithValue(4);
        assertThat(dice.rolls).isEqualTo(4);
    }

    @Test
    void aTakenNameAndARoomBeyondTheLimitAreRefusedUntilOneCloses() {
        Engine first = rooms.open("a");
        rooms.open("b");
        assertThatThrownBy(() -> rooms.open("a")).hasFieldOrPropertyWithValue("reason", Reason.NAME_TAKEN);
        rooms.open("c");
        assertThatThrownBy(() -> rooms.open("d"))
                .hasFieldOrPropertyWithValue("reason", Reason.FULL)
                .hasMessageContaining("mainspring.rooms.max");
        assertThat(rooms.find("a")).containsSame(first);

        first.close();
        Engine second = rooms.open("a");
        first.close();
        assertThat(rooms.find("a")).containsSame(second);
    }

    @Test
    void namesThatWouldForgeALogLineAreRefused() {
        for (String name : List.of("", " ", "a\nb", "x".repeat(201))) {
            assertThatThrownBy(() -> rooms.open(name)).hasMessageContaining("A room's name must");
        }
    }

    @Test
    void aRoomThatFailsToOpenSaysWhyAndLeavesItsNameFree() {
        assertThatThrownBy(() -> rooms.open("a", Stillborn.class)).hasMessage("no map");
        assertThatThrownBy(() -> rooms.open("a", Miswired.class))
                .hasMessageContainingAll("miswired.run", "nothing", "Input belongs to the application's own engine");
        assertThatThrownBy(() -> rooms.open("a", Grabby.class))
                .hasMessageContaining("Input belongs to the application's own engine");
        assertThatThrownBy(() -> rooms.open("a", Deaf.class)).hasMessageContaining("Deaf.hear is an @EventListener");
        assertThat(rooms.open("a", Brief.class).exited()).isCompletedWithValue(7);
        assertThat(rooms.count()).isZero();
        assertThat(rooms.open("a").exited()).isNotDone();
    }
}
