package dev.mainspring.input;

import dev.mainspring.engine.Engine;
import dev.mainspring.world.snapshot.WorldSnapshot;

/**
 * The devices' part of a snapshot. Only a rollback restores it, since it gives the later presses and releases again. Any
 * other restore leaves the keys as the player's hands hold them.
 */
record HeldKeys(Devices devices, Engine engine) implements WorldSnapshot.Part {

    @Override
    public Object capture() {
        return devices.held();
    }

    @Override
    public void restore(Object captured) {
        if (engine.isRepeating()) {
            devices.returnTo((Devices.Held) captured);
        }
    }
}
