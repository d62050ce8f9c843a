package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.EntityComponent;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.LazyInitializationBeanFactoryPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.EnableAspectJAutoProxy;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.core.OverridingClassLoader;
import org.springframework.stereotype.Component;

class ModulesTest {

    interface Greeter {
        @System(UPDATE)
        default void byDefault(Log log) {
            log.add("default");
        }
    }

    abstract static class Base<C extends EntityComponent> {
        @System(UPDATE)
        void inherited(Log log, C component) {
            log.add("inherited " + component);
        }

        @System(UPDATE)
        void overridden(Log log) {
            log.add("base");
        }
    }

    @Lazy
    static class Derived extends Base<Health> implements Greeter {
        @System(UPDATE)
        private void secret(Log log) {
            log.add("private");
        }

        @Override
        void overridden(Log log) {
            log.add("override");
        }

        @System(UPDATE)
        static void shared(Log log) {
            log.add("static");
        }
    }

    @Test
    void privateInheritedAndDefaultSystemsOfLazyBeansRunOnceInTheOrderOfTheSource() {
        try (TestApp app = TestApp.start(Derived.class, LazyInitializationBeanFactoryPostProcessor.class)) {
            app.world().spawn(new Health(1));

            assertThat(app.tick(1))
                    .containsExactly("default", "inherited Health[points=1]", "private", "override", "static");
        }
    }

    static class Plain {
        @System(UPDATE)
        void tick(Mod<Plain> self, Log log) {
            log.add(self.id(Plain::tick));
        }
    }

    @Import(Plain.class)
    static class ByImport {}

    static class ByMethod {
        @Bean
        Plain anyName() {
            return new Plain();
        }
    }

    static class ByNamedMethod {
        @Bean("chosen")
        Plain plain() {
            return new Plain();
        }

        @Bean
        StartupTree tree() {
            return StartupTree.of(system(Named::once));
        }

        @Bean("renamed")
        Named named() {
            return new Named();
        }
    }

    @Component("explicit")
    static class Named {
        @System
        void once(Mod<Named> self, Log log) {
            log.add(self.id("once"));
        }
    }

    @Test
    void aModuleHasOneNameHoweverItWasRegistered() {
        for (Class<?> registration : List.of(Plain.class, ByImport.class, ByMethod.class)) {
            try (TestApp app = TestApp.start(registration)) {
                assertThat(app.tick(1)).containsExactly("plain.tick");
            }
        }
    }

    @Test
    void anExplicitBeanNameIsTheModulesNameAndMethodReferencesStillFindIt() {
        assertThat(system(Named::once).name()).isEqualTo("explicit.once");
        try (TestApp app = TestApp.start(ByNamedMethod.class)) {
            assertThat(app.tick(1)).containsExactly("renamed.once", "chosen.tick");
        }
    }

    @Scope("prototype")
    static class Many extends Plain {}

    @Test
    void twoModulesOfOneNameAndAPrototypeModuleFailStartUp() {
        assertThat(TestApp.mistakes(Plain.class, ByMethod.class, Many.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake).contains("many:", "not a singleton"),
                        mistake -> assertThat(mistake).contains("plain:", "two modules with this one name", "anyName"));
    }

    @Aspect
    @EnableAspectJAutoProxy(proxyTargetClass = true)
    static class Advice {
        @Autowired
        Log log;

        @Before("execution(* *..ModulesTest.*Advised.*(..))")
        void before() {
            log.add("advice");
        }
    }

    static class Advised {
        private final StringBuilder state = new StringBuilder("state");

        @System(UPDATE)
        void tick(Log log, Health health) {
            log.add(state);
        }
    }

    static class BadlyAdvised {
        int visible;

        @System(UPDATE)
        private void secret() {}

        @System(UPDATE)
        final void fixed() {}

        @System(UPDATE)
        void peek(BadlyAdvised self) {}
    }

    record Holder(BadlyAdvised module) {}

    @Test
    void adviceRunsAroundTheSystemsOfAProxiedModule() {
        try (TestApp app = TestApp.start(Advice.class, Advised.class)) {
            app.world().spawn(new Health(1));

            assertThat(app.tick(1)).containsExactly("advice", "state");
        }
    }

    @Test
    void whatWouldSeeAProxysEmptyFieldsFailsStartUp() {
        assertThat(TestApp.mistakes(Advice.class, BadlyAdvised.class, Holder.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake).contains("badlyAdvised.fixed", "private or final"),
                        mistake -> assertThat(mistake).contains("badlyAdvised.peek", "'visible' is empty"),
                        mistake -> assertThat(mistake).contains("badlyAdvised.secret", "private or final"),
                        mistake -> assertThat(mistake).contains("Holder", "'visible' is empty"));
    }

    @Test
    void modulesOfAChildClassLoaderWorkAndTheLoaderIsCollectedAfterARestart() throws Exception {
        WeakReference<ClassLoader> first = runInChildLoader();
        runInChildLoader();

        await().untilAsserted(() -> {
            clearSoftReferences();
            assertThat(first.get()).isNull();
        });
    }

    private static WeakReference<ClassLoader> runInChildLoader() throws ClassNotFoundException {
        ClassLoader loader = new OverridingClassLoader(ModulesTest.class.getClassLoader()) {
            @Override
            protected boolean isEligibleForOverriding(String name) {
                return name.startsWith(Reloaded.class.getName());
            }
        };
        try (TestApp app = TestApp.start(loader.loadClass(Reloaded.class.getName()))) {
            assertThat(app.tick(2)).containsExactly("Count[value=1, mood=CALM]", "Count[value=2, mood=CALM]");
            assertThat(app.world().checksum()).isNotZero();
        }
        return new WeakReference<>(loader);
    }

    /** The JDK and Spring cache method handles and reflection softly. A request that cannot be met clears those. */
    private static void clearSoftReferences() {
        int longs = (int) Math.min(Runtime.getRuntime().maxMemory() / Long.BYTES, Integer.MAX_VALUE - 8);
        assertThatThrownBy(() -> Arrays.setAll(new long[1000][], i -> new long[longs]))
                .isInstanceOf(OutOfMemoryError.class);
    }
}
