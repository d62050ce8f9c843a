package dev.mainspring.world.schema;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * An immutable class of the JDK that is plain data, since its {@code toString()} gives the whole value.
 *
 * @param example a text that the parser accepts, for error messages
 */
public record TextForm(Class<?> type, Function<String, Object> parser, String example) {

    public static final List<TextForm> ALL = List.of(
            new TextForm(UUID.class, TextForm::uuid, "123e4567-e89b-12d3-a456-426614174000"),
            new TextForm(BigDecimal.class, BigDecimal::new, "19.90"),
            new TextForm(BigInteger.class, BigInteger::new, "1000"),
            new TextForm(Instant.class, text -> Instant.parse(iso(text)), "2030-12-31T18:30:00Z"),
            new TextForm(Duration.class, Duration::parse, "PT1M30S"),
            new TextForm(Period.class, Period::parse, "P1Y2M3D"),
            new TextForm(LocalDate.class, LocalDate::parse, "2030-12-31"),
            new TextForm(LocalTime.class, LocalTime::parse, "18:30"),
            new TextForm(LocalDateTime.class, text -> LocalDateTime.parse(iso(text)), "2030-12-31T18:30"),
            new TextForm(OffsetDateTime.class, text -> OffsetDateTime.parse(iso(text)), "2030-12-31T18:30+01:00"),
            new TextForm(
                    ZonedDateTime.class,
                    text -> ZonedDateTime.parse(iso(text)),
                    "2030-12-31T18:30+01:00[Europe/Paris]"));

    public static Optional<TextForm> of(Class<?> type) {
        return ALL.stream().filter(form -> form.type == type).findFirst();
    }

    /** People, and databases, also write a space before the time and an offset without a colon. */
    private static String iso(String timestamp) {
        return timestamp
                .replaceFirst("(?<=\\d) (?=\\d\\d:)", "T")
                .replaceFirst("(?<=\\d[+-]\\d\\d)(?=\\d\\d($|\\[))", ":");
    }

    /** The JDK's parser pads or cuts a group of the wrong length, which would hide a typing mistake. */
    private static UUID uuid(String text) {
        UUID id = UUID.fromString(text);
        if (!id.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException("A group of digits has the wrong length");
        }
        return id;
    }
}
