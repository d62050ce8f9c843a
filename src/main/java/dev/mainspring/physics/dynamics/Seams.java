package dev.mainspring.physics.dynamics;

/**
 * Keeps bodies from catching on the joints between tiles, or between a chain's edges. A body that slides over one tile
 * has a contact with the side or corner of the next. That contact is left out if the first tile covers the place.
 */
final class Seams {

    private Seams() {}

    /** For a solid contact between a dynamic body's shape and an obstacle that is not dynamic. */
    static boolean isCovered(Contact contact, Shape shape, float tolerance) {
        for (int i = 0; i < shape.contacts.size(); i++) {
            Contact cover = shape.contacts.get(i);
            if (cover != contact
                    && cover.isSolid()
                    && !cover.other(shape).body.isDynamic()
                    && covers(cover, contact, shape, tolerance)
                    // Right above the seam each covers the other, and the deeper one stays
                    && (cover.smallestGap() < contact.smallestGap() || !covers(contact, cover, shape, tolerance))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the contact's points lie on the cover's obstacle, and its own obstacle does not rise above that surface. */
    private static boolean covers(Contact cover, Contact contact, Shape shape, float tolerance) {
        float outward = cover.b == shape ? 1 : -1;
        float nx = outward * cover.normalX, ny = outward * cover.normalY;
        float rise = contact.other(shape).hull.reach(cover.x1, cover.y1, nx, ny) + cover.gap1 / 2;
        return rise <= tolerance
                && liesOn(cover.other(shape), contact, shape, contact.x1, contact.y1, contact.gap1, tolerance)
                && liesOn(cover.other(shape), contact, shape, contact.x2, contact.y2, contact.gap2, tolerance);
    }

    private static boolean liesOn(
            Shape cover, Contact contact, Shape shape, float x, float y, float gap, float tolerance) {
        float toObstacle = contact.b == shape ? -gap / 2 : gap / 2;
        return cover.hull.distanceTo(x + toObstacle * contact.normalX, y + toObstacle * contact.normalY) <= tolerance;
    }
}
