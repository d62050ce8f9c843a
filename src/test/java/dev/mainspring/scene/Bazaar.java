package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.InputAutoConfiguration;
import dev.mainspring.input.Input;
import dev.mainspring.input.InputEvent;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Transient;
import dev.mainspring.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.context.annotation.Bean;

/**
 * A simulation with all that version 1 of the formats can hold, and whose run depends on all of it. Stored samples name
 * its types and systems and hold its checksums, so it must stay as it is.
 */
@ImportAutoConfiguration(InputAutoConfiguration.class)
final class Bazaar {
    enum Hours {
        OPEN,
        CLOSED
    }

    enum Ware {
        SALT,
        SILK,
        TEA {
            @Override
            public String toString() {
                return "a constant with a body";
            }
        }
    }

    record Place(float x, double y) {}

    record Address(Place place, char row, @Nullable Place annex) {}

    record Tagged<T>(String tag, T value) {}

    record Rumour(String text, @Nullable Rumour heardFrom) {}

    sealed interface Deal {}

    record Buy(Ware ware, short amount) implements Deal {}

    record Swap(Entity with, List<Deal> terms) implements Deal {}

    record Stall(
            String name,
            Address address,
            Tagged<List<Ware>> speciality,
            Map<Ware, Long> stock,
            TreeMap<String, Set<Entity>> debtors,
            @Nullable Deal offer,
            Object sign,
            @Nullable Rumour rumour,
            @Transient @Nullable Object awning)
            implements EntityComponent {}

    record Purse(long coins, byte holes, boolean open) implements EntityComponent {}

    record Porter() implements EntityComponent {}

    /** Everything that the systems see is folded into this. */
    record Diary(long digest) implements EntityComponent {}

    static final class North {
        record Gate(int toll) implements EntityComponent {}

        private North() {}
    }

    static final class South {
        record Gate(int toll) implements EntityComponent {}

        private South() {}
    }

    record Shout(Entity by, Deal deal, Tagged<Place> from) {}

    record Shopper(Entity entity, Mut<Purse> purse) {}

    @Bean
    static State<Hours> hours() {
        return State.of(Hours.OPEN);
    }

    /** The run of the stored samples, up to the tick at which the save was made. */
    static void play(TestEngine engine) {
        for (int tick = 1; tick <= 47; tick++) {
            if (tick % 6 == 1) {
                engine.engine().send(InputEvent.KeyMoved.down(Key.SPACE));
                engine.engine().send(new InputEvent.TextTyped("é" + tick));
            } else if (tick % 6 == 3) {
                engine.engine().send(InputEvent.KeyMoved.up(Key.SPACE));
                engine.engine().send(new InputEvent.CursorMoved(tick, 0.5f, 640, 480));
                engine.engine().send(new InputEvent.WheelTurned(0, -1));
            } else if (tick % 6 == 4) {
                engine.engine().send(new Swap(Entity.NONE, List.of(new Buy(Ware.TEA, (short) tick))));
            }
            engine.tick(1);
        }
    }

    private static void note(Query<Mut<Diary>> diary, long value) {
        diary.single().set(new Diary(diary.single().get().digest() * 31 + value));
    }

    @System(STARTUP)
    void found(World world) {
        world.spawn(new Diary(0), new North.Gate(1), new South.Gate(2));
    }

    @System(onEnter = "OPEN")
    void setUp(World world, Tick tick) {
        Entity owner = world.spawn(new Purse(Long.MAX_VALUE - 1000, (byte) -1, true));
        Entity stall = world.spawn(stall(owner, tick.number()), DespawnOnExit.of(Hours.OPEN));
        for (int i = 0; i < 3; i++) {
            Entity porter = world.spawn(new Porter());
            world.setParent(porter, stall);
            world.setParent(world.spawn(new Purse(i, (byte) i, false)), porter);
        }
    }

    static Stall stall(Entity owner, long tick) {
        return new Stall(
                "stall " + tick,
                new Address(new Place(0.1f, -0.1), 'ß', new Place(Float.MAX_VALUE, Double.MIN_VALUE)),
                new Tagged<>("no", List.of(Ware.TEA, Ware.SALT)),
                new TreeMap<>(Map.of(Ware.SILK, 1L << 60, Ware.TEA, tick)),
                new TreeMap<>(Map.of("Ada", Set.of(owner), "", Set.of())),
                new Swap(owner, List.of(new Buy(Ware.SILK, (short) 2), new Swap(Entity.NONE, List.of()))),
                List.of(Map.of('k', 1.5f), Set.of((byte) 1), true, Ware.TEA, new Place(1, 2), owner),
                new Rumour("third", new Rumour("second", new Rumour("", null))),
                null);
    }

    @System(UPDATE)
    void trade(
            Query<Shopper> shoppers,
            Commands commands,
            Rng rng,
            Tick tick,
            State<Hours> hours,
            MessageWriter<Shout> shouts) {
        commands.spawn(new Purse(rng.nextInt(100), (byte) 0, false));
        for (Shopper shopper : shoppers) {
            Purse purse = shopper.purse().get();
            switch (rng.nextInt(30)) {
                case 0 -> commands.remove(shopper.entity(), Purse.class);
                case 1, 2 -> shopper.purse().set(new Purse(purse.coins() + 1, purse.holes(), !purse.open()));
                case 3 ->
                    shouts.send(new Shout(
                            shopper.entity(), new Buy(Ware.SALT, (short) 1), new Tagged<>("here", new Place(3, 4))));
                default -> {}
            }
        }
        if (tick.number() % 47 == 0 || tick.number() % 47 == 20 || tick.number() % 47 == 30) {
            hours.set(hours.get() == Hours.OPEN ? Hours.CLOSED : Hours.OPEN);
        }
    }

    @System(UPDATE)
    void steer(Input input, Query<Mut<Diary>> diary) {
        note(diary, input.wasPressed(Key.SPACE) ? 2 : input.isDown(Key.SPACE) ? 1 : 0);
    }

    @System(value = POST_UPDATE, every = 10)
    void listen(
            MessageReader<Shout> shouts,
            MessageReader<Deal> deals,
            MessageReader<InputEvent> events,
            Query<Mut<Diary>> diary) {
        shouts.forEach(shout ->
                note(diary, shout.by().id() + (long) shout.from().value().y()));
        deals.forEach(deal -> note(diary, ((Buy) ((Swap) deal).terms().get(0)).amount()));
        events.forEach(event -> note(
                diary,
                event instanceof InputEvent.TextTyped typed
                        ? typed.text().hashCode()
                        : event.getClass().getSimpleName().hashCode()));
    }

    @System(value = POST_UPDATE, every = 8)
    void watch(Query<@Added Purse> fresh, Query<@Changed Purse> changed, Query<Mut<Diary>> diary) {
        note(diary, fresh.count() * 1000L + changed.count());
    }

    @System(value = POST_UPDATE, every = 25)
    void sweep(RemovedComponents<Purse> purses, RemovedComponents<Stall> stalls, Query<Mut<Diary>> diary) {
        purses.forEach((entity, purse) -> note(diary, entity.id() + purse.coins()));
        stalls.forEach((entity, stall) ->
                note(diary, stall.name().hashCode() + stall.stock().get(Ware.TEA)));
    }

    @System
    void inspect(Query<North.Gate> north, Query<South.Gate> south, Query<Porter> porters) {}
}
