package dev.mainspring.physics.dynamics;

/** The step's tolerances, which are chosen in metres, in world units. */
public record Scale(float unitsPerMetre) {

    /** A distance too small to see. */
    float slop() {
        return 0.005f * unitsPerMetre;
    }

    /** Shapes that are nearer than this have contact points, so that the solver can stop them before they overlap. */
    float reach() {
        return 4 * slop();
    }

    /** A sliding shape that would overlap another by less than this only grazes it, and is not stopped. */
    float graze() {
        return slop() / 4;
    }

    /** The fastest that overlapping bodies are pushed apart. */
    float maxPushSpeed() {
        return 3 * unitsPerMetre;
    }

    /** A body that leans on something and stays slower than this falls asleep. */
    float restSpeed() {
        return 0.05f * unitsPerMetre;
    }
}
