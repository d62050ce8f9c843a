package dev.mainspring.physics.geometry;

/**
 * Every convex shape: a core of corners in counter-clockwise order, thickened by a radius. A circle has one corner. A
 * capsule has two, and so has a chain's edge, whose radius is 0. Edge {@code i} leads from corner {@code i} to the next.
 */
public final class Hull {

    /** For each corner: its x and y, and the outward normal of its edge. */
    private float[] data = new float[0];

    public int count;
    public float radius;

    /** Set by {@link #place} only. */
    public final Bounds bounds = new Bounds();

    /** Takes corners as x, y pairs, in either winding. */
    public Hull set(float radius, float... corners) {
        resize(corners.length / 2, radius);
        double area = 0;
        for (int i = 2; i < count; i++) {
            area += (double) (corners[2 * i - 2] - corners[0]) * (corners[2 * i + 1] - corners[1])
                    - (double) (corners[2 * i - 1] - corners[1]) * (corners[2 * i] - corners[0]);
        }
        for (int i = 0; i < count; i++) {
            int from = area < 0 ? count - 1 - i : i;
            data[4 * i] = corners[2 * from];
            data[4 * i + 1] = corners[2 * from + 1];
        }
        for (int i = 0; i < count; i++) {
            double dx = x(next(i)) - x(i);
            double dy = y(next(i)) - y(i);
            double length = Math.sqrt(dx * dx + dy * dy);
            data[4 * i + 2] = length == 0 ? 0 : (float) (dy / length);
            data[4 * i + 3] = length == 0 ? 1 : (float) (-dx / length);
        }
        return this;
    }

    /** Becomes a copy of another hull that is rotated and then moved. */
    public Hull place(Hull local, float x, float y, float cos, float sin) {
        resize(local.count, local.radius);
        float[] from = local.data;
        float[] to = data;
        float minX = Float.MAX_VALUE, minY = Float.MAX_VALUE, maxX = -Float.MAX_VALUE, maxY = -Float.MAX_VALUE;
        for (int at = 0; at < 4 * count; at += 4) {
            float px = cos * from[at] - sin * from[at + 1] + x;
            float py = sin * from[at] + cos * from[at + 1] + y;
            to[at] = px;
            to[at + 1] = py;
            to[at + 2] = cos * from[at + 2] - sin * from[at + 3];
            to[at + 3] = sin * from[at + 2] + cos * from[at + 3];
            minX = Math.min(minX, px);
            minY = Math.min(minY, py);
            maxX = Math.max(maxX, px);
            maxY = Math.max(maxY, py);
        }
        bounds.set(minX - radius, minY - radius, maxX + radius, maxY + radius);
        return this;
    }

    private void resize(int count, float radius) {
        this.count = count;
        this.radius = radius;
        if (data.length < 4 * count) {
            data = new float[4 * count];
        }
    }

    public float x(int corner) {
        return data[4 * corner];
    }

    public float y(int corner) {
        return data[4 * corner + 1];
    }

    public float normalX(int edge) {
        return data[4 * edge + 2];
    }

    public float normalY(int edge) {
        return data[4 * edge + 3];
    }

    public int next(int corner) {
        return corner + 1 == count ? 0 : corner + 1;
    }

    /** How far a point is in front of an edge of the core. */
    float heightAbove(int edge, float x, float y) {
        return normalX(edge) * (x - x(edge)) + normalY(edge) * (y - y(edge));
    }

    /** How far along an edge a point is, from the edge's first corner. */
    float along(int edge, float x, float y) {
        return normalX(edge) * (y - y(edge)) - normalY(edge) * (x - x(edge));
    }

    float length(int edge) {
        return along(edge, x(next(edge)), y(next(edge)));
    }

    /** How far the shape reaches beyond a point, in a direction of length 1. */
    public float reach(float x, float y, float directionX, float directionY) {
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            most = Math.max(most, directionX * (x(i) - x) + directionY * (y(i) - y));
        }
        return most + radius;
    }

    /** The distance from a point to the surface: negative inside. */
    public float distanceTo(float x, float y) {
        float highest = -Float.MAX_VALUE;
        float nearest = Float.MAX_VALUE;
        for (int edge = 0; edge < count; edge++) {
            highest = Math.max(highest, heightAbove(edge, x, y));
            nearest = Math.min(nearest, distanceSquaredToEdge(edge, x, y));
        }
        return (count > 2 && highest < 0 ? highest : (float) Math.sqrt(nearest)) - radius;
    }

    public float distanceSquaredToEdge(int edge, float x, float y) {
        float along = along(edge, x, y);
        float beyond = along - Math.max(0, Math.min(along, length(edge)));
        float height = heightAbove(edge, x, y);
        return beyond * beyond + height * height;
    }

    /** The radius of a circle that fits inside, around the mean of the corners. */
    public float innerRadius() {
        float x = 0, y = 0;
        for (int i = 0; i < count; i++) {
            x += x(i) / count;
            y += y(i) / count;
        }
        return count < 3 ? radius : -distanceTo(x, y);
    }

    /** The distance from a point to the core's farthest corner. */
    public float farthestCorner(float x, float y) {
        float most = 0;
        for (int i = 0; i < count; i++) {
            most = Math.max(most, (x(i) - x) * (x(i) - x) + (y(i) - y) * (y(i) - y));
        }
        return (float) Math.sqrt(most);
    }
}
