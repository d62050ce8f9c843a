package regatta;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Transform;
import dev.mainspring.message.MessageReader;
import dev.mainspring.schedule.State;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import org.springframework.context.annotation.Bean;
import weather.Weather;

/** A game that uses the plug-in, and that has a component with the same simple name as the plug-in's. */
class Regatta {

    enum Screen {
        RACING,
        PAUSED
    }

    record Launch(float area) {}

    private final Weather sky;
    int moved;

    Regatta(Weather sky) {
        this.sky = sky;
    }

    private static EntityComponent sail(float area) {
        return new weather.Sail(area);
    }

    float wind() {
        return sky.wind();
    }

    @Bean
    static State<Screen> screen() {
        return State.of(Screen.RACING);
    }

    @System(UPDATE)
    void launch(MessageReader<Launch> launches, Commands commands) {
        launches.forEach(launch -> commands.spawn(Transform.at(0, 0), sail(launch.area())));
    }

    @System(POST_UPDATE)
    void count(@Changed Transform transform) {
        moved += transform.x() == 0 ? 0 : 1;
    }
}
