package dev.mainspring.demo;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The demo's settings.
 *
 * @param birds Number of starlings in the demo.
 */
@ConfigurationProperties("mainspring.demo")
record FlockProperties(@DefaultValue("10000") int birds) {

    FlockProperties {
        if (birds < 0) {
            throw new IllegalArgumentException("mainspring.demo.birds must be 0 or more, but is " + birds);
        }
    }
}
