package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Every type of field that came with version 2 of the formats. Stored samples name these, so they must stay as they are. */
@SuppressWarnings("ArrayRecordComponent") // they are what it tests
final class Observatory {
    record Star(String name, float[] magnitudes) {}

    record Plates(
            int[] counts,
            byte[] pixels,
            long[][] grid,
            String[] labels,
            Star[] stars,
            Entity[] mounts,
            char[] code,
            boolean[] lit,
            Object any)
            implements EntityComponent {}

    record Logbook(
            UUID id,
            Instant taken,
            Duration exposure,
            BigDecimal price,
            BigInteger photons,
            Optional<LocalDate> cleaned,
            Deque<Period> services,
            Map<UUID, ZonedDateTime> visits,
            List<Object> notes)
            implements EntityComponent {}

    record Nights(long count) implements EntityComponent {}

    static final UUID ID = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");

    static Plates plates(Entity mount) {
        return new Plates(
                new int[] {1, Integer.MIN_VALUE},
                new byte[] {-1, 0, 1},
                new long[][] {{Long.MAX_VALUE}, {}, null},
                new String[] {"no", "", null},
                new Star[] {new Star("Vega", new float[] {0.03f, Float.NaN})},
                new Entity[] {mount},
                new char[] {'é', '7'},
                new boolean[] {true, false},
                new Object[] {new double[] {-0d}, new Star[] {new Star("", new float[0])}, mount});
    }

    static Logbook logbook() {
        return new Logbook(
                ID,
                Instant.parse("2030-01-02T03:04:05.000000006Z"),
                Duration.ofMillis(-1500),
                new BigDecimal("19.90"),
                BigInteger.TEN.pow(30),
                Optional.of(LocalDate.of(2030, 2, 28)),
                new ArrayDeque<>(List.of(Period.ofDays(3))),
                Map.of(ID, ZonedDateTime.parse("2030-06-01T22:00+02:00[Europe/Paris]")),
                List.of(ID, Duration.ZERO, LocalTime.NOON, LocalDateTime.MIN, OffsetDateTime.MAX, Optional.empty()));
    }

    /** The save that a message of {@code true} loads. */
    Path quickSave = Path.of("none.save");

    @System(STARTUP)
    void build(World world) {
        world.spawn(plates(world.spawn(new Nights(0))), logbook());
    }

    @System(UPDATE)
    void count(Mut<Nights> nights) {
        nights.set(new Nights(nights.get().count() + 1));
    }

    @System(UPDATE)
    void obey(MessageReader<Boolean> loads, Saves saves, Query<Mut<Nights>> nights) {
        for (boolean unused : loads) {
            try {
                saves.load(quickSave);
            } catch (BadFileException e) {
                nights.single().set(new Nights(nights.single().get().count() + 1000));
            }
        }
    }

    @System(value = UPDATE, every = 10)
    void expose(MessageReader<Star> stars, Query<Mut<Nights>> nights) {
        stars.forEach(
                star -> nights.single().set(new Nights(nights.single().get().count() + star.magnitudes().length)));
    }
}
