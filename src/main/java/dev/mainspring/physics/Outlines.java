package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import java.util.List;

/** Refuses the points of a polygon or a chain that cannot work. */
final class Outlines {

    private static final int MAX_CORNERS = 64;

    /** The sine of the largest inward bend that counts as a straight line with rounding errors. */
    private static final double STRAIGHT = 1e-5;

    private Outlines() {}

    static void checkChain(List<Vec2> points) {
        if (points.size() < 2) {
            throw new IllegalArgumentException("A chain has %d points. Give it 2 or more".formatted(points.size()));
        }
        checkEdges("chain", points, points.size() - 1);
    }

    static void checkPolygon(List<Vec2> points) {
        int count = points.size();
        if (count < 3 || count > MAX_CORNERS) {
            throw new IllegalArgumentException(
                    "A polygon has %d corners. Give it 3 to %d, or use a chain".formatted(count, MAX_CORNERS));
        }
        checkEdges("polygon", points, count);
        double area = 0, perimeter = 0;
        for (int i = 0; i < count; i++) {
            area += side(points.get(0), points.get(i), points.get((i + 1) % count));
            perimeter += points.get(i).distanceTo(points.get((i + 1) % count));
        }
        for (int i = 0; i < count; i++) {
            Vec2 from = points.get(i), to = points.get((i + 1) % count);
            double allowed = -STRAIGHT * perimeter * from.distanceTo(to);
            for (int other = 0; other < count; other++) {
                if (side(from, to, points.get(other)) * (area < 0 ? -1 : 1) < allowed) {
                    throw new IllegalArgumentException(
                            "The polygon %s is not convex. List its corners in order, and build a concave shape from the colliders of children or from a chain"
                                    .formatted(points));
                }
            }
        }
        if (Math.abs(area) <= STRAIGHT * perimeter * perimeter) {
            throw new IllegalArgumentException("The polygon %s has no area. Use a chain for a line".formatted(points));
        }
    }

    private static void checkEdges(String shape, List<Vec2> points, int edges) {
        for (int i = 0; i < edges; i++) {
            Vec2 from = points.get(i), to = points.get((i + 1) % points.size());
            Require.finite("A point of a collider", from);
            Require.finite("A point of a collider", to);
            if (from.x() == to.x() && from.y() == to.y()) {
                throw new IllegalArgumentException(
                        "A %s has the point %s twice in a row. Remove one".formatted(shape, from));
            }
        }
    }

    /** Twice the area of a triangle: positive if its corners go counter-clockwise. */
    private static double side(Vec2 a, Vec2 b, Vec2 c) {
        return (double) (b.x() - a.x()) * (c.y() - a.y()) - (double) (b.y() - a.y()) * (c.x() - a.x());
    }
}
