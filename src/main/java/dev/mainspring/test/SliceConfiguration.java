package dev.mainspring.test;

import dev.mainspring.audio.Speaker;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.openal.OpenAlSpeaker;
import dev.mainspring.room.Room;
import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Fallback;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Primary;

/** The slice's own beans. It has no stereotype, so that no component scan picks it up. */
final class SliceConfiguration {

    /** So that a room's modules can be the slice's own. */
    @Bean
    @Fallback
    Room mainspringRoom() {
        return new Room("test");
    }

    /** Eager, so that it hears the messages of start-up. */
    @Bean
    @Lazy(false)
    EngineTester mainspringEngineTester(
            EngineRuntime engine, ObjectProvider<Graphics> graphics, RecordingSpeaker speaker) {
        return new EngineTester(engine, graphics.getIfAvailable(), speaker);
    }

    @Bean
    @Primary
    RecordingSpeaker mainspringRecordingSpeaker(ObjectProvider<OpenAlSpeaker> speaker) {
        return new RecordingSpeaker(Objects.<Speaker>requireNonNullElse(speaker.getIfAvailable(), Speaker.NONE));
    }
}
