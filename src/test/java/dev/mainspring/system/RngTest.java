package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RngTest {

    static class Dice {
        Consumer<Rng> script;

        @System
        void roll(Rng rng) {
            script.accept(rng);
        }

        @System(UPDATE)
        void perEntity(Health health, Rng rng, Log log) {
            log.add(health.points() + ":" + rng.nextLong());
        }
    }

    private static void withRng(TestApp app, Consumer<Rng> script) {
        app.bean(Dice.class).script = script;
        app.engine().run(system(Dice::roll)).join();
    }

    @Test
    void anEntitysNumbersDependOnTheTickButNotOnOtherEntities() {
        try (TestApp crowded = TestApp.start(Dice.class);
                TestApp alone = TestApp.start(Dice.class)) {
            crowded.world().spawn(new Health(0));
            crowded.world().spawn(new Health(1));
            Entity leaver = alone.world().spawn(new Health(0));
            alone.world().spawn(new Health(1));
            alone.world().despawn(leaver);

            List<String> all = crowded.tick(2);
            assertThat(alone.tick(2)).containsExactly(all.get(1), all.get(3));
            assertThat(all.stream().map(line -> line.substring(2))).doesNotHaveDuplicates();
        }
    }

    @Test
    void aSecondRunInOneTickGetsNewNumbers() {
        try (TestApp app = TestApp.start(Dice.class)) {
            List<Long> numbers = new ArrayList<>();
            withRng(app, rng -> numbers.add(rng.nextLong()));
            withRng(app, rng -> numbers.add(rng.nextLong()));

            assertThat(numbers).hasSize(2).doesNotHaveDuplicates();
        }
    }

    @Test
    void numbersFillTheirRangesEvenly() {
        try (TestApp app = TestApp.start(Dice.class)) {
            withRng(app, rng -> {
                Map<Integer, Long> faces =
                        rng.ints(60_000, -3, 3).boxed().collect(Collectors.groupingBy(i -> i, Collectors.counting()));
                assertThat(faces).containsOnlyKeys(-3, -2, -1, 0, 1, 2);
                assertThat(faces.values()).allMatch(count -> Math.abs(count - 10_000) < 400);
                assertThat(rng.longs(1000, 5, 8).boxed().toList()).containsOnly(5L, 6L, 7L);
                assertThat(rng.ints(1000, Integer.MIN_VALUE, Integer.MAX_VALUE)
                                .filter(i -> i < 0)
                                .count())
                        .isBetween(400L, 600L);
                assertThat(rng.doubles(10_000, 2, 4).average().orElseThrow()).isCloseTo(3, within(0.03));
                double variance = Stream.generate(rng::nextGaussian)
                        .limit(10_000)
                        .mapToDouble(x -> x * x)
                        .average()
                        .orElseThrow();
                assertThat(variance).isCloseTo(1, within(0.05));
                assertThatThrownBy(() -> rng.nextInt(0)).isInstanceOf(IllegalArgumentException.class);
            });
        }
    }
}
