package arena;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.room.Draining;
import dev.mainspring.room.Room;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Transient;
import dev.mainspring.world.With;
import dev.mainspring.world.World;
import java.util.HashMap;
import java.util.Map;

/** The game in one room: steer to the coins before the others do. Each room builds its own. */
class Match {

    record Position(float x, float y) implements EntityComponent {}

    record Heading(int x, int y) implements EntityComponent {}

    record Player(String name, int points, @Transient Client client) implements EntityComponent {}

    /** The time of the last update that the client has confirmed. */
    record Seen(double time) implements EntityComponent {}

    record Coin() implements EntityComponent {}

    /** What the network's threads send. They are one type, so that one reader gets them in order. */
    sealed interface Request {
        Client client();
    }

    record Join(Client client, String name) implements Request {}

    record Steer(Client client, int x, int y, double seen) implements Request {}

    record Leave(Client client) implements Request {}

    /** Sent once for each player, however that player's match ends. */
    record Score(String room, String name, int points) {}

    static final int WIDTH = 800;
    static final int HEIGHT = 500;
    static final int SPEED = 220;
    private static final int REACH = 24;
    private static final int COINS = 8;

    private final Rules rules;
    private final Room room;
    private final Map<Client, Entity> players = new HashMap<>();
    private double endsAt;

    Match(Rules rules, Room room) {
        this.rules = rules;
        this.room = room;
        endsAt = rules.matchLength().toSeconds();
    }

    double endsAt() {
        return endsAt;
    }

    @System(STARTUP)
    void scatter(Commands commands, Rng rng) {
        for (int i = 0; i < COINS; i++) {
            commands.spawn(new Coin(), anywhere(rng));
        }
    }

    @System(PRE_UPDATE)
    void serve(MessageReader<Request> requests, World world, Rng rng, Tick tick, MessageWriter<Score> scores) {
        for (Request request : requests) {
            Entity entity = players.get(request.client());
            if (request instanceof Join join) {
                Player player = new Player(join.name(), 0, join.client());
                players.put(
                        join.client(), world.spawn(player, anywhere(rng), new Heading(0, 0), new Seen(tick.elapsed())));
            } else if (entity != null && request instanceof Steer steer) {
                Heading heading = new Heading(Integer.signum(steer.x()), Integer.signum(steer.y()));
                world.insert(entity, heading, new Seen(Math.min(steer.seen(), tick.elapsed())));
            } else if (entity != null) {
                retire(world.get(entity, Player.class), scores);
                world.despawn(entity);
            }
        }
    }

    /** One rule for the vanished and the slow: neither confirms a recent update. */
    @System(value = PRE_UPDATE, every = 30)
    void dropStragglers(
            Entity entity, Player player, Seen seen, Tick tick, Commands commands, MessageWriter<Score> scores) {
        if (tick.elapsed() - seen.time() > rules.patience().toSeconds()) {
            player.client().close("Your connection fell behind");
            retire(player, scores);
            commands.despawn(entity);
        }
    }

    @System(UPDATE)
    void move(Mut<Position> position, Heading heading, Tick tick) {
        float step = SPEED * tick.delta() * (heading.x() != 0 && heading.y() != 0 ? 0.7071f : 1);
        Position from = position.get();
        position.setIfChanged(new Position(
                Math.max(0, Math.min(WIDTH, from.x() + heading.x() * step)),
                Math.max(0, Math.min(HEIGHT, from.y() + heading.y() * step))));
    }

    @System(UPDATE)
    void collect(Mut<Player> player, Position at, @With(Coin.class) Query<Mut<Position>> coins, Rng rng) {
        for (Mut<Position> coin : coins) {
            float dx = coin.get().x() - at.x();
            float dy = coin.get().y() - at.y();
            if (dx * dx + dy * dy < REACH * REACH) {
                coin.set(anywhere(rng));
                Player before = player.get();
                player.set(new Player(before.name(), before.points() + 1, before.client()));
            }
        }
    }

    /** When the server shuts down, a match that would outlast the grace period is shortened to fit into it. */
    @System(UPDATE)
    void keepTime(MessageReader<Draining> notices, Tick tick, Engine engine) {
        for (Draining notice : notices) {
            endsAt = Math.min(endsAt, tick.elapsed() + notice.gracePeriod().toSeconds() * 0.9);
        }
        if (tick.elapsed() >= endsAt) {
            engine.exit(0);
        }
    }

    @System(SHUTDOWN)
    void finish(Player player, MessageWriter<Score> scores) {
        retire(player, scores);
    }

    private void retire(Player player, MessageWriter<Score> scores) {
        if (players.remove(player.client()) != null) {
            scores.send(new Score(room.name(), player.name(), player.points()));
        }
    }

    private static Position anywhere(Rng rng) {
        return new Position(rng.nextInt(WIDTH), rng.nextInt(HEIGHT));
    }
}
