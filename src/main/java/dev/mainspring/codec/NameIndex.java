package dev.mainspring.codec;

import dev.mainspring.system.Spelling;
import java.lang.reflect.AnnotatedElement;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.util.StringUtils;

/** The names of a few things, such as a record's fields. Letter case, dashes and underscores need not match. */
public final class NameIndex<T> {
    private static final int QUOTED = 120;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]");

    /** By name, since its package imports this one. */
    private static final String ALIAS = "dev.mainspring.scene.Alias";

    private final Map<String, T> exact = new LinkedHashMap<>();
    private final Map<String, Set<T>> loose = new HashMap<>();

    public NameIndex<T> add(String name, T thing) {
        exact.put(name, thing);
        return also(name, thing);
    }

    public NameIndex<T> add(String name, AnnotatedElement declaration, T thing) {
        aliases(declaration).forEach(alias -> also(alias, thing));
        return add(name, thing);
    }

    private NameIndex<T> also(String name, T thing) {
        loose.computeIfAbsent(loose(name), key -> new HashSet<>()).add(thing);
        return this;
    }

    /** Null unless exactly one thing has the name. */
    public @Nullable T find(String name) {
        T known = exact.get(name);
        if (known != null) {
            return known;
        }
        Set<T> fitting = loose.getOrDefault(loose(name), Set.of());
        return fitting.size() == 1 ? fitting.iterator().next() : null;
    }

    /**
     * @param owner such as "Position has no field"
     */
    public T get(String name, String owner) {
        T known = find(name);
        if (known == null) {
            throw new IllegalArgumentException(missing(name, owner));
        }
        return known;
    }

    /** The sentences that say that nothing has the name. */
    public String missing(String name, String owner) {
        return owner + " " + quote(name) + "." + suggest(name, exact.keySet());
    }

    /** Offers only a name that is near, since one that was deleted is no typing mistake. */
    static String suggest(String wrong, Collection<String> names) {
        return Spelling.suggest(
                wrong,
                names.stream().filter(name -> isNear(loose(wrong), loose(name))).toList());
    }

    /** Whether at most a third of the letters of the longer one are missing from the other. */
    private static boolean isNear(String a, String b) {
        StringBuilder unmatched = new StringBuilder(a.length() > b.length() ? a : b);
        int allowed = unmatched.length() / 3;
        if (Math.abs(a.length() - b.length()) > allowed) {
            return false;
        }
        (a.length() > b.length() ? b : a).chars().forEach(letter -> {
            int at = unmatched.indexOf(String.valueOf((char) letter));
            if (at >= 0) {
                unmatched.deleteCharAt(at);
            }
        });
        return unmatched.length() <= allowed;
    }

    static Stream<String> aliases(AnnotatedElement declaration) {
        return Stream.of(declaration.getAnnotations())
                .filter(annotation -> annotation.annotationType().getName().equals(ALIAS))
                .flatMap(alias -> Stream.of((String[]) Objects.requireNonNull(AnnotationUtils.getValue(alias))));
    }

    static String loose(String name) {
        return StringUtils.deleteAny(name, "-_ ").toLowerCase(Locale.ROOT);
    }

    /** A file's text as an error may show it: short, on one line, and with invisible characters spelt out. */
    public static String quote(String text) {
        String shown = text.isEmpty() ? "" : StringUtils.truncate(text, QUOTED);
        return "'"
                + INVISIBLE
                        .matcher(shown)
                        .replaceAll(
                                match -> "<" + Character.getName(match.group().codePointAt(0)) + ">")
                + "'";
    }
}
