package dev.mainspring.glfw;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

/** What a test needs of the machine. Without it the test is skipped, except in CI. */
public final class Requirement {

    private Requirement() {}

    public static void missing(String what) {
        String message = "This test needs " + what;
        if (System.getenv("CI") != null) {
            fail(message);
        }
        abort(message);
    }
}
