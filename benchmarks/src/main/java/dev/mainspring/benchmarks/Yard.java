package dev.mainspring.benchmarks;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** A scene of bodies, in metres, that can be built in Mainspring and in dyn4j. */
record Yard(List<Piece> pieces) {

    static final String IN_METRES = "mainspring.physics.units-per-metre=1";

    record Piece(float x, float y, Collider shape, boolean dynamic) {}

    private Yard() {
        this(new ArrayList<>());
    }

    /** Rows of boxes, each one shorter than the row below. */
    static Yard pyramid(int base) {
        Yard yard = new Yard().add(0, -1, Collider.box(base + 20, 2), false);
        for (int row = 0; row < base; row++) {
            for (int i = 0; i < base - row; i++) {
                yard.add(i + (row - base + 1) / 2f, row + 0.5f, Collider.box(1, 1), true);
            }
        }
        return yard;
    }

    /** Boxes, circles and capsules that fall into a bin, where they lie at most about 25 deep. */
    static Yard pile(int count) {
        int columns = Math.max((int) Math.sqrt(count), count / 40);
        float width = 1.2f * columns;
        Yard yard = new Yard()
                .add(width / 2, -1, Collider.box(width + 4, 2), false)
                .add(-1, 40, Collider.box(2, 80), false)
                .add(width + 1, 40, Collider.box(2, 80), false);
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            float size = random.nextFloat(0.7f, 1);
            List<Collider> shapes =
                    List.of(Collider.box(size, size), Collider.circle(size / 2), Collider.capsule(size, size / 2));
            int row = i / columns;
            yard.add(
                    1.2f * (i % columns) + random.nextFloat(0.5f, 0.7f),
                    1.1f * row + 0.6f,
                    shapes.get(random.nextInt(3)),
                    true);
        }
        return yard;
    }

    /** Stacks of four boxes on shelves, 100 to a shelf. */
    static Yard shelves(int count) {
        Yard yard = new Yard();
        for (int i = 0; i < count; i++) {
            int shelf = i / 400, stack = i % 400 / 4;
            if (i % 400 == 0) {
                yard.add(150, 12 * shelf - 0.5f, Collider.box(310, 1), false);
            }
            yard.add(3 * stack, 12 * shelf + i % 4 + 0.5f, Collider.box(1, 1), true);
        }
        return yard;
    }

    private Yard add(float x, float y, Collider shape, boolean dynamic) {
        pieces.add(new Piece(x, y, shape, dynamic));
        return this;
    }

    void spawnIn(World world) {
        for (Piece piece : pieces) {
            Entity entity = world.spawn(Transform.at(piece.x, piece.y), piece.shape);
            if (piece.dynamic) {
                world.insert(entity, RigidBody.dynamic());
            }
        }
    }

    /** With its default iterations, and without the continuous collision that Mainspring always has. */
    org.dyn4j.world.World<Body> inDyn4j(boolean sleep) {
        org.dyn4j.world.World<Body> world = new org.dyn4j.world.World<>();
        world.setGravity(0, -9.81);
        world.getSettings().setAtRestDetectionEnabled(sleep);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        for (Piece piece : pieces) {
            Collider shape = piece.shape;
            Body body = new Body();
            body.addFixture(
                    switch (shape.shape()) {
                        case CIRCLE -> Geometry.createCircle(shape.radius());
                        case CAPSULE -> Geometry.createCapsule(shape.width(), shape.height());
                        default -> Geometry.createRectangle(shape.width(), shape.height());
                    },
                    shape.density(),
                    shape.friction(),
                    shape.restitution());
            body.setMass(piece.dynamic ? MassType.NORMAL : MassType.INFINITE);
            body.translate(piece.x, piece.y);
            world.addBody(body);
        }
        return world;
    }
}
