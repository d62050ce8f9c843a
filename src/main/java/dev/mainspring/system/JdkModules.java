package dev.mainspring.system;

import dev.mainspring.annotation.Internal;

/** Which of the JDK's optional modules this runtime has. One that {@code jlink} has trimmed may lack them. */
@Internal
public final class JdkModules {

    public static final boolean HAS_FLIGHT_RECORDER = has("jdk.jfr");

    /** The count of allocated bytes. */
    static final boolean HAS_JDK_MANAGEMENT = has("jdk.management");

    private JdkModules() {}

    private static boolean has(String module) {
        return ModuleLayer.boot().findModule(module).isPresent();
    }
}
