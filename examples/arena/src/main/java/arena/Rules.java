package arena;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * @param seats Number of players in a room.
 * @param matchLength How long a match lasts.
 * @param patience How far a client may fall behind the updates, or stay silent, before it is dropped.
 * @param address URL at which players reach this very server, for invitations. If empty, the one that they came by.
 */
@ConfigurationProperties("arena")
record Rules(
        @DefaultValue("10") int seats,
        @DefaultValue("90s") Duration matchLength,
        @DefaultValue("5s") Duration patience,
        @DefaultValue("") String address) {

    Rules {
        Assert.isTrue(seats >= 1, "arena.seats must be 1 or more");
        Assert.isTrue(matchLength.toSeconds() >= 1, "arena.match-length must be 1s or more");
        Assert.isTrue(patience.toSeconds() >= 1, "arena.patience must be 1s or more");
    }
}
