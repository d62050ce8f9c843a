package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import java.util.function.Consumer;

/**
 * Moves one character by its own velocity: walking, jumping and falling, or floating. It works along two axes, up and
 * side, where up is against gravity.
 */
@SuppressWarnings("NullAway.Init") // move sets them first
final class Gait {

    /** How many surfaces a mover may meet in one step. */
    private static final int MAX_SLIDES = 5;

    private final Dynamics world;
    private final Feeler feeler;
    private final Consumer<Body> onPushed;
    private final float graze;
    private Body body;
    private MoverState mover;
    private float seconds, upX, upY;
    private float sideSpeed, upSpeed;

    /** The least upward part of a floor's normal. */
    private float flatEnough;

    private float stepHeight;

    /** From the mover's position down to its feet. */
    private float legs;

    Gait(Dynamics world, Feeler feeler, Consumer<Body> onPushed) {
        this.world = world;
        this.feeler = feeler;
        this.onPushed = onPushed;
        graze = world.scale.graze();
    }

    void move(Body body, MoverState mover, float seconds) {
        this.body = body;
        this.mover = mover;
        this.seconds = seconds;
        boolean wasOnFloor = mover.floorBody != 0;
        mover.floorBody = mover.floorEntity = 0;
        mover.floorNormalX = mover.floorNormalY = mover.wallNormalX = mover.wallNormalY = 0;
        mover.onCeiling = false;
        if (mover.walking) {
            walkOrFall(wasOnFloor);
        } else {
            drift();
        }
    }

    private void drift() {
        float wantedX = body.velocityX, wantedY = body.velocityY;
        float left = seconds, vx = wantedX, vy = wantedY;
        for (int i = 0; i < MAX_SLIDES && feeler.advance(vx * left, vy * left); i++) {
            float nx = feeler.normalX, ny = feeler.normalY;
            left *= 1 - feeler.share;
            noteWall();
            float into = Math.max(0, -(body.velocityX * nx + body.velocityY * ny));
            float lost = into - push(-nx, -ny, into);
            body.velocityX += lost * nx;
            body.velocityY += lost * ny;
            float along = vy * nx - vx * ny;
            vx = -along * ny;
            vy = along * nx;
            // In a corner, sliding along the second wall would lead back the way it came
            if (i > 0 && vx * wantedX + vy * wantedY <= 0) {
                body.velocityX = body.velocityY = 0;
                return;
            }
        }
    }

    private void walkOrFall(boolean wasOnFloor) {
        float gravity = (float) Math.sqrt(world.gravityX * world.gravityX + world.gravityY * world.gravityY);
        float against = body.gravityScale < 0 ? gravity : -gravity;
        upX = gravity == 0 ? 0 : world.gravityX / against;
        upY = gravity == 0 ? 1 : world.gravityY / against;
        sideSpeed = sideOf(body.velocityX, body.velocityY);
        upSpeed = upOf(body.velocityX, body.velocityY);
        flatEnough = Angles.cos(mover.maxSlope) - 1e-4f;
        legs = feeler.reach(-upX, -upY);
        stepHeight = mover.stepHeight < 0 ? (legs + feeler.reach(upX, upY)) / 4 : mover.stepHeight;
        if (wasOnFloor && upSpeed <= graze && !mover.dropping) {
            upSpeed = 0;
            walk(sideSpeed * seconds);
        } else {
            float lost = gravity * Math.abs(body.gravityScale) * seconds;
            // The mean speed of the step, so that a jump has the same height at any tick rate
            float rise = (upSpeed - lost / 2) * seconds;
            boolean drops = wasOnFloor && mover.dropping && upSpeed <= graze;
            upSpeed -= lost;
            fly(sideSpeed * seconds, drops ? Math.min(rise, -8 * graze) : rise);
        }
        body.velocityX = sideSpeed * upY + upSpeed * upX + 0f;
        body.velocityY = upSpeed * upY - sideSpeed * upX + 0f;
    }

    /** Covers a distance to the side, up slopes and steps, and then goes down to the floor if that is near. */
    private void walk(float distance) {
        float left = distance, slope = 0;
        for (int i = 0; i < MAX_SLIDES && advance(left, slope * left); i++) {
            left *= 1 - feeler.share;
            float nx = feeler.normalX, ny = feeler.normalY;
            Shape obstacle = feeler.hit;
            if (upOf(nx, ny) >= flatEnough) {
                slope = -sideOf(nx, ny) / upOf(nx, ny);
            } else if (stepUp(left)) {
                return;
            } else {
                feeler.hit = obstacle;
                feeler.normalX = nx;
                feeler.normalY = ny;
                stopAtWall();
                break;
            }
        }
        float steepestDrop = Math.abs(distance) * Angles.sin(mover.maxSlope) / flatEnough;
        float x = feeler.x, y = feeler.y;
        if (!advance(0, -(Math.max(stepHeight, steepestDrop) + 2 * graze)) || !standIfPossible()) {
            feeler.x = x;
            feeler.y = y;
            standIfWedged();
        }
    }

