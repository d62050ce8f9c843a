package dev.mainspring.physics.geometry;

/**
 * The signed distance between two hulls. Where their cores overlap, it is the shallowest of the edges' separating axes.
 * Where they do not, it is the distance between their nearest points.
 */
public final class Gap {

    /** Negative if the hulls overlap. */
    public float distance;

    /** Points from the first hull to the second. */
    public float normalX, normalY;

    /** The second hull's surface point that is nearest to the first hull, or deepest in it. */
    public float x, y;

    /** The edge that separates the cores best: whose it is, its number, and the other core's height above it. */
    boolean edgeIsOnFirst;

    int edge;
    float height;

    /** The result of {@link #bestEdge}. */
    private int foundEdge;

    private float nearestSquared;

    /** Returns false, and leaves the fields undefined, if the hulls are farther apart than the limit. */
    public boolean measure(Hull a, Hull b, float limit) {
        return findEdge(a, b, limit) && findNearest(a, b, limit);
    }

    /** The first half of {@link #measure}, which is all that two sharp polygons need for their contact points. */
    boolean findEdge(Hull a, Hull b, float limit) {
        float coreLimit = limit + a.radius + b.radius;
        height = bestEdge(a, b, coreLimit);
        edge = foundEdge;
        edgeIsOnFirst = true;
        if (height > coreLimit) {
            return false;
        }
        float other = bestEdge(b, a, coreLimit);
        if (other > height) {
            height = other;
            edge = foundEdge;
            edgeIsOnFirst = false;
        }
        return height <= coreLimit;
    }

    private float bestEdge(Hull hull, Hull other, float enough) {
        float best = -Float.MAX_VALUE;
        int found = 0;
        int edges = hull.count == 1 ? 0 : hull.count;
        for (int i = 0; i < edges && best <= enough; i++) {
            float nx = hull.normalX(i), ny = hull.normalY(i), px = hull.x(i), py = hull.y(i);
            float lowest = Float.MAX_VALUE;
            // The edge has lost as soon as one corner is below the best edge's height
            for (int corner = 0; corner < other.count && lowest > best; corner++) {
                lowest = Math.min(lowest, nx * (other.x(corner) - px) + ny * (other.y(corner) - py));
            }
            if (lowest > best) {
                best = lowest;
                found = i;
            }
        }
        foundEdge = found;
        return best;
    }

    boolean findNearest(Hull a, Hull b, float limit) {
        Hull owner = edgeIsOnFirst ? a : b;
        Hull other = edgeIsOnFirst ? b : a;
        if (owner.count == 1) {
            between(a.x(0), a.y(0), b.x(0), b.y(0), 0, 1);
        } else {
            int corner = lowestCorner(owner, other);
            float along = owner.along(edge, other.x(corner), other.y(corner));
            boolean overlap = height < 0 && a.count + b.count > 3;
            float sign = edgeIsOnFirst ? 1 : -1;
            normalX = sign * owner.normalX(edge);
            normalY = sign * owner.normalY(edge);
            if (overlap || (along >= 0 && along <= owner.length(edge))) {
                distance = height;
                x = other.x(corner) + (edgeIsOnFirst ? 0 : height * normalX);
                y = other.y(corner) + (edgeIsOnFirst ? 0 : height * normalY);
            } else {
                searchCorners(a, b);
            }
        }
        distance -= a.radius + b.radius;
        x -= b.radius * normalX;
        y -= b.radius * normalY;
        return distance <= limit;
    }

    private int lowestCorner(Hull owner, Hull other) {
        int lowest = 0;
        while (lowest < other.count - 1 && owner.heightAbove(edge, other.x(lowest), other.y(lowest)) > height) {
            lowest++;
        }
        return lowest;
    }

    /** Keeps the edge's normal unless corners are clearly nearer, since the way between two close points is mostly noise. */
    private void searchCorners(Hull a, Hull b) {
        float edgeX = normalX, edgeY = normalY;
        nearestSquared = Float.MAX_VALUE;
        nearestCorner(a, b, true);
        nearestCorner(b, a, false);
        if (distance - height <= 2 * Math.ulp(Math.abs(x) + Math.abs(y) + distance)) {
            normalX = edgeX;
            normalY = edgeY;
        }
    }

    /** Tries each corner of one hull against each edge of the other that faces it. */
    private void nearestCorner(Hull edges, Hull corners, boolean edgesAreFirst) {
        for (int i = 0; i < edges.count && edges.count > 1; i++) {
            for (int corner = 0; corner < corners.count; corner++) {
                float px = corners.x(corner), py = corners.y(corner);
                float above = edges.heightAbove(i, px, py);
                if (above * above >= nearestSquared || (above < 0 && edges.count > 2)) {
                    continue;
                }
                float squared = edges.distanceSquaredToEdge(i, px, py);
                if (squared < nearestSquared) {
                    nearestSquared = squared;
                    take(edges, i, px, py, edgesAreFirst);
                }
            }
        }
    }

    private void take(Hull hull, int edge, float px, float py, boolean hullIsFirst) {
        float along = hull.along(edge, px, py);
        float above = hull.heightAbove(edge, px, py);
        float sign = hullIsFirst == (above >= 0) ? 1 : -1;
        float nx = sign * hull.normalX(edge), ny = sign * hull.normalY(edge);
        if (along > 0 && along < hull.length(edge)) {
            distance = Math.abs(above);
            normalX = nx;
            normalY = ny;
            x = hullIsFirst ? px : px + distance * nx;
            y = hullIsFirst ? py : py + distance * ny;
            return;
        }
        int end = along <= 0 ? edge : hull.next(edge);
        if (hullIsFirst) {
            between(hull.x(end), hull.y(end), px, py, nx, ny);
        } else {
            between(px, py, hull.x(end), hull.y(end), nx, ny);
        }
    }

    /** The gap between two points, with the normal to use if they are the same point. */
    private void between(float ax, float ay, float bx, float by, float otherwiseX, float otherwiseY) {
        float dx = bx - ax, dy = by - ay;
        distance = (float) Math.sqrt(dx * dx + dy * dy);
        boolean apart = distance > 1e-15f;
        normalX = apart ? dx / distance : otherwiseX;
        normalY = apart ? dy / distance : otherwiseY;
        x = bx;
        y = by;
    }
}
