package dev.mainspring.scene;

import dev.mainspring.system.Spelling;
import java.lang.reflect.AnnotatedElement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** The names of a few things, such as a record's fields. Letter case, dashes and underscores need not match. */
final class Names<T> {
    private static final int QUOTED = 80;

    private final Map<String, T> exact = new LinkedHashMap<>();
    private final Map<String, Set<T>> loose = new HashMap<>();

    Names<T> add(String name, T thing) {
        exact.put(name, thing);
        return also(name, thing);
    }

    Names<T> add(String name, AnnotatedElement declaration, T thing) {
        aliases(declaration).forEach(alias -> also(alias, thing));
        return add(name, thing);
    }

    private Names<T> also(String name, T thing) {
        loose.computeIfAbsent(loose(name), key -> new HashSet<>()).add(thing);
        return this;
    }

    /**
     * @param owner such as "Position has no field"
     */
    T get(String name, String owner) {
        T known = exact.get(name);
        if (known != null) {
            return known;
        }
        Set<T> fitting = loose.getOrDefault(loose(name), Set.of());
        if (fitting.size() != 1) {
            throw new IllegalArgumentException(
                    owner + " " + quote(name) + "." + Spelling.suggest(name, exact.keySet()));
        }
        return fitting.iterator().next();
    }

    static Stream<String> aliases(AnnotatedElement declaration) {
        return Stream.ofNullable(declaration.getAnnotation(Alias.class)).flatMap(alias -> Stream.of(alias.value()));
    }

    static String loose(String name) {
        return StringUtils.deleteAny(name, "-_ ").toLowerCase(Locale.ROOT);
    }

    /** A file's text as an error may show it: short, and on one line. */
    static String quote(String text) {
        return "'" + (text.isEmpty() ? "" : StringUtils.truncate(text, QUOTED)).replaceAll("\\p{Cntrl}", "?") + "'";
    }
}
