package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Bean;

@ExtendWith(OutputCaptureExtension.class)
class StartupTreeTest {

    static class Letters {
        @System
        void a() {}

        @System
        void b() {}

        @System
        void c() {}

        @System
        void d() {}

        @System
        void e() {}

        @System
        void f() {}

        @System
        void g() {}

        @System
        void h() {}

        @System
        void i() {}
    }

    private static String depths(String text) {
        return StartupTree.parse(Letters.class, text).depths().toString().replace("letters.", "");
    }

    @Test
    void theTextFormTakesRootsNestingTrailingCommasLineBreaksAndRepeats() {
        assertThat(depths("a, b => {c => d, e => {f, g => h => i,},},"))
                .isEqualTo("[[a, b], [c, e], [d, f, g], [h], [i]]");
        assertThat(depths("\uFEFFa=>{\r\n\tb,\r\n\r\n  other.load\r\n},\na\n")).isEqualTo("[[a, a], [b, other.load]]");
    }

    @Test
    void theBuilderGivesWhatTheTextGives() {
        StartupTree built = StartupTree.of(
                system(Letters::a).then(system(Letters::b), system(Letters::c).then(system(Letters::d))));

        assertThat(built.depths())
                .isEqualTo(
                        StartupTree.parse(Letters.class, "a => { b, c => d }").depths());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | column 1 (position 1): expected the name of a system, but found the end
            a =>          | column 5 (position 5): expected the name
            a b           | column 3 (position 3): expected ',' or the end, but found 'b'
            a => {}       | column 7 (position 7): expected the name of a system, but found '}'
            a => {b} => c | column 10
            a => {b       | expected ',' or '}'
            a,,b          | column 3
            a => bb       | Letters has no system 'bb'. Did you mean 'b'?
            """)
    void badTextIsRefusedWithItsPositionOrName(String text, String words) {
        assertThatThrownBy(() -> depths(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words);
    }

    @Test
    void textNestedPastTheLimitIsRefused() {
        assertThat(StartupTree.parse(Letters.class, "a => ".repeat(255) + "a").depths())
                .hasSize(256);
        assertThatThrownBy(() -> depths("a => {".repeat(1_000_000))).hasMessageContaining("more than 256 deep");
    }

    static class Ui {
        @Bean
        StartupTree second() {
            return StartupTree.parse(Ui.class, "sibling => child");
        }

        @Bean
        StartupTree first() {
            return StartupTree.parse(Ui.class, "root");
        }

        @System
        void root(Commands commands, Query<Entity> all) {
            commands.spawn();
            all.forEach(entity -> {});
        }

        @System
        void sibling(World world, Log log) {
            log.add("sibling sees " + world.count());
        }

        @System
        void child(World world, Log log) {
            log.add("child sees " + world.count());
        }
    }

    @Test
    void treesMergeByDepthAndOnlyTheNextDepthSeesANodesEntity(CapturedOutput output) {
        try (TestApp app = TestApp.start(Ui.class)) {
            assertThat(app.log()).containsExactly("sibling sees 0", "child sees 1");
            assertThat(output).contains("depth 0 ran [ui.root, ui.sibling]", "depth 1 ran [ui.child]");
        }
    }

    static class Loaders {
        private final CyclicBarrier both = new CyclicBarrier(2);

        @Bean
        StartupTree tree() {
            return StartupTree.parse(Loaders.class, "slow => report, between, quick");
        }

        @System(parallel = true)
        void slow(ParallelCommands commands) throws Exception {
            both.await(30, TimeUnit.SECONDS);
            commands.spawn(new Name("slow"));
        }

        @System
        void between() {}

        @System(parallel = true)
        void quick(ParallelCommands commands) throws Exception {
            commands.spawn(new Name("quick"));
            both.await(30, TimeUnit.SECONDS);
        }

        @System
        void report(Name name, Log log) {
            log.add(name.text());
        }
    }

    @Test
    void parallelNodesOfADepthOverlapAndTheirCommandsMergeInOrder() {
        try (TestApp app = TestApp.start(Loaders.class)) {
            assertThat(app.log()).containsExactly("slow", "quick");
        }
    }

    static class Misplaced {
        @Bean
        StartupTree tree() {
            return StartupTree.parse(Misplaced.class, "phased, misplaced.phase");
        }

        @System(STARTUP)
        void phased() {}
    }

    @Test
    void aNodeWithAPhaseAndAnUnknownNodeFailStartUp() {
        assertThat(TestApp.mistakes(Misplaced.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake).contains("misplaced.phased", "Remove the phase"),
                        mistake -> assertThat(mistake).contains("startup tree 'tree'", "no system 'misplaced.phase'"));
    }
}
