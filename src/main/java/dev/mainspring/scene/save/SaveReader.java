package dev.mainspring.scene.save;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.EngineState;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockReader;
import dev.mainspring.scene.file.Element;
import dev.mainspring.schedule.States;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.snapshot.WorldImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads a save whole and makes a snapshot of it that is sure to restore. It changes nothing. */
record SaveReader(Serialiser serialiser, EngineRuntime engine, BlockReader blocks, String file) {

    Snapshot read() {
        return at(file, () -> {
            SaveHeader header = serialiser.decode(blocks.bytes(), SaveHeader.TYPE, file + ", in its header");
            var unread = UnreadMessages.decode(serialiser, blocks.bytes(), file, engine.context());
            Map<String, States.Saved> states = states(header);
            SortedMap<String, Integer> watchers = new TreeMap<>();
            header.watchers().forEach(watcher -> watchers.put(watcher.system(), watcher.era()));
            int[] generations = ints(header.slots());
            int[] free = ints(header.freeSlots());
            int[] children = ints(header.children());
            List<WorldImage.Archetype> archetypes = archetypes(header);
            EngineState state =
                    new EngineState(header.tick(), header.seed(), states, unread, modules(header), header.tasks());
            WorldImage image =
                    new WorldImage(generations, free, children, archetypes, watchers, Map.of(EngineState.PART, state));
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

    private Map<String, Optional<Object>> modules(SaveHeader header) {
        return header.modules().isEmpty()
                ? Map.of()
                : SavedModules.decode(
                        serialiser,
                        engine.simulation().modules(),
                        header.modules(),
                        blocks.bytes(),
                        file + ", in its modules");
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
        boolean allKept = true;
        for (int i = 0; i < holders.size(); i++) {
            allKept &= component(header, header.components().get(i), holders.get(i));
        }
        return allKept ? archetypes : ArchetypeMerge.of(archetypes);
    }

    /** Reads its blocks, and adds it to the archetypes that hold it. False if the author has discarded it. */
    private boolean component(SaveHeader header, SaveHeader.Component saved, List<WorldImage.Archetype> holders) {
        int[] rows = holders.stream().mapToInt(holder -> holder.slots().length).toArray();
        List<SavedComponent.RawColumn> columns = saved.columns().stream()
                .map(column -> SavedComponent.RawColumn.read(blocks, column, rows))
                .toList();
        List<List<Object>> changes = IntStream.range(0, saved.watched() ? 3 : 0)
                .mapToObj(i -> blocks.arrays(Element.CHAR, rows))
                .toList();
        if (serialiser.codecs().isDiscarded(saved.name())) {
            return false;
        }
        Class<?> type = type(header, saved);
        List<List<Object>> arrays = new SavedComponent(
                        serialiser,
                        engine.context().world().linker().code(),
                        type,
                        rows,
                        file + ", in " + type.getSimpleName())
                .load(columns);
        for (int i = 0; i < rows.length; i++) {
            int archetype = i;
            holders.get(i)
                    .components()
                    .add(new WorldImage.Component(
                            type,
                            arrays.get(i),
                            changes.stream().map(marks -> marks.get(archetype)).toList()));
        }
        return true;
    }

    private Class<?> type(SaveHeader header, SaveHeader.Component saved) {
        List<String> others = blocks.version() > 1
                ? saved.namesakes()
                : header.components().stream()
                        .map(SaveHeader.Component::name)
                        .filter(name -> !name.equals(saved.name()))
                        .toList();
        return serialiser.codecs().catalog().savedComponent(saved.name(), others, type -> {
            List<SaveHeader.Column> today = SaveHeader.Column.allOf(type);
            return today.size() == saved.columns().size()
                    && today.stream()
                            .allMatch(column -> saved.columns().stream().anyMatch(column::resembles));
        });
    }

    private Map<String, States.Saved> states(SaveHeader header) {
        StateNames names = new StateNames(
                serialiser.codecs(), engine.simulation().timetable().states());
        Map<String, States.Saved> states = new TreeMap<>();
        for (SaveHeader.StateEntry saved : header.states()) {
            String next = saved.next();
            names.state(saved.name())
                    .ifPresent(name -> states.put(
                            name,
                            new States.Saved(
                                    names.constant(name, saved.current()),
                                    next == null ? null : names.constant(name, next))));
        }
        return states;
    }
}
