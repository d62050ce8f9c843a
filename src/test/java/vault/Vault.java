package vault;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.audio.Audio;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.Stateful;
import dev.mainspring.message.MessageReader;
import dev.mainspring.room.Rooms;
import dev.mainspring.scene.Scenes;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.core.io.ClassPathResource;

/** A server with one persistent room, for the tests that end its process. Its arguments are properties. */
@EnableAutoConfiguration
class Vault {

    record Terms(int interest) {}

    record Deposit(long coins) {}

    record Account(long coins, long luck) implements EntityComponent {}

    static class Teller implements Stateful<Teller.Saved> {
        record Saved(long ticks) {}

        private final Terms terms;
        private long ticks;

        Teller(Terms terms) {
            this.terms = terms;
        }

        @System(STARTUP)
        void open(World world, Scenes scenes) {
            world.spawn(new Account(0, 0));
            scenes.spawn(new ClassPathResource("files/ship.yaml"));
        }

        @System(UPDATE)
        void work(MessageReader<Deposit> deposits, Query<Mut<Account>> accounts, Rng rng, Tick tick, Audio audio) {
            Mut<Account> account = accounts.single();
            deposits.forEach(deposit -> {
                account.set(new Account(account.get().coins() + deposit.coins() * terms.interest(), rng.nextLong()));
                audio.play("coin.wav");
            });
            if (++ticks != tick.number()) {
                throw new IllegalStateException("The module has counted " + ticks + " ticks in tick " + tick.number());
            }
            if (ticks % 50 == 0) {
                LoggerFactory.getLogger(Vault.class)
                        .info("tick {} with {} coins;", ticks, account.get().coins());
            }
        }

        @System(SHUTDOWN)
        void close(World world) {
            LoggerFactory.getLogger(Vault.class).info("closed at {};", world.checksum());
        }

        @Override
        public Saved save() {
            return new Saved(ticks);
        }

        @Override
        public void restore(Saved saved) {
            ticks = saved.ticks();
        }
    }

    static class Clerk {
        @System(UPDATE)
        void doodle(Commands commands, Rng rng) {
            commands.spawn(new Account(0, rng.nextLong()));
        }
    }

    /** The method's name is not the module's, which seeds its {@code Rng}. */
    @Bean
    Clerk frontDesk() {
        return new Clerk();
    }

    @Bean
    ApplicationRunner opening(Rooms rooms, Engine application, Environment properties) {
        return arguments -> {
            if (!properties.containsProperty("recording")) {
                return;
            }
            Path replayFile = Path.of(properties.getRequiredProperty("recording"));
            if (properties.containsProperty("dispute")) {
                Engine again = rooms.create("dispute")
                        .modules(Teller.class)
                        .replay(replayFile)
                        .open();
                application.exit(again.exited().join());
                return;
            }
            Path saveFile = Path.of("vault.save");
            Engine room = rooms.create("vault-7")
                    .modules(Teller.class)
                    .with(new Terms(3))
                    .frequency(100)
                    .recordTo(replayFile)
                    .persistTo(saveFile)
                    .open();
            room.send(new Deposit(5));
        };
    }

    public static void main(String[] args) {
        Mainspring.run(Vault.class, args);
    }
}
