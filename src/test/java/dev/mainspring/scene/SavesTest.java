package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.message.MessageReader;
import dev.mainspring.scene.Harbour.Cargo;
import dev.mainspring.scene.Harbour.Follows;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
    static class Keeper {
        Consumer<Saves> wish = saves -> {};
        final List<WorldLoaded> loads = new ArrayList<>();
        int seenChanges;

        record Age(int ticks) implements EntityComponent {}

        @System(PRE_UPDATE)
        void act(Saves saves, MessageReader<WorldLoaded> loaded, Query<@Changed Follows> changed) {
            loaded.forEach(loads::add);
            seenChanges += changed.count();
            wish.accept(saves);
        }

        @System(UPDATE)
        void age(Mut<Age> age) {
            age.set(new Age(age.get().ticks() + 1));
        }

        @System(SHUTDOWN)
        void leave(Saves saves) {
            wish.accept(saves);
        }
    }

    @TempDir
    Path folder;

    private final TestEngine engine = new TestEngine(Keeper.class);
    private final World world = engine.world();
    private final Saves saves = engine.bean(Saves.class);
    private final Keeper keeper = engine.bean(Keeper.class);
    private Path file;

    @BeforeEach
    void name() {
        file = folder.resolve("game.save");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void everyKindOfValueComesBackExactlyAndReplacesWhatWasThere() {
        Harbour.fill(world);
        world.spawn(new Cargo("half a pair: \ud83d", 0, null, null), DespawnOnExit.of(Harbour.Kind.FISH));
        Entity gone = world.spawn();
        world.spawn(new Follows(gone));
        world.despawn(gone);
        var contents = Harbour.contents(world);
        saves.save(folder.resolve("new/folder/game.save"));
        Entity next = world.spawn(new Harbour.Player());
        Harbour.fill(world);

        saves.load(folder.resolve("new/folder/game.save"));

        assertThat(Harbour.contents(world)).isEqualTo(contents);
        assertThat(world.isAlive(gone)).isFalse();
        assertThat(world.spawn()).isEqualTo(next);
    }

    @Test
    void aLoadSendsWorldLoadedAndKeepsUnseenChangesAndAddsNone() {
        world.spawn(new Follows(null));
        engine.tick(3);
        world.spawn(new Follows(null));
        saves.save(file);
        engine.tick(5);
        keeper.seenChanges = 0;

        saves.load(file);
        engine.tick(2);

        assertThat(keeper.loads).containsExactly(new WorldLoaded(3));
        assertThat(keeper.seenChanges).isEqualTo(1);
    }

    @Test
    void aSystemSavesAndLoadsWholeTicks() {
        Entity entity = world.spawn(new Keeper.Age(0));
        keeper.wish = own -> own.save(file);
        engine.tick(1);
        keeper.wish = own -> own.load(file);
        engine.tick(1);
        keeper.wish = own -> {};

        assertThat(world.get(entity, Keeper.Age.class).ticks()).isEqualTo(1);
        assertThat(engine.bean(EngineRuntime.class).context().time().number()).isEqualTo(1);
    }

    @Test
    void afterASystemHasFailedSavingRefusesAndTheGoodSaveStays() throws IOException {
        saves.save(file);
        byte[] good = Files.readAllBytes(file);
        world.spawn();
        List<CompletableFuture<Path>> asked = new ArrayList<>();
        keeper.wish = own -> {
            asked.add(own.saveInBackground(file));
            throw new ArithmeticException("broken");
        };

        assertThatThrownBy(() -> engine.tick(1)).hasMessage("broken");

        assertThat(asked).singleElement().matches(CompletableFuture::isCompletedExceptionally);
        assertThatThrownBy(() -> saves.save(file)).hasMessageContainingAll("was not written", "keeper.act");
        assertThat(file).hasBinaryContent(good);
    }

    @Test
    void aReferenceThatIsNotPlainDataIsRefusedByNameUnlessItIsTransient() throws IOException {
        Entity radio = world.spawn(new Harbour.Radio(16, Thread.currentThread()));
        saves.save(file);
        world.spawn(new Harbour.Hook(List.of(new Object())));

        assertThatThrownBy(() -> saves.save(file))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("Hook.things holds a java.lang.Object", "@Transient");

        assertThat(folder.toFile().list()).containsExactly("game.save");
        saves.load(file);
        assertThat(world.components(radio)).containsExactly(new Harbour.Radio(16, null));
    }

    @Test
    void aChainOfAHundredThousandAndTheOrderOfChildrenSurvive() {
        List<Entity> chain = Stream.generate(world::spawn).limit(100_000).toList();
        for (int i = 1; i < chain.size(); i++) {
            world.setParent(chain.get(i), chain.get(i - 1));
        }
        world.setParent(chain.get(9), chain.get(0));
        world.setParent(chain.get(5), chain.get(0));
        saves.save(file);
        world.despawn(chain.get(0));

        saves.load(file);

        assertThat(world.children(chain.get(0))).containsExactly(chain.get(1), chain.get(9), chain.get(5));
        world.despawn(chain.get(0));
        assertThat(world.count()).isZero();
    }

    @Test
    void anAutosaveIsWrittenAtItsIntervalAndIsWaitedForAtTheEnd() {
        try (TestEngine other = new TestEngine(
                Keeper.class, "mainspring.saves.autosave=" + file, "mainspring.saves.autosave-interval=500ms")) {
            other.world().spawn(new Keeper.Age(0));
            other.tick(45);
        }
        saves.load(file);
        assertThat(world.query(Keeper.Age.class).single().ticks()).isEqualTo(45);
    }

    @Test
    void ofManySavesInTheBackgroundTheLastWins() {
        for (int i = 0; i < 10; i++) {
            world.spawn();
            var unused = saves.saveInBackground(file);
        }
        world.spawn();
        saves.load(file);
        assertThat(world.count()).isEqualTo(10);
    }

    @Test
    void anotherThreadIsSentToSubmit() {
        assertThatThrownBy(() -> CompletableFuture.runAsync(() -> saves.save(file), work -> new Thread(work).start())
                        .join())
                .hasMessageContaining("Engine.submit");
    }

    @Test
    void aMissingAForeignAndANewerFileAreRefused() throws IOException {
        assertThatThrownBy(() -> saves.load(file)).hasMessage(file + ": there is no such file");
        assertThatThrownBy(() -> saves.load(Files.writeString(file, "entities: []")))
                .hasMessage(file + ": it is not a Mainspring save");
        saves.save(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[8] = 3;
        assertThatThrownBy(() -> saves.load(Files.write(file, bytes))).hasMessageContaining("format version 3");
    }
}
