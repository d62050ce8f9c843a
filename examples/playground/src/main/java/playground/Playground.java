package playground;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.input.Input;
import dev.mainspring.math.Vec2;
import dev.mainspring.message.MessageReader;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.ContactBegan;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.With;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** A wrecking ball, stacks of crates, and a character who collects coins. The ground and the motor are in ground.yaml. */
@SpringBootApplication
public class Playground {

    record Hero() implements EntityComponent {}

    record Coin() implements EntityComponent {}

    /** Has a circle or a capsule drawn in this colour. */
    record Round(Color color) implements EntityComponent {}

    private static final float GROUND = -300;
    private static final Color STEEL = Color.rgb(0xaab4c8);

    @System(STARTUP)
    void stack(Commands commands) {
        for (int row = 0; row < 9; row++) {
            crate(commands, 340, GROUND + 15 + 30 * row);
            for (int i = 0; i < 9 - row; i++) {
                crate(commands, 31 * i + 15.5f * row - 20, GROUND + 15 + 30 * row);
            }
        }
    }

    private static void crate(Commands commands, float x, float y) {
        Sprite look = Sprite.of(Color.rgb(0xd9944a), 29, 29);
        commands.spawn(Transform.at(x, y), Collider.box(30, 30), RigidBody.dynamic(), look);
    }

    @System(STARTUP)
    void hang(Commands commands) {
        Vec2 end = new Vec2(0, 280);
        Entity last = Entity.NONE;
        for (int i = 0; i < 14; i++) {
            Collider shape = Collider.capsule(38, 8).withDensity(20);
            Entity link = commands.spawn(Transform.at(end.plus(-15, 0)), shape, RigidBody.dynamic(), new Round(STEEL));
            commands.spawn(Joint.hinge(last, link, end));
            end = end.plus(-30, 0);
            last = link;
        }
        Collider heavy = Collider.circle(32).withDensity(8).withRestitution(0.2f);
        Entity ball = commands.spawn(Transform.at(end.plus(-32, 0)), heavy, RigidBody.dynamic(), new Round(STEEL));
        commands.spawn(Joint.hinge(last, ball, end));
    }

    @System(STARTUP)
    void enter(Commands commands) {
        Entity hero = commands.spawn(Transform.at(-600, -180), Collider.capsule(24, 48), Mover.walking(), new Hero());
        commands.insert(hero, new Round(Color.rgb(0x5fb3ff)));
        for (Vec2 at : new Vec2[] {new Vec2(-380, -270), new Vec2(-300, -270), new Vec2(-400, -140)}) {
            commands.spawn(Transform.at(at), Collider.circle(8).sensor(), new Coin(), new Round(Color.rgb(0xffe23c)));
        }
    }

    @System(UPDATE)
    void run(Hero hero, Mut<Mover> mover, Input input) {
        Mover m = input.wasPressed("down") ? mover.get().droppingThrough() : mover.get();
        float up =
                m.isOnFloor() && input.wasPressed("jump") ? 420 : m.velocity().y();
        mover.set(m.withVelocity(new Vec2(180 * input.axis("left", "right"), up)));
    }

    @System(POST_UPDATE)
    void collect(
            MessageReader<ContactBegan> contacts,
            @With(Hero.class) Query<Entity> heroes,
            Query<Coin> coins,
            Commands commands) {
        Entity hero = heroes.single();
        contacts.forEach(contact -> {
            if (contact.involves(hero) && coins.contains(contact.other(hero))) {
                commands.despawn(contact.other(hero));
            }
        });
    }

    @System(RENDER)
    void draw(Transform at, Collider shape, Round round, Canvas canvas) {
        float radius = Math.min(shape.width(), shape.height()) / 2;
        Vec2 half = new Vec2(shape.width() / 2 - radius, shape.height() / 2 - radius).rotated(at.rotation());
        Vec2 from = at.position().minus(half), to = at.position().plus(half);
        canvas.circle(from.x(), from.y(), radius, round.color()).circle(to.x(), to.y(), radius, round.color());
        canvas.line(from.x(), from.y(), to.x(), to.y(), 2 * radius, round.color());
    }

    public static void main(String[] args) {
        Mainspring.run(Playground.class, args);
    }
}
