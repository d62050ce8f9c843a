package dev.mainspring.codec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type's name in a file. A binary file has the qualified name, with brackets round the part that the application did
 * not need to tell the type from the others: {@code [game.Physics.]Position}. A scene, and a binary file of version 1,
 * have only the rest.
 *
 * @param qualifier the part in brackets, or null if there are no brackets
 */
record TypeName(@Nullable String qualifier, String shortName) {

    static TypeName parse(String text) {
        int close = text.startsWith("[") ? text.indexOf(']') : -1;
        return close < 0 ? new TypeName(null, text) : new TypeName(text.substring(1, close), text.substring(close + 1));
    }

    static String qualified(Class<?> type) {
        return type.getName().replace('$', '.');
    }

    /** From the simple name to the qualified one: Position, Physics.Position, game.Physics.Position. */
    static List<String> spellings(Class<?> type) {
        String full = qualified(type);
        List<String> all = new ArrayList<>(List.of(type.getSimpleName()));
        for (int dot = full.lastIndexOf('.'); dot > 0; dot = full.lastIndexOf('.', dot - 1)) {
            all.add(full.substring(dot + 1));
        }
        all.add(full);
        return all;
    }

    String qualified() {
        return qualifier == null ? shortName : qualifier + shortName;
    }

    /** Whether an alias is this name, with as much of the qualifier as it likes. */
    boolean hasSpelling(String alias) {
        return alias.equals(shortName)
                || (alias.length() > shortName.length() && ("." + qualified()).endsWith("." + alias.replace('$', '.')));
    }

    @Override
    public String toString() {
        return qualifier == null ? shortName : "[" + qualifier + "]" + shortName;
    }
}
