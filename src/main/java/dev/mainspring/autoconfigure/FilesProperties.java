package dev.mainspring.autoconfigure;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Scenes, saves and recordings.
 *
 * @param scenes Scenes to spawn, in order, before the first start-up system. Each is a path, or a location such as
 *     classpath:level.yaml.
 */
@ConfigurationProperties("mainspring")
record FilesProperties(
        @DefaultValue List<String> scenes, @DefaultValue Files files) {
    /**
     * @param packages Packages to search for the types that files name, besides those of the application and of its
     *     modules.
     */
    record Files(@DefaultValue List<String> packages) {}
}
