package dev.mainspring.replay;

import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockFormat;
import dev.mainspring.scene.file.BlockReader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springframework.core.ResolvableType;

/** One block of a recording. The names of these records' fields are the format: see docs/replays.md. */
sealed interface Entry {
    /** Its buffer is small, since each room that records keeps one for as long as it is open. */
    BlockFormat FORMAT = new BlockFormat("MSPRPLAY", 2, "recording", 1 << 13);

    /** A block begins with the letter of its kind. */
    String LETTERS = "HTSCXERLFM";

    List<Class<? extends Entry>> KINDS = List.of(
            Header.class,
            Step.class,
            StateRequests.class,
            Checksums.class,
            Unreplayable.class,
            End.class,
            Restored.class,
            Loaded.class,
            Refused.class,
            OfRoom.class);

    record Header(long seed, double frequency) implements Entry {}

    /** Follows the header in the recording of a room. */
    record OfRoom(String name, List<Object> arguments) implements Entry {
        public OfRoom {
            arguments = List.copyOf(arguments);
        }
    }

    /** A tick, with the messages that arrived as it began. */
    record Step(List<Object> messages) implements Entry {
        static final Step QUIET = new Step(List.of());

        public Step {
            messages = List.copyOf(messages);
        }
    }

    /** For each state that was set between two ticks, the constant. */
    record StateRequests(Map<String, String> next) implements Entry {
        public StateRequests {
            next = new TreeMap<>(Map.copyOf(next));
        }
    }

    record Checksums(Map<String, Long> sums) implements Entry {
        public Checksums {
            sums = new TreeMap<>(Map.copyOf(sums));
        }
    }

    record Unreplayable(String reason) implements Entry {}

    record End() implements Entry {}

    /** The save that the run resumed from, or one that replaced the world between two ticks. */
    @SuppressWarnings("ArrayRecordComponent") // never changed, and never compared
    record Restored(byte[] save) implements Entry {
        public Restored {
            Objects.requireNonNull(save, "save");
        }
    }

    /** A save that a system loaded in the current tick, or in the start-up. */
    @SuppressWarnings("ArrayRecordComponent") // never changed, and never compared
    record Loaded(byte[] save) implements Entry {}

    /** Such a load that threw. */
    record Refused(String message) implements Entry {}

    /** Most ticks have no message, and are only their letter. */
    default byte[] encode(Serialiser serialiser) {
        byte[] body = this instanceof Step step && step.messages.isEmpty()
                ? new byte[0]
                : serialiser.codecs().encode(this, ResolvableType.forClass(getClass()));
        return ByteBuffer.allocate(1 + body.length)
                .put((byte) LETTERS.charAt(KINDS.indexOf(getClass())))
                .put(body)
                .array();
    }

    static Entry read(BlockReader blocks, Serialiser serialiser) {
        byte[] bytes = blocks.bytes();
        return decode(bytes, serialiser, blocks.place());
    }

    static Entry decode(byte[] bytes, Serialiser serialiser, String place) {
        int kind = bytes.length == 0 ? -1 : LETTERS.indexOf(bytes[0]);
        if (kind < 0) {
            throw new BadFileException(place, "this block is of no known kind");
        }
        return bytes.length == 1 && KINDS.get(kind) == Step.class
                ? Step.QUIET
                : serialiser.decode(
                        Arrays.copyOfRange(bytes, 1, bytes.length), ResolvableType.forClass(KINDS.get(kind)), place);
    }
}
