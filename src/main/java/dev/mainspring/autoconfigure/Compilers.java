package dev.mainspring.autoconfigure;

import java.lang.management.ManagementFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Notices the launch flag, added by IDEs and by {@code mvn spring-boot:run}, that makes row loops slow. */
final class Compilers {

    private static final Logger log = LoggerFactory.getLogger(Compilers.class);

    private Compilers() {}

    static void warnIfSlow() {
        if (ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(flag -> flag.matches("-XX:TieredStopAtLevel=[0-3]|-Xint"))) {
            log.warn("The JVM's optimising compiler (C2) is switched off, so systems run several times slower."
                    + " Remove -XX:TieredStopAtLevel: set optimizedLaunch to false in spring-boot-maven-plugin, or disable"
                    + " launch optimisation in the IDE");
        }
    }
}
