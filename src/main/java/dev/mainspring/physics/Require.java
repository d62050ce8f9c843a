package dev.mainspring.physics;

import dev.mainspring.math.Vec2;

/** The checks that the components make of their fields. */
final class Require {

    private Require() {}

    static void finite(String field, float value) {
        if (!Float.isFinite(value)) {
            throw refusal(field, value, "a finite number");
        }
    }

    static void finite(String field, Vec2 value) {
        if (!value.isFinite()) {
            throw refusal(field, value.x() + ", " + value.y(), "finite numbers");
        }
    }

    static void positive(String field, float value) {
        if (!(value > 0 && value < Float.POSITIVE_INFINITY)) {
            throw refusal(field, value, "a finite number above 0");
        }
    }

    static void notNegative(String field, float value) {
        if (!(value >= 0 && value < Float.POSITIVE_INFINITY)) {
            throw refusal(field, value, "a finite number of 0 or more");
        }
    }

    static void between(String field, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw refusal(field, value, "a number from " + least + " to " + most);
        }
    }

    private static IllegalArgumentException refusal(String field, Object value, String cure) {
        return new IllegalArgumentException("%s cannot be %s. Give %s".formatted(field, value, cure));
    }
}
