package dev.mainspring.scene.save;

import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.NameIndex;
import dev.mainspring.codec.Scalar;
import dev.mainspring.codec.TokenReader;
import dev.mainspring.codec.UnknownTypeException;
import dev.mainspring.message.Mailbox;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.NotSaved;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Removal;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.world.RemovedComponents;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JsonToken;

/** A save's second block: for each reader, the messages or removal notices that it has yet to read. */
final class UnreadMessages {
    private static final Logger log = LoggerFactory.getLogger(UnreadMessages.class);

    /** A system's parameter that reads messages of a type, or the removal notices of a component. */
    record Reader(Class<?> type, boolean ofRemovals) {
        boolean accepts(Object message) {
            return ofRemovals
                    ? message instanceof Removal removal && type.isInstance(removal.component())
                    : type.isInstance(message);
        }
    }

    /**
     * One element of the block. The names of the fields are the format.
     *
     * @param ticks in which each message was sent
     */
    private record Saved(String reader, List<Object> messages, List<Long> ticks) {}

    /** Stands for a message that cannot be read. */
    private record Unreadable(BadFileException problem) {
        boolean isOfLostType() {
            return problem.getCause() instanceof UnknownTypeException;
        }
    }

    private static final ResolvableType BLOCK = ResolvableType.forClassWithGenerics(List.class, Saved.class);

    private UnreadMessages() {}

    static byte[] encode(Codecs codecs, Map<String, Mailbox.Unread> unread) {
        return codecs.encode(
                unread.entrySet().stream()
                        .map(own -> toSave(own.getKey(), own.getValue()))
                        .toList(),
                BLOCK);
    }

    private static Saved toSave(String reader, Mailbox.Unread unread) {
        List<Integer> kept = IntStream.range(0, unread.messages().size())
                .filter(i -> !unread.messages().get(i).getClass().isAnnotationPresent(NotSaved.class))
                .boxed()
                .toList();
        return new Saved(
                reader,
                kept.stream().map(unread.messages()::get).toList(),
                kept.stream().map(unread.ticks()::get).toList());
    }

    /** Throws unless every message can be read. */
    static void verify(Serialiser serialiser, byte[] block, String place) {
        serialiser.decode(block, BLOCK, place);
    }

    /** A reader is known by its system and its position, so one whose parameters have moved is found by its type. */
    static Map<String, Mailbox.Unread> decode(Serialiser serialiser, byte[] block, String file, SystemContext context) {
        String place = file + ", in its unread messages";
        List<Saved> saved = new ArrayList<>();
        serialiser.decode(block, place, in -> {
            in.expect(in.at(JsonToken.START_ARRAY), "a list");
            in.elements(() -> saved.add(read(serialiser.codecs(), in, place)));
            return saved;
        });
        Map<String, Reader> free = readers(context);
        Map<String, Mailbox.Unread> unread = new TreeMap<>();
        for (Saved own : saved) {
            String system = own.reader.substring(0, own.reader.indexOf('#') + 1);
            List<String> names = Stream.concat(Stream.of(own.reader), free.keySet().stream())
                    .filter(name -> name.startsWith(system) && free.containsKey(name))
                    .toList();
            for (Object message : own.messages) {
                if (!names.isEmpty() && message instanceof Unreadable unreadable && !unreadable.isOfLostType()) {
                    throw unreadable.problem;
                }
            }
            int[] kept = {};
            String chosen = "";
            for (String name : names) {
                int[] accepted = accepted(own, Objects.requireNonNull(free.get(name)));
                if (accepted.length > kept.length) {
                    kept = accepted;
                    chosen = name;
                }
            }
            if (free.remove(chosen) != null) {
                unread.put(
                        chosen,
                        new Mailbox.Unread(
                                IntStream.of(kept).mapToObj(own.messages::get).toList(),
                                IntStream.of(kept).mapToObj(own.ticks::get).toList()));
            }
            logDropped(file, own, own.messages.size() - kept.length);
        }
        return unread;
    }

    private static int[] accepted(Saved saved, Reader reader) {
        return IntStream.range(0, saved.messages.size())
                .filter(i -> !(saved.messages.get(i) instanceof Unreadable) && reader.accepts(saved.messages.get(i)))
                .toArray();
    }

    private static void logDropped(String file, Saved saved, int count) {
        if (count > 0) {
            String why = saved.messages.stream()
                    .filter(Unreadable.class::isInstance)
                    .map(message -> NestedExceptionUtils.getMostSpecificCause(((Unreadable) message).problem)
                            .getMessage())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("it no longer reads them");
            log.warn(
                    "{} has {} unread messages for {}, which are dropped: {}",
                    file,
                    count,
                    NameIndex.quote(saved.reader),
                    why);
        }
    }

    private static Saved read(Codecs codecs, TokenReader in, String place) {
        StringBuilder reader = new StringBuilder();
        List<Object> messages = new ArrayList<>();
        List<Long> ticks = new ArrayList<>();
        in.entries((key, merged) -> {
            switch (key) {
                case "reader" -> reader.append(in.text());
                case "messages" -> in.elements(() -> messages.add(message(codecs, in, place)));
                case "ticks" -> in.elements(() -> ticks.add((Long) Scalar.LONG.read(in)));
                default -> throw new IllegalArgumentException("a reader has no key " + NameIndex.quote(key));
            }
        });
        in.expect(messages.size() == ticks.size(), "a tick for each message");
        return new Saved(reader.toString(), messages, ticks);
    }

    /** Ends at the message's last token, also if the message cannot be read. */
    private static Object message(Codecs codecs, TokenReader in, String place) {
        in.expect(in.at(JsonToken.START_OBJECT), "a message");
        int depth = in.parser().streamReadContext().getNestingDepth();
        try {
            return codecs.of(Object.class).read(in);
        } catch (IllegalArgumentException e) {
            Unreadable unreadable = new Unreadable(Serialiser.explain(in, place, e));
            while (in.parser().streamReadContext().getNestingDepth() >= depth) {
                in.expect(in.parser().nextToken() != null, "the end of a message");
            }
            return unreadable;
        }
    }

    /** By the name that snapshots give each. */
    static Map<String, Reader> readers(SystemContext context) {
        Map<String, Reader> readers = new LinkedHashMap<>();
        for (BoundSystem system : context.systems()) {
            Method method = system.method().method();
            for (int i = 0; i < method.getParameterCount(); i++) {
                ResolvableType parameter = ResolvableType.forMethodParameter(
                        method, i, system.method().module().type());
                boolean ofRemovals = parameter.toClass() == RemovedComponents.class;
                if (ofRemovals || parameter.toClass() == MessageReader.class) {
                    readers.put(
                            SystemParameter.key(system, i),
                            new Reader(parameter.getGeneric(0).toClass(), ofRemovals));
                }
            }
        }
        return readers;
    }
}
