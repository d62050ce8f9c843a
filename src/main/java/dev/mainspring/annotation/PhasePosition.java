package dev.mainspring.annotation;

/** Where a {@link System} runs in relation to the other systems of its phase. The constants are in run order. */
public enum PhasePosition {
    /** Before all ordinary systems of the phase. */
    BEFORE,
    /** Among the ordinary systems. */
    WITHIN,
    /** After all ordinary systems of the phase, and before the next phase. */
    AFTER
}
