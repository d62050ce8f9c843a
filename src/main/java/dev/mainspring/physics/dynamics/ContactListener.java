package dev.mainspring.physics.dynamics;

/** Hears that the colliders of two entities have begun or ceased to touch. */
public interface ContactListener {

    void changed(long a, long b, boolean touching);
}
