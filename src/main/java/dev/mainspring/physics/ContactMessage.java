package dev.mainspring.physics;

import dev.mainspring.world.Entity;

/** What {@link ContactBegan} and {@link ContactEnded} share. Either of the two entities may be the one you look for. */
public sealed interface ContactMessage permits ContactBegan, ContactEnded {

    /** The entity that has the collider, which for a part of a compound shape is the child. */
    Entity a();

    Entity b();

    default boolean involves(Entity entity) {
        return a().equals(entity) || b().equals(entity);
    }

    /** The entity that this one met. Throws if it is neither of the two. */
    default Entity other(Entity entity) {
        if (!involves(entity)) {
            throw new IllegalArgumentException("%s is not part of %s. Ask involves() first".formatted(entity, this));
        }
        return a().equals(entity) ? b() : a();
    }
}
