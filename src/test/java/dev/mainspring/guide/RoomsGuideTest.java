package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.room.Room;
import dev.mainspring.room.Rooms;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest
class RoomsGuideTest {

    record Goal(String player) {}

    record Won(String room, String player) {}

    static class SuddenDeath {
        @System(UPDATE)
        void judge(MessageReader<Goal> goals, MessageWriter<Won> out, Room room, Engine engine) {
            for (Goal goal : goals) {
                out.send(new Won(room.name(), goal.player()));
                engine.exit(0);
                break;
            }
        }
    }

    @Test
    void theFirstGoalEndsTheRoom(@Autowired Rooms rooms, @Autowired EngineTester tester) {
        Engine match = rooms.open("final", SuddenDeath.class);
        match.send(new Goal("Ada"));

        EngineTester room = tester.room(match);
        room.tick();
        assertThat(room.sent(Won.class)).containsExactly(new Won("final", "Ada"));
        assertThat(rooms.names()).isEmpty();
    }
}
