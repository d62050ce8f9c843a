package dev.mainspring.scene.save;

import dev.mainspring.world.snapshot.WorldImage;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Joins the archetypes of a save that differed only in components that have been discarded. */
final class ArchetypeMerge {

    private ArchetypeMerge() {}

    static List<WorldImage.Archetype> of(List<WorldImage.Archetype> archetypes) {
        Map<List<Class<?>>, List<WorldImage.Archetype>> alike = new LinkedHashMap<>();
        for (WorldImage.Archetype archetype : archetypes) {
            alike.computeIfAbsent(
                            archetype.components().stream()
                                    .<Class<?>>map(WorldImage.Component::type)
                                    .toList(),
                            key -> new ArrayList<>())
                    .add(archetype);
        }
        return alike.values().stream().map(ArchetypeMerge::join).toList();
    }

    private static WorldImage.Archetype join(List<WorldImage.Archetype> parts) {
        List<WorldImage.Component> components = new ArrayList<>();
        for (int i = 0; i < parts.get(0).components().size(); i++) {
            int position = i;
            List<WorldImage.Component> pieces =
                    parts.stream().map(part -> part.components().get(position)).toList();
            components.add(new WorldImage.Component(
                    pieces.get(0).type(),
                    joinEach(pieces, WorldImage.Component::arrays),
                    joinEach(pieces, WorldImage.Component::changes)));
        }
        return new WorldImage.Archetype(
                (int[]) concatenate(
                        parts.stream().map(WorldImage.Archetype::slots).toList()),
                components);
    }

    private static List<Object> joinEach(
            List<WorldImage.Component> pieces, Function<WorldImage.Component, List<Object>> arrays) {
        return IntStream.range(0, arrays.apply(pieces.get(0)).size())
                .mapToObj(n -> concatenate(SaveWriter.nth(pieces, arrays, n)))
                .toList();
    }

    private static Object concatenate(List<?> arrays) {
        Object whole = Array.newInstance(
                arrays.get(0).getClass().getComponentType(),
                arrays.stream().mapToInt(Array::getLength).sum());
        int at = 0;
        for (Object array : arrays) {
            System.arraycopy(array, 0, whole, at, Array.getLength(array));
            at += Array.getLength(array);
        }
        return whole;
    }
}
