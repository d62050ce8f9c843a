package dev.mainspring.system;

import com.sun.management.ThreadMXBean;
import dev.mainspring.annotation.Internal;
import java.lang.management.ManagementFactory;

/** The JVM's count of allocated bytes. Reading it allocates nothing, but is too slow for every call of a system. */
@Internal
public final class Allocations {

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocations() {}

    public static long ofThisThread() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
