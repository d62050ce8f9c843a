package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves the characters, one after another, once the bodies have moved. Each is carried by its floor, pushed out of
 * whatever has moved into it, and then takes its own {@link Gait}.
 */
final class Movers {

    /** Up, right, left, down, and the diagonals, as x, y pairs. */
    private static final float[] WAYS_OUT = {
        0, 1, 1, 0, -1, 0, 0, -1, 0.7f, 0.7f, -0.7f, 0.7f, 0.7f, -0.7f, -0.7f, -0.7f
    };

    /** How far a buried mover looks for room, in quarters of its own size. */
    private static final int MAX_SEARCH = 200;

    private final Dynamics world;
    private final Consumer<Body> markStepped;
    private final Feeler feeler;
    private final Gait gait;
    private final Bag<Body> all = new Bag<>();
    private boolean sorted;

    Movers(Dynamics world, Consumer<Body> markStepped) {
        this.world = world;
        this.markStepped = markStepped;
        feeler = new Feeler(world.broadPhase, world.scale);
        gait = new Gait(world, feeler, pushed -> {
            pushed.stir();
            world.touch(pushed);
            markStepped.accept(pushed);
        });
    }

    void enlist(Body body) {
        if (body.mover != null && !body.listedAsMover) {
            body.listedAsMover = true;
            all.add(body);
            sorted = false;
        }
    }

    /** Has each mover press on the dynamic body that it stands on, so that a seesaw tips. */
    void weighOnFloors() {
        tidy();
        for (int i = 0; i < all.size(); i++) {
            Body body = all.get(i);
            MoverState mover = body.mover;
            Body floor = floorOf(body);
            if (mover != null && floor != null && floor.moving) {
                float weight = body.mass * body.gravityScale;
                floor.forceX += weight * world.gravityX;
                floor.forceY += weight * world.gravityY;
                floor.torque += weight
                        * ((mover.floorX - floor.centerX()) * world.gravityY
                                - (mover.floorY - floor.centerY()) * world.gravityX);
            }
        }
    }

    private void tidy() {
        for (int i = all.size() - 1; i >= 0; i--) {
            Body body = all.get(i);
            if (body.removed || body.mover == null) {
                body.listedAsMover = sorted = false;
                all.removeAt(i);
            } else {
                body.mover.moved = false;
            }
        }
        if (!sorted) {
            all.sort(Body.ORDER);
            sorted = true;
        }
    }

    private @Nullable Body floorOf(Body body) {
        return body.mover == null || body.mover.floorBody == 0 ? null : world.find(body.mover.floorBody);
    }

    void move(float seconds) {
        for (int i = 0; i < all.size(); i++) {
            move(all.get(i), seconds);
        }
    }

    private void move(Body body, float seconds) {
        MoverState mover = body.mover;
        if (mover == null || mover.moved) {
            return;
        }
        mover.moved = true;
        Body floor = floorOf(body);
        if (floor != null) {
            move(floor, seconds); // a mover that carries this one goes first
        }
        feeler.begin(body, mover.dropping);
        if (floor != null
                && floor.remembered
                && floor.teleports == floor.pastTeleports
                && body.teleports == body.pastTeleports) {
            ride(floor, mover);
        }
        boolean wasPlaced = !body.remembered || body.x != body.pastX || body.y != body.pastY;
        mover.crushed = !giveWay() && !((wasPlaced || (!mover.crushed && isBuried())) && escape(body));
        gait.move(body, mover, seconds);
        mover.dropping = false;
        Body newFloor = floorOf(body);
        if (newFloor != null) {
            newFloor.remembered = true;
            markStepped.accept(newFloor);
        }
        world.move(body, feeler.x, feeler.y, body.angle);
        markStepped.accept(body);
    }

    /** Goes where the point under its feet has gone. */
    private void ride(Body floor, MoverState mover) {
        float turn = floor.angle - floor.pastAngle;
        float cos = Angles.cos(turn) - 1, sin = Angles.sin(turn);
        float armX = mover.floorX - floor.pastX, armY = mover.floorY - floor.pastY;
        feeler.ignored = floor;
        feeler.slide(floor.x - floor.pastX + cos * armX - sin * armY, floor.y - floor.pastY + sin * armX + cos * armY);
        feeler.ignored = null;
    }

    /** Slides out of what it overlaps, and never through anything else. Returns whether it got free. */
    private boolean giveWay() {
        for (int i = 0; i < 6; i++) {
            if (!feeler.overlaps(true)) {
                return true;
            }
            feeler.slide(feeler.depth * feeler.normalX, feeler.depth * feeler.normalY);
        }
        return !feeler.overlaps(false) || feeler.depth < world.scale.slop();
    }

    private boolean isBuried() {
        return feeler.hit.hull.distanceTo(feeler.x, feeler.y) <= 0;
    }

    /** Takes a mover that was put inside a wall to the nearest free place. */
    private boolean escape(Body body) {
        for (int distance = 1; distance <= MAX_SEARCH; distance++) {
            for (int way = 0; way < WAYS_OUT.length; way += 2) {
                float dx = WAYS_OUT[way] * body.outerRadius / 2, dy = WAYS_OUT[way + 1] * body.outerRadius / 2;
                feeler.x = body.x + distance * dx;
                feeler.y = body.y + distance * dy;
                if (!feeler.overlaps(false)) {
                    feeler.advance(-dx, -dy);
                    return true;
                }
            }
        }
        feeler.x = body.x;
        feeler.y = body.y;
        return false;
    }
}
