package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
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
import dev.mainspring.world.World;
import org.springframework.context.annotation.Bean;

/** A small simulation in which everything that a save holds has an effect. Stored samples name its types and systems. */
public final class Colony {
    public enum Season {
        SUMMER,
        WINTER
    }

    public record Ant(int food, float x, String name, Season born) implements EntityComponent {}

    public record Census(long born, long fed, long lost, long order) implements EntityComponent {}

    public record Feast(int food) {}

    record Row(Entity entity, Mut<Ant> ant) {}

    @Bean
    static State<Season> season() {
        return State.of(Season.SUMMER);
    }

    @System(STARTUP)
    void found(World world) {
        world.spawn(new Census(0, 0, 0, 0));
    }

    @System(onEnter = "SUMMER")
    void thaw(World world) {
        world.spawn(new Ant(9, 0, "queen", Season.SUMMER));
    }

    @System(value = PRE_UPDATE, every = 7)
    void eat(MessageReader<Feast> feasts, Query<Mut<Ant>> ants) {
        feasts.forEach(feast -> ants.forEach(ant -> feed(ant, ant.get().food() % 2 * feast.food())));
    }

    private static void feed(Mut<Ant> ant, int food) {
        Ant a = ant.get();
        ant.setIfChanged(new Ant(a.food() + food, a.x(), a.name(), a.born()));
    }

    @System(UPDATE)
    void live(
            Query<Row> ants, Commands commands, Rng rng, Tick tick, State<Season> season, MessageWriter<Feast> feasts) {
        Entity young = commands.spawn(new Ant(rng.nextInt(5), rng.nextFloat(), "ant " + tick.number(), season.get()));
        for (Row row : ants) {
            switch (rng.nextInt(40)) {
                case 0, 1 -> commands.despawn(row.entity());
                case 2 -> commands.setParent(young, row.entity());
                case 3 -> feed(row.ant(), 1);
                default -> {}
            }
        }
        if (rng.nextInt(4) == 0) {
            feasts.send(new Feast(1));
        }
        if (tick.number() % 11 == 0) {
            season.set(season.get() == Season.SUMMER ? Season.WINTER : Season.SUMMER);
        }
    }

    @System(value = PRE_UPDATE, every = 5)
    void countBirths(Query<@Added Ant> young, Query<Mut<Census>> census) {
        Census c = census.single().get();
        census.single().set(new Census(c.born() + young.count(), c.fed(), c.lost(), c.order()));
    }

    /** It also writes what it watches, and must not see that again. */
    @System(value = PRE_UPDATE, every = 3)
    void countMeals(Query<@Changed Mut<Ant>> fed, Query<Mut<Census>> census) {
        Census c = census.single().get();
        census.single().set(new Census(c.born(), c.fed() + fed.count(), c.lost(), c.order()));
        fed.forEach(ant -> feed(ant, 1));
    }

    @System(value = PRE_UPDATE, every = 4)
    void mourn(RemovedComponents<Ant> dead, Query<Mut<Census>> census) {
        dead.forEach((entity, ant) -> {
            Census c = census.single().get();
            census.single().set(new Census(c.born(), c.fed(), c.lost() + ant.food(), c.order() * 31 + entity.id()));
        });
    }
}
