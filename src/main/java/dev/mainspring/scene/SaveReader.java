package dev.mainspring.scene;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.EngineState;
import dev.mainspring.message.Mailbox;
import dev.mainspring.message.MessageReader;
import dev.mainspring.schedule.States;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Removal;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.snapshot.WorldImage;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.ResolvableType;

/** Reads a save whole and makes a snapshot of it that is sure to restore. It changes nothing. */
record SaveReader(Serialiser serialiser, EngineRuntime engine, BlockReader blocks, String file) {
    private static final Logger log = LoggerFactory.getLogger(SaveReader.class);

    Snapshot read() {
        return at(file, () -> {
            SaveHeader header = serialiser.decode(blocks.bytes(), SaveHeader.TYPE, file + ", in its header");
            List<SaveHeader.Unread> unread =
                    serialiser.decode(blocks.bytes(), SaveHeader.Unread.LIST, file + ", in its unread messages");
            EngineState state = new EngineState(header.tick(), header.seed(), states(header), unread(unread));
            SortedMap<String, Integer> watchers = new TreeMap<>();
            header.watchers().forEach(watcher -> watchers.put(watcher.system(), watcher.era()));
            WorldImage image = new WorldImage(
                    ints(header.slots()),
                    ints(header.freeSlots()),
                    ints(header.children()),
                    archetypes(header),
                    watchers,
                    Map.of(EngineState.PART, state));
            if (!blocks.isAtEnd()) {
                throw new IllegalArgumentException("it is damaged: there is more after its last block");
            }
            return image.toSnapshot(engine.context().world().storage());
        });
    }

    private static <T> T at(String place, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadFileException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new BadFileException(place, String.valueOf(e.getMessage()), e);
        } catch (RuntimeException e) {
            throw new BadFileException(place, "it passes its checksums, but is not a valid save: " + e, e);
        }
    }

    private int[] ints(int count) {
        return (int[]) blocks.arrays(Element.INT, count).get(0);
    }

    private List<WorldImage.Archetype> archetypes(SaveHeader header) {
        List<WorldImage.Archetype> archetypes = blocks
                .arrays(
                        Element.INT,
                        header.archetypes().stream()
                                .mapToInt(SaveHeader.Archetype::rows)
                                .toArray())
                .stream()
                .map(slots -> new WorldImage.Archetype((int[]) slots, new ArrayList<>()))
                .toList();
        List<List<WorldImage.Archetype>> holders = header.components().stream()
                .<List<WorldImage.Archetype>>map(component -> new ArrayList<>())
                .toList();
        for (int i = 0; i < archetypes.size(); i++) {
            for (int component : header.archetypes().get(i).components()) {
                holders.get(component).add(archetypes.get(i));
            }
        }
        for (int i = 0; i < holders.size(); i++) {
            SaveHeader.Component saved = header.components().get(i);
            Layout layout = Layout.of(serialiser.catalog.type(saved.name(), EntityComponent.class));
            int[] rows = holders.get(i).stream()
                    .mapToInt(holder -> holder.slots().length)
                    .toArray();
            Iterator<WorldImage.Component> pieces = at(
                            file + ", in " + saved.name(),
                            () -> new SavedComponent(
                                            serialiser,
                                            blocks,
                                            engine.context().world().linker().code(),
                                            layout,
                                            rows)
                                    .read(saved))
                    .iterator();
            holders.get(i).forEach(holder -> holder.components().add(pieces.next()));
        }
        return archetypes;
    }

    private Map<String, States.Saved> states(SaveHeader header) {
        Names<Class<?>> types = new Names<>();
        engine.simulation().timetable().states().types().forEach(type -> types.add(type.getSimpleName(), type, type));
        Map<String, States.Saved> states = new TreeMap<>();
        for (SaveHeader.StateEntry saved : header.states()) {
            Class<?> type = types.get(saved.name(), "no State bean has the enum");
            UnaryOperator<String> today =
                    name -> ((Enum<?>) serialiser.codec(type).parse(name)).name();
            states.put(
                    type.getSimpleName(),
                    new States.Saved(
                            today.apply(saved.current()), saved.next() == null ? null : today.apply(saved.next())));
        }
        return states;
    }

    /** A reader is known by its system and its position, so one whose parameters have moved is found by its type. */
    private Map<String, Mailbox.Unread> unread(List<SaveHeader.Unread> saved) {
        Map<String, Predicate<Object>> readers = readers();
        Map<String, Mailbox.Unread> unread = new TreeMap<>();
        for (SaveHeader.Unread own : saved) {
            String system = own.reader().substring(0, own.reader().indexOf('#') + 1);
            Mailbox.Unread messages = new Mailbox.Unread(
                    List.copyOf(own.messages()),
                    List.copyOf(own.ticks().subList(0, own.messages().size())));
            Stream.concat(Stream.of(own.reader()), readers.keySet().stream().filter(name -> name.startsWith(system)))
                    .filter(name -> readers.containsKey(name)
                            && !unread.containsKey(name)
                            && own.messages().stream().allMatch(readers.get(name)))
                    .findFirst()
                    .ifPresentOrElse(
                            name -> unread.put(name, messages),
                            () -> log.warn(
                                    "{} has {} unread messages for {}, which no longer reads them",
                                    file,
                                    own.messages().size(),
                                    Names.quote(own.reader())));
        }
        return unread;
    }

    private Map<String, Predicate<Object>> readers() {
        Map<String, Predicate<Object>> readers = new LinkedHashMap<>();
        for (BoundSystem system : engine.context().systems()) {
            Method method = system.method().method();
            for (int i = 0; i < method.getParameterCount(); i++) {
                ResolvableType parameter = ResolvableType.forMethodParameter(
                        method, i, system.method().module().type());
                Class<?> type = parameter.getGeneric(0).toClass();
                if (parameter.toClass() == MessageReader.class) {
                    readers.put(SystemParameter.key(system, i), type::isInstance);
                } else if (parameter.toClass() == RemovedComponents.class) {
                    readers.put(
                            SystemParameter.key(system, i),
                            notice -> notice instanceof Removal removal && type.isInstance(removal.component()));
                }
            }
        }
        return readers;
    }
}
