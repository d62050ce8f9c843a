package dev.mainspring.physics.plugin;

import dev.mainspring.annotation.Phase;
import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.Contact;
import dev.mainspring.physics.dynamics.Dynamics;
import dev.mainspring.physics.dynamics.Link;
import dev.mainspring.physics.dynamics.Shape;
import dev.mainspring.physics.geometry.Hull;
import dev.mainspring.plugin.PlugIn;

/** Draws every collider, contact and joint over the game, as the last step left them. */
@PlugIn(wakesOn = {Collider.class, Joint.class})
public final class MainspringPhysicsDebug {

    private static final Color STATIC = Color.rgb(0x6fdc8c),
            KINEMATIC = Color.rgb(0x4fa3ff),
            AWAKE = Color.rgb(0xffa8d0);
    private static final Color ASLEEP = Color.rgb(0x8d8d8d), MOVER = Color.rgb(0x3ddbd9), SENSOR = Color.rgb(0xf1c21b);
    private static final Color CONTACT = Color.rgb(0xff4040), JOINT = Color.rgb(0xffffff);

    /** The number of straight pieces in a full circle. */
    private static final int PIECES = 24;

    private final MainspringPhysics module;
    private final float dot;

    public MainspringPhysicsDebug(MainspringPhysics module, PhysicsSettings settings) {
        this.module = module;
        dot = 0.04f * settings.unitsPerMetre();
    }

    @System(value = Phase.RENDER, position = PhasePosition.AFTER)
    void draw(Canvas canvas) {
        Dynamics dynamics = module.dynamicsIfAny();
        if (dynamics == null) {
            return;
        }
        canvas.world();
        dynamics.forEachShape(shape -> draw(canvas, shape));
        dynamics.forEachContact(contact -> draw(canvas, contact));
        for (int i = 0; i < dynamics.links().size(); i++) {
            draw(canvas, dynamics.links().get(i));
        }
    }

    private static void draw(Canvas canvas, Shape shape) {
        Hull hull = shape.hull;
        Color color = colorOf(shape);
        for (int i = 0; i < hull.count; i++) {
            Vec2 from = new Vec2(hull.x(i), hull.y(i)), to = new Vec2(hull.x(hull.next(i)), hull.y(hull.next(i)));
            boolean circle = hull.count == 1;
            Vec2 out = (circle ? Vec2.fromAngle(shape.body.angle) : new Vec2(hull.normalX(i), hull.normalY(i)))
                    .times(hull.radius);
            // In a circle, the line is a spoke that shows it turning
            line(canvas, circle ? from : from.plus(out), to.plus(out), color);
            for (int piece = 0; hull.radius > 0 && piece < PIECES / hull.count; piece++) {
                Vec2 next = out.rotated((float) (2 * Math.PI / PIECES));
                line(canvas, to.plus(out), to.plus(next), color);
                out = next;
            }
        }
    }

    private static Color colorOf(Shape shape) {
        if (shape.collider.isSensor()) {
            return SENSOR;
        }
        return switch (shape.body.kind()) {
            case STATIC -> STATIC;
            case KINEMATIC -> KINEMATIC;
            case MOVER -> MOVER;
            case DYNAMIC -> shape.body.isAsleep() ? ASLEEP : AWAKE;
        };
    }

    private void draw(Canvas canvas, Contact contact) {
        if (contact.isSolid()) {
            canvas.circle(contact.x1, contact.y1, dot, CONTACT).circle(contact.x2, contact.y2, dot, CONTACT);
        }
    }

    private void draw(Canvas canvas, Link link) {
        Vec2 onA = inWorld(link.a, link.joint.anchor()), onB = inWorld(link.b, link.joint.otherAnchor());
        line(canvas, onA, onB, JOINT);
        canvas.circle(onA.x(), onA.y(), dot, JOINT).circle(onB.x(), onB.y(), dot, JOINT);
    }

    private static Vec2 inWorld(Body body, Vec2 local) {
        return local.rotated(body.angle).plus(body.x, body.y);
    }

    private static void line(Canvas canvas, Vec2 from, Vec2 to, Color color) {
        canvas.line(from.x(), from.y(), to.x(), to.y(), color);
    }
}
