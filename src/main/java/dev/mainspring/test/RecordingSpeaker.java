package dev.mainspring.test;

import dev.mainspring.audio.Sound;
import dev.mainspring.audio.Speaker;
import dev.mainspring.audio.Voice;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Notes each sound on its way to the silent speaker, which still logs a file that is missing or damaged. */
final class RecordingSpeaker implements Speaker {

    private final Speaker speaker;
    private final Queue<Sound> heard = new ConcurrentLinkedQueue<>();

    RecordingSpeaker(Speaker speaker) {
        this.speaker = speaker;
    }

    @Override
    public void play(Voice voice) {
        heard.add(voice.sound());
        speaker.play(voice);
    }

    @Override
    public void preload(String location) {
        speaker.preload(location);
    }

    List<Sound> heard() {
        return List.copyOf(heard);
    }
}
