package dev.mainspring.physics.geometry;

/** A line from a start to an end, and the nearest place at which it has entered a hull so far. */
public class Ray {

    public float x, y, dx, dy;

    /** How much of the line lies before the nearest hit. Hulls beyond that are not hit. */
    public float fraction;

    public float normalX, normalY;

    /** 1 / dx and 1 / dy, but finite. */
    float perX, perY;

    public final void aim(float fromX, float fromY, float toX, float toY) {
        x = fromX;
        y = fromY;
        dx = toX - fromX;
        dy = toY - fromY;
        perX = Math.abs(dx) < 1e-20f ? 1e20f : 1 / dx;
        perY = Math.abs(dy) < 1e-20f ? 1e20f : 1 / dy;
        fraction = 1;
    }

    /** Shortens the ray if it enters the hull no later than its nearest hit. A ray that starts inside does not enter. */
    public final boolean hits(Hull hull) {
        boolean rounded = hull.radius > 0;
        if (rounded && hull.count > 1 && hull.distanceTo(x, y) < 0) {
            return false;
        }
        boolean hit = false;
        for (int i = 0; i < hull.count; i++) {
            hit |= hull.count > 1 && hitsEdge(hull, i);
            hit |= rounded && hitsCircle(hull.x(i) - x, hull.y(i) - y, hull.radius);
        }
        return hit;
    }

    private boolean hitsEdge(Hull hull, int edge) {
        float nx = hull.normalX(edge), ny = hull.normalY(edge);
        float approach = -(nx * dx + ny * dy);
        float height = hull.heightAbove(edge, x, y) - hull.radius;
        if (approach <= 0 || height < 0) {
            return false;
        }
        // Two edges compute the same side for the corner that they share, so no ray slips between them
        float originX = x - hull.radius * nx, originY = y - hull.radius * ny;
        int next = hull.next(edge);
        float firstSide = dx * (hull.y(edge) - originY) - dy * (hull.x(edge) - originX);
        float secondSide = dx * (hull.y(next) - originY) - dy * (hull.x(next) - originX);
        return firstSide >= 0 && secondSide <= 0 && shorten(height / approach, nx, ny);
    }

    private boolean hitsCircle(double centerX, double centerY, double radius) {
        double lengthSquared = (double) dx * dx + (double) dy * dy;
        double side = dx * centerY - dy * centerX;
        double inside = radius * radius * lengthSquared - side * side;
        if (inside < 0) {
            return false;
        }
        double at = (dx * centerX + dy * centerY - Math.sqrt(inside)) / lengthSquared;
        return at >= 0
                && shorten((float) at, (float) ((at * dx - centerX) / radius), (float) ((at * dy - centerY) / radius));
    }

    private boolean shorten(float at, float nx, float ny) {
        if (at > fraction) {
            return false;
        }
        fraction = at;
        normalX = nx;
        normalY = ny;
        return true;
    }
}
