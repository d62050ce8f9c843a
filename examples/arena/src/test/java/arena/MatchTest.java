package arena;

import static org.assertj.core.api.Assertions.assertThat;

import arena.Broadcast.Spot;
import arena.Broadcast.Standing;
import arena.Broadcast.Update;
import arena.Match.Coin;
import arena.Match.Join;
import arena.Match.Leave;
import arena.Match.Player;
import arena.Match.Position;
import arena.Match.Score;
import arena.Match.Steer;
import dev.mainspring.engine.Engine;
import dev.mainspring.room.Draining;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import tools.jackson.databind.json.JsonMapper;

/** A room's modules, as the slice's own. */
@MainspringTest({Match.class, Broadcast.class})
@EnableConfigurationProperties(Rules.class)
class MatchTest {

    static class Screen implements Client {
        final List<Update> updates = new ArrayList<>();
        String goodbye;

        @Override
        public void send(String json) {
            updates.add(JsonMapper.shared().readValue(json, Update.class));
        }

        @Override
        public void close(String reason) {
            goodbye = reason;
        }

        Update last() {
            return updates.get(updates.size() - 1);
        }

        long id() {
            return updates.get(0).you();
        }
    }

    @Autowired
    EngineTester engine;

    final Screen ada = new Screen();
    final Screen bo = new Screen();

    @BeforeEach
    void join() {
        engine.send(new Join(ada, "Ada"));
        engine.send(new Join(bo, "Bo"));
        engine.tick(3);
    }

    @Test
    void aNewcomerGetsEverythingAndThenTwentyUpdatesASecondOfWhatChanged() {
        assertThat(ada.updates.get(0).spots()).hasSize(10);
        assertThat(ada.updates.get(0).standings()).extracting(Standing::name).containsExactly("Ada", "Bo");
        long adaId = ada.id();
        bo.updates.clear();

        engine.tick(57);
        assertThat(bo.last().spots()).isNull();
        engine.send(new Steer(ada, 1, 0, 1));
        engine.tick(3);

        assertThat(bo.updates).hasSize(20);
        assertThat(bo.last().spots()).extracting(Spot::id).containsExactly(adaId);
    }

    @Test
    void aClientCannotAskForMoreSpeed() {
        World world = engine.world();
        world.insert(Entity.of(ada.id()), new Position(0, 0));
        engine.send(new Steer(ada, 1000, 0, 0));
        engine.tick(60);

        assertThat(bo.last().spots()).contains(new Spot(ada.id(), Match.SPEED, 0));
    }

    @Test
    void aPlayerWhoLeavesIsGoneForTheOthersAndKeepsThePoints() {
        World world = engine.world();
        world.spawn(new Coin(), world.get(Entity.of(ada.id()), Position.class));
        engine.tick();
        engine.send(new Leave(ada));
        engine.send(new Leave(ada));
        engine.tick(2);

        assertThat(bo.last().gone()).containsExactly(ada.id());
        assertThat(engine.sent(Score.class)).containsExactly(new Score("test", "Ada", 1));
    }

    @Test
    void aClientThatConfirmsNoUpdateLeavesNoGhost() {
        engine.tick(200);
        engine.send(new Steer(bo, 0, 0, bo.last().time()));
        engine.tick(200);

        assertThat(ada.goodbye).isEqualTo("Your connection fell behind");
        assertThat(engine.world().query(Player.class).single().name()).isEqualTo("Bo");
    }

    @Test
    void aShutdownShortensTheMatchAndEveryoneIsScored(@Autowired Engine door) {
        engine.send(new Draining(Duration.ofSeconds(2)));
        engine.tick(120);

        assertThat(door.exited()).isCompletedWithValue(0);
        assertThat(engine.sent(Score.class)).extracting(Score::name).containsExactly("Ada", "Bo");
    }
}
