package dev.mainspring.physics.geometry;

/**
 * Where two hulls touch or are about to: one point, or two where edges lie on each other. Each point is midway between
 * the surfaces. Two points are always in the same order along the surface, so that they keep their roles between steps.
 */
public class Manifold {

    /** An edge counts as facing the other hull if its normal is within about two degrees of the shortest way there. */
    private static final float FACING = 0.9995f;

    /** 0, 1 or 2. With one point, the second repeats the first. */
    public int points;

    /** Points from the first hull to the second. */
    public float normalX, normalY;

    public float x1, y1, x2, y2;

    /** The distance between the surfaces at each point: negative where they overlap. */
    public float gap1, gap2;

    /** Finds the points at which the hulls are no farther apart than the limit. */
    public final void collide(Hull a, Hull b, float limit, Gap gap) {
        points = 0;
        if (!gap.findEdge(a, b, limit)) {
            return;
        }
        boolean edges = a.count > 1 && b.count > 1;
        if (edges && (gap.height < 0 || a.radius + b.radius == 0)) {
            clip(a, b, gap, limit);
            if (points > 0 || a.radius + b.radius == 0) {
                return;
            }
        }
        if (!gap.findNearest(a, b, limit)) {
            return;
        }
        Hull owner = gap.edgeIsOnFirst ? a : b;
        if (edges && Math.abs(gap.normalX * owner.normalX(gap.edge) + gap.normalY * owner.normalY(gap.edge)) > FACING) {
            clip(a, b, gap, limit);
        }
        if (points == 0) {
            normalX = gap.normalX;
            normalY = gap.normalY;
            add(gap.x - normalX * gap.distance / 2, gap.y - normalY * gap.distance / 2, gap.distance, limit);
        }
    }

    public final float smallestGap() {
        return Math.min(gap1, gap2);
    }

    /** Cuts the other hull's most opposed edge to the width of the separating edge. Its two ends are the points. */
    private void clip(Hull a, Hull b, Gap gap, float limit) {
        Hull owner = gap.edgeIsOnFirst ? a : b;
        Hull other = gap.edgeIsOnFirst ? b : a;
        int edge = gap.edge;
        float nx = owner.normalX(edge), ny = owner.normalY(edge);
        int last = mostOpposedEdge(other, nx, ny);
        int first = other.next(last);
        float from = owner.along(edge, other.x(first), other.y(first));
        float to = owner.along(edge, other.x(last), other.y(last));
        float start = Math.max(from, 0);
        float end = Math.min(to, owner.length(edge));
        if (start > end) {
            return;
        }
        float fromHeight = owner.heightAbove(edge, other.x(first), other.y(first));
        float toHeight = owner.heightAbove(edge, other.x(last), other.y(last));
        float slope = to > from ? (toHeight - fromHeight) / (to - from) : 0;
        normalX = gap.edgeIsOnFirst ? nx : -nx;
        normalY = gap.edgeIsOnFirst ? ny : -ny;
        for (int i = 0; i < 2; i++) {
            boolean atStart = gap.edgeIsOnFirst == (i == 0);
            float along = atStart ? start : end;
            float height = atStart ? fromHeight + slope * (start - from) : toHeight + slope * (end - to);
            float distance = height - owner.radius - other.radius;
            float middle = owner.radius + distance / 2;
            add(owner.x(edge) - along * ny + middle * nx, owner.y(edge) + along * nx + middle * ny, distance, limit);
        }
    }

    private static int mostOpposedEdge(Hull hull, float nx, float ny) {
        int found = 0;
        float least = Float.MAX_VALUE;
        for (int i = 0; i < hull.count; i++) {
            float agreement = nx * hull.normalX(i) + ny * hull.normalY(i);
            if (agreement < least) {
                least = agreement;
                found = i;
            }
        }
        return found;
    }

    private void add(float x, float y, float distance, float limit) {
        if (distance > limit) {
            return;
        }
        x2 = x;
        y2 = y;
        gap2 = distance;
        if (points++ == 0) {
            x1 = x;
            y1 = y;
            gap1 = distance;
        }
    }
}
