package dev.mainspring.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.clock.EngineClock;
import dev.mainspring.demo.Flock.Lure;
import dev.mainspring.demo.Flock.Starling;
import dev.mainspring.graphics.Transform;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

@MainspringTest(
        value = {Flock.class, Rules.class},
        properties = "mainspring.demo.birds=0")
class FlockTest {

    @Autowired
    EngineTester engine;

    @Test
    void neighboursComeToFlyTheSameWayWithoutTouching() {
        Entity one = bird(0, 0, 0.4);
        Entity other = bird(0, 3, -0.4);
        Entity stranger = bird(0, 200, Math.PI);
        engine.tick(30);
        assertThat(heading(one)).isCloseTo(heading(other), within(0.25f));
        assertThat(Sky.within(2, at(one), at(other))).isFalse();
        assertThat(Math.abs(heading(stranger))).isGreaterThan(2.5f);
    }

    @Test
    void aLureDrawsOrDrivesOnlyTheBirdsWithinItsReach() {
        engine.world().spawn(Transform.at(-400, 60), new Lure(900, 150));
        engine.world().spawn(Transform.at(0, 60), new Lure(-900, 150));
        List<Entity> birds = List.of(bird(-400, 0, 0), bird(0, 0, 0), bird(400, 0, 0));
        engine.tick(15);
        assertThat(at(birds.get(0)).y()).isGreaterThan(8);
        assertThat(at(birds.get(1)).y()).isLessThan(-8);
        assertThat(at(birds.get(2)).y()).isBetween(-4f, 4f);
    }

    @Test
    void aBirdFromFarOutsideTheGridComesHome() {
        Entity bird = bird(5000, -5000, 0);
        engine.tick(900);
        assertThat(Math.abs(at(bird).x())).isLessThan(Sky.WIDTH / 2);
        assertThat(Math.abs(at(bird).y())).isLessThan(Sky.HEIGHT / 2);
    }

    @Test
    void theGridFindsTheSameNeighboursAsLookingAtEveryBird() {
        Random random = new Random(1);
        Grid grid = new Grid();
        List<Transform> birds = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            birds.add(Transform.at(random.nextFloat(-100, 100), random.nextFloat(-100, 100)));
            grid.add(birds.get(i).x(), birds.get(i).y(), 0, 0);
        }
        for (Transform bird : birds) {
            double crowd = 0;
            double dx = 0;
            for (Transform other : birds) {
                double distance = Math.hypot(other.x() - bird.x(), other.y() - bird.y());
                double weight = Math.max(0, 1 - Math.pow(distance / Grid.SIGHT, 2));
                crowd += weight;
                dx += weight * (other.x() - bird.x());
            }
            assertThat((double) grid.around(bird.x(), bird.y()).dx()).isCloseTo(dx / crowd, within(1e-4));
        }
    }

    @Test
    void theWholeDemoFliesTheSameOnOneWorkerOrSevenAndDifferentlyFromAnotherSeed() {
        long alone = checksum(1, 5);
        assertThat(checksum(7, 5)).isEqualTo(alone);
        assertThat(checksum(1, 6)).isNotEqualTo(alone);
    }

    private static long checksum(int workers, long seed) {
        try (ConfigurableApplicationContext demo = new SpringApplicationBuilder(Demo.class)
                .web(WebApplicationType.NONE)
                .run(
                        "--mainspring.clock.mode=manual",
                        "--mainspring.workers=" + workers,
                        "--mainspring.seed=" + seed)) {
            demo.getBean(EngineClock.class).step(60);
            assertThat(demo.getBean(World.class).query(Starling.class).count()).isEqualTo(10_000);
            return demo.getBean(World.class).checksum();
        }
    }

    private Entity bird(float x, float y, double heading) {
        return engine.world().spawn(new Starling(), Transform.at(x, y), Velocity.towards(heading, 150));
    }

    private Transform at(Entity bird) {
        return engine.world().get(bird, Transform.class);
    }

    private float heading(Entity bird) {
        return at(bird).rotation();
    }
}
