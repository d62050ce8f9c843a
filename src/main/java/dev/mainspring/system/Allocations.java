package dev.mainspring.system;

import com.sun.management.ThreadMXBean;
import dev.mainspring.annotation.Internal;
import java.lang.management.ManagementFactory;

/** The JVM's count of allocated bytes. Reading it allocates nothing, but is too slow for every call of a system. */
@Internal
public final class Allocations {

    /** A class of its own, which is loaded only where the JDK has the module. */
    private static final class Counter {
        static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    private Allocations() {}

    /** Always 0 in a runtime without {@code jdk.management}. */
    public static long ofThisThread() {
        return JdkModules.HAS_JDK_MANAGEMENT ? Counter.THREADS.getCurrentThreadAllocatedBytes() : 0;
    }
}
