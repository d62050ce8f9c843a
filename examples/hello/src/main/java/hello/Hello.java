package hello;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Transform;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Mut;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class Hello {

    @System(STARTUP)
    void spawn(Commands commands) {
        commands.spawn(Transform.at(0, 0), Sprite.of(Color.rgb(0xff8800), 80, 80));
    }

    @System(UPDATE) // runs once for each entity that has a Transform
    void swing(Mut<Transform> transform, Tick tick) {
        float x = (float) (250 * StrictMath.sin(tick.elapsed()));
        transform.set(transform.get().moveTo(x, 0).rotateBy(tick.delta()));
    }

    public static void main(String[] args) {
        Mainspring.run(Hello.class, args);
    }
}
