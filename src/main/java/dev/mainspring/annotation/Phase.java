package dev.mainspring.annotation;

/** When a {@link System} runs. The constants are in run order. */
public enum Phase {
    /** Never by itself: only when a schedule or startup tree lists it, a state calls for it, or someone runs it. */
    NONE,
    /** Once, first of all. */
    PRE_STARTUP,
    /** Once, before the startup trees. */
    STARTUP,
    /** Once, after the startup trees. */
    POST_STARTUP,
    /** Every tick, first. */
    PRE_UPDATE,
    /** Every tick. */
    UPDATE,
    /** Every tick, last. */
    POST_UPDATE,
    /** Every frame, between ticks. These systems read the world and cannot change it. */
    RENDER,
    /** Once, when the engine ends, with the modules in reverse order. */
    SHUTDOWN;

    /** Whether this is one of the three phases of a tick. */
    public boolean isUpdate() {
        return this == PRE_UPDATE || this == UPDATE || this == POST_UPDATE;
    }
}
