package arena;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;

import arena.Match.Player;
import arena.Match.Position;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mainspring.annotation.System;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Tells a room's players what has changed, 20 times a second. A newcomer is told everything first. */
class Broadcast {

    record Spot(long id, int x, int y) {}

    record Standing(long id, String name, int points) {}

    /**
     * @param you the player's own id, in the first update only
     * @param gone the players who have left
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Update(Long you, double time, double endsAt, List<Spot> spots, List<Standing> standings, List<Long> gone) {}

    record Placed(Entity entity, Position position) {
        Spot spot() {
            return new Spot(entity.id(), Math.round(position.x()), Math.round(position.y()));
        }
    }

    record Seated(Entity entity, Player player) {
        Standing standing() {
            return new Standing(entity.id(), player.name(), player.points());
        }
    }

    record Moved(Entity entity, @Changed Position position) {}

    record Scored(Entity entity, @Changed Player player) {}

    private final Match match;
    private final JsonMapper json = JsonMapper.shared();

    Broadcast(Match match) {
        this.match = match;
    }

    /** Jackson takes long over the first value of each type, and that must not be in a tick. */
    @System(STARTUP)
    void warmUp() {
        json.writeValueAsString(
                new Update(0L, 0, 0, List.of(new Spot(0, 0, 0)), List.of(new Standing(0, "", 0)), List.of(0L)));
    }

    @System(value = POST_UPDATE, every = 3)
    void welcome(Entity entity, @Added Player newcomer, Query<Placed> all, Query<Seated> players, Tick tick) {
        newcomer.client().send(everything(entity.id(), all, players, tick));
    }

    @System(value = POST_UPDATE, every = 3)
    void changes(
            Query<Moved> moved,
            Query<Scored> scored,
            RemovedComponents<Player> left,
            Query<Player> players,
            Tick tick) {
        Update update = new Update(
                null, tick.elapsed(), match.endsAt(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        moved.forEach(row -> update.spots().add(new Placed(row.entity(), row.position()).spot()));
        scored.forEach(row -> update.standings().add(new Seated(row.entity(), row.player()).standing()));
        left.forEach((entity, player) -> update.gone().add(entity.id()));
        tellAll(players, json.writeValueAsString(update));
    }

    /** So that each client ends with the very points that are saved. */
    @System(SHUTDOWN)
    void finalScore(Query<Placed> all, Query<Seated> seated, Query<Player> players, Tick tick) {
        tellAll(players, everything(null, all, seated, tick));
    }

    private String everything(Long you, Query<Placed> all, Query<Seated> players, Tick tick) {
        List<Spot> spots = all.stream().map(Placed::spot).toList();
        List<Standing> standings = players.stream().map(Seated::standing).toList();
        return json.writeValueAsString(new Update(you, tick.elapsed(), match.endsAt(), spots, standings, List.of()));
    }

    private static void tellAll(Query<Player> players, String text) {
        players.forEach(player -> player.client().send(text));
    }
}
