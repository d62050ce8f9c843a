package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Value;

class ModTest {

    static class Target {
        int calls;

        @System
        void count(Tick tick) {
            calls++;
        }

        @System
        void spawn(Commands commands) {
            commands.spawn(new Health(0));
        }

        @System
        void dozen(Log a, Log b, Log c, Log d, Log e, Log f, Log g, Log h, Log i, Log j, Log k, @Value("12") int l) {
            a.add(l);
        }

        @System
        void boom(Commands commands) {
            commands.spawn(new Health(0));
            throw new ArithmeticException("boom");
        }

        @System
        void back(Mod<Caller> caller) {
            caller.run(Caller::call);
        }

        void helper() {}
    }

    static class Caller {
        BiConsumer<Mod<Target>, World> script;

        @System(UPDATE)
        void call(Mod<Target> target, World world) {
            script.accept(target, world);
        }

        @System(RENDER)
        void draw(Mod<Target> target, World world) {
            script.accept(target, world);
        }
    }

    private final TestApp app = TestApp.start(Target.class, Caller.class);

    @AfterEach
    void close() {
        app.close();
    }

    private List<String> inSystem(BiConsumer<Mod<Target>, World> script) {
        app.bean(Caller.class).script = script;
        return app.tick(1);
    }

    @Test
    void aSystemWithoutAPhaseRunsOnlyWhenSomeoneRunsIt() {
        List<String> log = inSystem((target, world) -> {
            target.run(Target::count);
            target.run("count");
            target.call(target.id(Target::count));
            target.call(system("target.count"));
            target.run(Target::dozen);
        });
        inSystem((target, world) -> {});

        assertThat(app.bean(Target.class).calls).isEqualTo(4);
        assertThat(log).containsExactly("12");
    }

    @Test
    void runningByReferenceAllocatesNothing() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[1];
        BiConsumer<Mod<Target>, World> script = (target, world) -> {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 10_000; i++) {
                target.run(Target::count);
            }
            bytes[0] = threads.getCurrentThreadAllocatedBytes() - before;
        };
        inSystem(script);
        inSystem(script);

        assertThat(bytes[0]).isLessThan(10_000);
    }

    @Test
    void whatNamesNoSystemGetsTheCureOrTheNearestName() {
        inSystem((target, world) -> {
            assertThatThrownBy(() -> target.run((Target module) -> module.helper()))
                    .hasMessageContaining("Use a method reference");
            assertThatThrownBy(() -> target.run(Target::helper))
                    .hasMessageContaining("Annotate the method with @System");
            assertThatThrownBy(() -> target.run("helper")).hasMessageContaining("Annotate the method with @System");
            assertThatThrownBy(() -> target.run("cuont")).hasMessageContaining("Did you mean 'target.count'?");
            assertThatThrownBy(() -> target.call(system("taget.spawn"))).hasMessageContaining("'target.spawn'");
        });
    }

    @Test
    void aSystemThatRunsItselfGetsTheChain() {
        assertThatThrownBy(() -> inSystem((target, world) -> target.run(Target::back)))
                .hasMessageContaining("caller.call -> target.back -> caller.call");
    }

    @Test
    void theCommandsOfASystemThatIsRunApplyWhenItReturns() {
        inSystem((target, world) -> {
            target.run(Target::spawn);
            assertThat(world.count()).isOne();
            assertThatThrownBy(() -> target.run(Target::boom)).hasMessage("boom");
        });

        assertThat(app.world().count()).isOne();
    }

    @Test
    void theCommandsOfASystemRunFromALoopWaitForTheOutermostLoop() {
        app.world().spawn(new Health(1));
        app.world().spawn(new Health(2));

        inSystem((target, world) -> {
            Query<Health> all = world.query(Health.class);
            all.forEach(outer -> {
                all.forEach(inner -> target.run(Target::spawn));
                assertThat(world.count()).isEqualTo(2);
            });
            assertThat(world.count()).isEqualTo(6);
            for (Health health : all) {
                target.run(Target::spawn);
                assertThat(world.count()).isEqualTo(6);
            }
            assertThat(world.count()).isEqualTo(12);
            all.iterator().next();
            target.run(Target::spawn);
        });

        assertThat(app.world().count()).isEqualTo(13);
    }

    @Test
    void aChangeThroughWorldOrModThrowsInRender() {
        Entity entity = app.world().spawn(new Health(1));
        app.bean(Caller.class).script = (target, world) -> {
            target.run(Target::count);
            assertThatThrownBy(() -> target.run(Target::spawn)).hasMessageContaining("RENDER");
            assertThatThrownBy(world::spawn).hasMessageContaining("RENDER");
            assertThatThrownBy(() -> world.insert(entity, new Health(2))).hasMessageContaining("RENDER");
            assertThatThrownBy(() -> world.query(WiringTest.Editing.class).single())
                    .hasMessageContaining("RENDER");
        };

        app.bean(EngineRuntime.class).render();

        assertThat(app.bean(Target.class).calls).isOne();
        assertThat(app.world().query(Health.class)).containsExactly(new Health(1));
    }
}
