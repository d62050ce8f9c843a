package epidemic;

import static dev.mainspring.annotation.Phase.POST_STARTUP;
import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import dev.mainspring.world.World;
import java.util.Arrays;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;

/** People wander over a square of cells that wraps round, and catch the disease within a cell. A tick is a day. */
@Component
@EnableConfigurationProperties(Settings.class)
class Outbreak {

    record Place(int x, int y) implements EntityComponent {}

    record Susceptible() implements EntityComponent {}

    record Infectious(long untilDay) implements EntityComponent {}

    /** The message that ends each day. */
    record Census(long day, int susceptible, int infectious, int recovered) {}

    private static final int PEOPLE_IN_A_CELL = 10;

    private final Settings settings;
    private final int side;

    /** For each cell, the chance of a day there without catching it. Parallel systems only read it. */
    private final double[] escape;

    Outbreak(Settings settings) {
        this.settings = settings;
        side = (int) Math.ceil(Math.sqrt((double) settings.agents() / PEOPLE_IN_A_CELL));
        escape = new double[side * side];
    }

    @System(STARTUP)
    void populate(World world, Rng rng) {
        for (int i = 0; i < settings.agents(); i++) {
            world.spawn(
                    new Place(rng.nextInt(side), rng.nextInt(side)),
                    i < settings.firstCases() ? new Infectious(settings.infectiousDays()) : new Susceptible());
        }
    }

    @System(POST_STARTUP)
    void dayZero(MessageWriter<Census> out) {
        out.send(new Census(0, settings.agents() - settings.firstCases(), settings.firstCases(), 0));
    }

    @System(value = UPDATE, parallel = true)
    void wander(Mut<Place> place, Rng rng) {
        Place from = place.get();
        int step = rng.nextInt(25);
        place.set(
                new Place(Math.floorMod(from.x() + step % 5 - 2, side), Math.floorMod(from.y() + step / 5 - 2, side)));
    }

    @System(UPDATE)
    void shed(@With(Infectious.class) Query<Place> cases) {
        Arrays.fill(escape, 1);
        cases.forEach(place -> escape[cell(place)] *= 1 - settings.transmission());
    }

    @System(value = UPDATE, parallel = true)
    @With(Susceptible.class)
    void infect(Entity person, Place place, Rng rng, Tick day, ParallelCommands commands) {
        if (rng.nextDouble() >= escape[cell(place)]) {
            commands.remove(person, Susceptible.class);
            commands.insert(person, new Infectious(day.number() + settings.infectiousDays()));
        }
    }

    @System(value = UPDATE, parallel = true)
    void recover(Entity person, Infectious infectious, Tick day, ParallelCommands commands) {
        if (day.number() >= infectious.untilDay()) {
            commands.remove(person, Infectious.class);
        }
    }

    @System(POST_UPDATE)
    void count(Query<Susceptible> well, Query<Infectious> ill, World world, Tick day, MessageWriter<Census> out) {
        out.send(new Census(day.number(), well.count(), ill.count(), world.count() - well.count() - ill.count()));
    }

    private int cell(Place place) {
        return place.y() * side + place.x();
    }
}
