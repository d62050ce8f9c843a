package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.geometry.Hull;

/** Works out a body's mass, centre of mass and inertia from its shapes. */
final class MassSum {

    private final double squareMetresPerUnit;

    /** The mass, and its first and second moments around the body's origin. */
    private double mass, momentX, momentY, inertia;

    MassSum(Scale scale) {
        squareMetresPerUnit = 1 / ((double) scale.unitsPerMetre() * scale.unitsPerMetre());
    }

    void weigh(Body body) {
        // Rounding makes a sum depend on its order
        body.shapes.sort(Shape.ORDER);
        sum(body, false);
        if (mass == 0) {
            sum(body, true);
        }
        boolean spread = mass > 0;
        double centerX = spread ? momentX / mass : 0, centerY = spread ? momentY / mass : 0;
        double inertiaPerMass = spread ? inertia / mass - centerX * centerX - centerY * centerY : 0;
        boolean dynamic = body.isDynamic();
        body.mass = body.givenMass > 0 ? body.givenMass : spread ? (float) mass : 1;
        body.inverseMass = dynamic ? 1 / body.mass : 0;
        body.inverseInertia =
                dynamic && !body.rotationFixed && inertiaPerMass > 0 ? (float) (1 / (inertiaPerMass * body.mass)) : 0;
        // A kinematic body turns around its own position, wherever its shapes are
        body.localCenterX = dynamic ? (float) centerX : 0;
        body.localCenterY = dynamic ? (float) centerY : 0;
        body.outerRadius = 0;
        body.innerRadius = Float.MAX_VALUE;
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape shape = body.shapes.get(i);
            float outer = shape.local.farthestCorner(body.localCenterX, body.localCenterY) + shape.local.radius;
            body.outerRadius = Math.max(body.outerRadius, outer);
            body.innerRadius = Math.min(body.innerRadius, shape.innerRadius);
        }
    }

    /** Sensors weigh something only in a body that has nothing else. */
    private void sum(Body body, boolean sensors) {
        mass = momentX = momentY = inertia = 0;
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape shape = body.shapes.get(i);
            if (shape.isSensor() == sensors) {
                add(shape.local, shape.collider.density() * squareMetresPerUnit);
            }
        }
    }

    private void add(Hull hull, double density) {
        if (hull.count > 2) {
            for (int i = 0; i < hull.count; i++) {
                addTriangle(hull.x(i), hull.y(i), hull.x(hull.next(i)), hull.y(hull.next(i)), density);
            }
            return;
        }
        int last = hull.count - 1;
        double x = (hull.x(0) + hull.x(last)) / 2.0, y = (hull.y(0) + hull.y(last)) / 2.0;
        double half = hull.farthestCorner((float) x, (float) y), r = hull.radius;
        double ends = density * Math.PI * r * r, middle = density * 4 * r * half;
        // Each half circle has its own centre 4r/3π beyond the end of the core
        double own =
                ends * (r * r / 2 + half * half + 8 * r * half / (3 * Math.PI)) + middle * (r * r + half * half) / 3;
        mass += ends + middle;
        momentX += (ends + middle) * x;
        momentY += (ends + middle) * y;
        inertia += own + (ends + middle) * (x * x + y * y);
    }

    /** The triangle from the origin to an edge. Its area is negative where it lies outside the polygon. */
    private void addTriangle(double x1, double y1, double x2, double y2, double density) {
        double part = density * (x1 * y2 - y1 * x2) / 2;
        mass += part;
        momentX += part * (x1 + x2) / 3;
        momentY += part * (y1 + y2) / 3;
        inertia += part * (x1 * x1 + x1 * x2 + x2 * x2 + y1 * y1 + y1 * y2 + y2 * y2) / 6;
    }
}
