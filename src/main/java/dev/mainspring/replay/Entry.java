package dev.mainspring.replay;

import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.BlockFormat;
import dev.mainspring.scene.BlockReader;
import dev.mainspring.scene.Serialiser;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.springframework.core.ResolvableType;

/** One block of a recording. The names of these records' fields are the format: see docs/replays.md. */
sealed interface Entry {
    BlockFormat FORMAT = new BlockFormat("MSPRPLAY", 1, "recording");

    /** A block begins with the letter of its kind. */
    String LETTERS = "HTSCXE";

    List<Class<? extends Entry>> KINDS =
            List.of(Header.class, Step.class, StateRequests.class, Checksums.class, Unreplayable.class, End.class);

    record Header(long seed, double frequency) implements Entry {}

    /** A tick, with the messages that arrived as it began. */
    record Step(List<Object> messages) implements Entry {
        static final Step QUIET = new Step(List.of());
    }

    /** For each state that was set between two ticks, the constant. */
    record StateRequests(Map<String, String> next) implements Entry {}

    record Checksums(Map<String, Long> sums) implements Entry {}

    record Unreplayable(String reason) implements Entry {}

    record End() implements Entry {}

    /** Most ticks have no message, and are only their letter. */
    default byte[] encode(Serialiser serialiser) {
        byte[] body = equals(Step.QUIET) ? new byte[0] : serialiser.encode(this, ResolvableType.forClass(getClass()));
        return ByteBuffer.allocate(1 + body.length)
                .put((byte) LETTERS.charAt(KINDS.indexOf(getClass())))
                .put(body)
                .array();
    }

    static Entry read(BlockReader blocks, Serialiser serialiser) {
        byte[] bytes = blocks.bytes();
        int kind = bytes.length == 0 ? -1 : LETTERS.indexOf(bytes[0]);
        if (kind < 0) {
            throw new BadFileException(blocks.place(), "this block is of no known kind");
        }
        return bytes.length == 1 && KINDS.get(kind) == Step.class
                ? Step.QUIET
                : serialiser.decode(
                        Arrays.copyOfRange(bytes, 1, bytes.length),
                        ResolvableType.forClass(KINDS.get(kind)),
                        blocks.place());
    }
}
