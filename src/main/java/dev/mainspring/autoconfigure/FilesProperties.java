package dev.mainspring.autoconfigure;

import dev.mainspring.replay.FileSettings;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.io.ApplicationResourceLoader;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.util.StringUtils;

/**
 * Scenes, saves and recordings.
 *
 * @param scenes Scenes to spawn, in order, before the first start-up system. Each is a path, or a location such as
 *     classpath:level.yaml.
 */
@ConfigurationProperties("mainspring")
record FilesProperties(
        @DefaultValue List<String> scenes,
        @DefaultValue Files files,
        @DefaultValue Saves saves,
        @DefaultValue Replay replay) {

    FileSettings settings(@Nullable ClassLoader loader, BooleanSupplier isWatched) {
        String play = replay.play();
        MainspringProperties.require(
                play == null || StringUtils.hasText(play), "replay.play", play, "must name a recording, or be unset");
        return new FileSettings(
                scenes.stream().map(location -> resource(location, loader)).toList(),
                new FileSettings.Saving(
                        path("saves.load", saves.load()),
                        path("saves.autosave", saves.autosave()),
                        saves.autosaveInterval()),
                new FileSettings.Replays(
                        path("replay.record", replay.record()),
                        replay.overwrite(),
                        replay.checksumInterval(),
                        play == null ? null : resource(play, loader),
                        replay.verify(),
                        isWatched),
                null);
    }

    /** A location with no prefix is a path, as it is on any command line. So is one after file: that exists as written. */
    private static Resource resource(String location, @Nullable ClassLoader loader) {
        // As a URL, the name would end at a # and a % would begin an escape
        File literal = new File(location.replaceFirst("^file:", ""));
        return location.startsWith("file:") && literal.exists()
                ? new FileSystemResource(literal)
                : ApplicationResourceLoader.get(loader).getResource(location);
    }

    private static @Nullable Path path(String property, @Nullable String value) {
        try {
            return StringUtils.hasText(value) ? Path.of(value) : null;
        } catch (InvalidPathException e) {
            MainspringProperties.require(false, property, value, "is not a path on this system: " + e.getReason());
            throw e;
        }
    }
    /**
     * @param packages Packages to search for the types that files name, besides those of the application and of its
     *     modules.
     * @param discard Components, states and fields that have been deleted from the code, and that are left out when a
     *     file is loaded, as in Shield,Health.armour.
     */
    record Files(
            @DefaultValue List<String> packages,
            @DefaultValue List<String> discard) {}

    /**
     * @param load Path of a save that replaces the world as the start-up ends.
     * @param autosave Path of a save that the run resumes from if it exists, and that is written regularly and at an
     *     orderly exit. If unset, there is none.
     * @param autosaveInterval Simulated time from one autosave to the next.
     */
    record Saves(
            @Nullable String load,
            @Nullable String autosave,
            @DefaultValue("1m") Duration autosaveInterval) {
        Saves {
            MainspringProperties.require(
                    autosaveInterval.toMillis() > 0, "saves.autosave-interval", autosaveInterval, "must be above 0");
        }
    }

    /**
     * @param record Path of a file to record the run to. It must not exist, unless overwrite is set.
     * @param overwrite Whether a recording may replace a file.
     * @param checksumInterval Number of ticks from one recorded checksum to the next. With 1, a playback finds the
     *     exact tick that differs.
     * @param play Recording to run again, as a path or a location such as classpath:bug.replay.
     * @param verify Whether a playback compares the checksums. Switch it off to play the same input to changed code.
     */
    record Replay(
            @Nullable String record,
            @DefaultValue("false") boolean overwrite,
            @DefaultValue("60") int checksumInterval,
            @Nullable String play,
            @DefaultValue("true") boolean verify) {
        Replay {
            MainspringProperties.require(
                    checksumInterval >= 1, "replay.checksum-interval", checksumInterval, "must be 1 or more");
        }
    }
}