    /** Tries the way up, forward and down again. */
    private boolean stepUp(float distance) {
        float x = feeler.x, y = feeler.y;
        float forward = Math.copySign(Math.max(Math.abs(distance), 3 * graze), distance);
        advance(0, stepHeight + graze);
        float risen = upOf(feeler.x - x, feeler.y - y);
        advance(forward, 0);
        if (stepHeight > 0
                && Math.abs(feeler.share * forward) > 2 * graze
                && advance(0, -risen)
                && upOf(feeler.pointX - x, feeler.pointY - y) + legs <= stepHeight + graze
                && standIfPossible()) {
            return true;
        }
        feeler.x = x;
        feeler.y = y;
        return false;
    }

    /**
     * Stands on what was hit from above if it is a floor. A round foot meets the edge of a step at a steep angle, so there
     * the surface just behind the edge decides.
     */
    private boolean standIfPossible() {
        float up = upOf(feeler.normalX, feeler.normalY);
        if (up < flatEnough) {
            float inward = -Math.copySign(4 * graze, sideOf(feeler.normalX, feeler.normalY)), above = 16 * graze;
            boolean low = upOf(feeler.pointX - feeler.x, feeler.pointY - feeler.y) + legs <= stepHeight + graze;
            float fromX = feeler.pointX + inward * upY + above * upX,
                    fromY = feeler.pointY - inward * upX + above * upY;
            if (!low
                    || !feeler.probe(fromX, fromY, -1.5f * above * upX, -1.5f * above * upY)
                    || upOf(feeler.normalX, feeler.normalY) < flatEnough) {
                return false;
            }
        }
        stand(feeler.normalX, feeler.normalY);
        return true;
    }

    /** Two steep slopes that hold the mover between them are as good as a floor. */
    private void standIfWedged() {
        float x = feeler.x, y = feeler.y;
        if (advance(0, -8 * graze)) {
            float nx = feeler.normalX, ny = feeler.normalY, side = sideOf(nx, ny);
            float way = Math.copySign(8 * graze, side);
            if (side != 0
                    && advance(way * upOf(nx, ny), -way * side)
                    && sideOf(feeler.normalX, feeler.normalY) * side < 0) {
                upSpeed = 0;
                stand(upX, upY);
            }
        }
        feeler.x = x;
        feeler.y = y;
    }

    private void stand(float normalX, float normalY) {
        mover.floorEntity = feeler.hit.id();
        mover.floorBody = feeler.hit.body.id;
        mover.floorNormalX = normalX + 0f;
        mover.floorNormalY = normalY + 0f;
        mover.floorX = feeler.pointX;
        mover.floorY = feeler.pointY;
    }

    private void fly(float sideways, float upward) {
        float side = sideways, up = upward;
        boolean slid = false;
        for (int i = 0; i < MAX_SLIDES && advance(side, up); i++) {
            side *= 1 - feeler.share;
            up *= 1 - feeler.share;
            float normalSide = sideOf(feeler.normalX, feeler.normalY), normalUp = upOf(feeler.normalX, feeler.normalY);
            if (normalUp >= flatEnough && upSpeed <= 0) {
                upSpeed = 0;
                walk(side);
                return;
            } else if (normalUp >= flatEnough) {
                up = -side * normalSide / normalUp;
            } else if (normalUp > -flatEnough && side * normalSide < 0) {
                // Running against a steep slope must not lift the mover
                stopAtWall();
                side = 0;
            } else {
                if (normalUp <= -flatEnough) {
                    mover.onCeiling = true;
                    upSpeed = upSpeed > 0 ? push(upX, upY, upSpeed) : upSpeed;
                } else {
                    noteWall();
                    slid = true;
                }
                float into = side * normalSide + up * normalUp;
                side -= into * normalSide;
                up -= into * normalUp;
            }
        }
        if (slid && upSpeed < 0) {
            standIfWedged();
        }
    }

    private void stopAtWall() {
        noteWall();
        if (sideSpeed * sideOf(feeler.normalX, feeler.normalY) < 0) {
            float way = Math.signum(sideSpeed);
            sideSpeed = way * push(way * upY, -way * upX, Math.abs(sideSpeed));
        }
    }

    private void noteWall() {
        mover.wallNormalX = feeler.normalX + 0f;
        mover.wallNormalY = feeler.normalY + 0f;
    }

    /** Pushes what was hit, if it is dynamic. Returns how much of its speed in that direction the mover keeps. */
    private float push(float directionX, float directionY, float speed) {
        Body other = feeler.hit.body;
        if (!other.isDynamic()) {
            return 0;
        }
        float yields = other.velocityX * directionX + other.velocityY * directionY;
        float gain = Math.min(speed - yields, mover.pushForce * seconds * other.inverseMass);
        if (gain > 0) {
            other.velocityX += gain * directionX;
            other.velocityY += gain * directionY;
            yields += gain;
            onPushed.accept(other);
        }
        return Math.max(0, Math.min(speed, yields));
    }

    private boolean advance(float side, float up) {
        return feeler.advance(side * upY + up * upX, up * upY - side * upX);
    }

    private float sideOf(float x, float y) {
        return x * upY - y * upX;
    }

    private float upOf(float x, float y) {
        return x * upX + y * upY;
    }
}
