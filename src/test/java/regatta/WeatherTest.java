package regatta;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.profile.SystemFigures;
import dev.mainspring.graphics.Animation;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.room.Room;
import dev.mainspring.room.Rooms;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.schedule.State;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.FileSystemResource;
import regatta.Regatta.Launch;
import regatta.Regatta.Screen;
import weather.Weather;

@MainspringTest(
        value = Regatta.class,
        properties = {"weather.enabled=true", "mainspring.pause.states=PAUSED"})
class WeatherTest {

    @EnableAutoConfiguration
    static class Application {}

    record Barometer(Weather weather, Room room) {
        @System(POST_UPDATE)
        void read(MessageWriter<Float> out) {
            out.send(weather.wind());
        }
    }

    @Autowired
    EngineTester tester;

    @Autowired
    Regatta regatta;

    @Autowired
    Weather sky;

    @Autowired
    Rooms rooms;

    private void sail(int ticks) {
        tester.send(new Launch(2));
        tester.tick(ticks);
    }

    @Test
    void itIsFreeUntilTheTickInWhichItIsFirstUsed() {
        tester.tick(3);
        assertThat(tester.world().checksum()).isZero();
        assertThat(tester.profile().systems())
                .noneMatch(system -> system.module().equals("weather"));
        assertThat(tester.frame().all()).isEmpty();

        sail(1);

        assertThat(tester.profile().system("weather.blow").count()).isEqualTo(1);
        assertThat(tester.profile().systems())
                .extracting(SystemFigures::name)
                .containsSubsequence("regatta.launch", "weather.blow", "regatta.count");
        assertThat(regatta.wind()).isNotZero();
        assertThat(tester.frame().all()).hasSize(1);
    }

    @Test
    void whatItWritesInBulkIsSeenAsChangedAndStopsInAPause(@Autowired State<Screen> screen) {
        sail(3);
        assertThat(regatta.moved).isEqualTo(3);
        Entity flag = tester.world().spawn(Animation.loop(100, 10));
        tester.tick(3);

        screen.set(Screen.PAUSED);
        for (int tick = 7; tick < 200; tick++) {
            tester.tick();
            assertThat(tester.world().get(flag, Animation.class).frameAt(tick / 60.0))
                    .isEqualTo(1);
        }

        assertThat(regatta.moved).isEqualTo(6);
    }

    @Test
    void eachRoomHasItsOwnInstance() {
        EngineTester windy = tester.room(rooms.open("windy", Regatta.class, Barometer.class));
        EngineTester calm = tester.room(rooms.open("calm", Regatta.class, Barometer.class));
        windy.send(new Launch(1));

        tester.tick();

        assertThat(windy.sent(Float.class)).singleElement().isNotEqualTo(0f);
        assertThat(calm.sent(Float.class)).containsExactly(0f);
        assertThat(sky.wind()).isZero();
    }

    @Test
    void itsStateIsPartOfSnapshotsAndChecksums() {
        Snapshot calm = tester.world().snapshot();
        sail(5);
        long checksum = tester.world().checksum();
        Snapshot windy = tester.world().snapshot();

        sky.restore(new Weather.Saved(9));
        assertThat(tester.world().checksum()).isNotEqualTo(checksum);
        tester.world().restore(calm);
        assertThat(sky.wind()).isZero();
        tester.world().restore(windy);
        assertThat(tester.world().checksum()).isEqualTo(checksum);
    }

    @Test
    void aSaveGoesOnInAWholeApplicationAsItWouldHaveHere(@Autowired Saves saves, @TempDir Path folder) {
        sail(5);
        saves.save(folder.resolve("race.save"));
        tester.tick(5);

        try (ConfigurableApplicationContext other = new SpringApplicationBuilder(Application.class, Regatta.class)
                .web(WebApplicationType.NONE)
                .run(
                        "--spring.config.name=none",
                        "--weather.enabled=true",
                        "--mainspring.clock.mode=manual",
                        "--mainspring.saves.load=" + folder.resolve("race.save"))) {
            other.getBean(EngineClock.class).step(5);

            assertThat(other.getBean(Weather.class).wind()).isEqualTo(sky.wind());
            assertThat(other.getBean(World.class).checksum())
                    .isEqualTo(tester.world().checksum());
        }
    }

    @Test
    void inAFileTheApplicationsTypeKeepsItsSimpleName(@Autowired Scenes scenes, @TempDir Path folder)
            throws IOException {
        Path scene = folder.resolve("boat.yaml");
        tester.world().spawn(new Sail("red"), new weather.Sail(3));

        scenes.export(scene);
        Entity boat = scenes.spawn(new FileSystemResource(scene)).get(0);

        assertThat(Files.readString(scene)).contains(" Sail:", "weather.Sail:");
        assertThat(tester.world().components(boat)).containsExactly(new Sail("red"), new weather.Sail(3));
    }
}
