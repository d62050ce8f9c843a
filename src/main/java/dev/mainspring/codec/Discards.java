package dev.mainspring.codec;

import java.util.List;
import java.util.stream.Stream;

/**
 * The components, states and fields that the author has deleted from the code, and that files may therefore lose.
 *
 * @param names such as {@code Shield}, {@code Combat.Shield} or {@code Health.armour}
 */
public record Discards(List<String> names) {

    /** The sentence that tells the author how to discard something. */
    public static String cure(String name) {
        return "If it was deleted, add %s to mainspring.files.discard".formatted(NameIndex.quote(name));
    }

    /**
     * The entries that name a component or a state.
     *
     * @param name as a file has it
     */
    public Stream<String> entriesFor(String name) {
        String type = TypeName.parse(name).qualified();
        // A file of version 1 may have less of the name than the entry. Letter case tells such an entry from a field's
        return names.stream().filter(entry -> dotted(type).endsWith(dotted(entry)) || entry.endsWith("." + type));
    }

    boolean hasField(Class<?> record, String field) {
        String owners = dotted(TypeName.qualified(record) + "." + field);
        return names.stream().anyMatch(entry -> entry.contains(".") && owners.endsWith(dotted(entry)));
    }

    /** The dot at the start lets only whole words match. */
    private static String dotted(String name) {
        return "." + NameIndex.loose(name.replace('$', '.'));
    }
}
