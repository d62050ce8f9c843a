package dev.mainspring.system;

import dev.mainspring.system.StartupTree.Branch;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads the text form of a startup tree.
 *
 * <pre>
 * list   = branch { "," branch } [ "," ]
 * branch = name [ "=>" ( branch | "{" list "}" ) ]
 * </pre>
 */
final class TreeParser {

    private static final int MAX_DEPTH = 256;

    private final Class<?> module;
    private final String text;
    private final Set<String> systems;
    private int at;

    TreeParser(Class<?> module, String text) {
        this.module = module;
        this.text = text;
        systems = ModuleScanner.systemMethods(module).keySet().stream()
                .map(Method::getName)
                .collect(Collectors.toSet());
    }

    List<Branch> parse() {
        List<Branch> roots = list(1);
        if (!atEnd()) {
            throw expected("',' or the end");
        }
        return roots;
    }

    private List<Branch> list(int depth) {
        List<Branch> branches = new ArrayList<>();
        do {
            branches.add(branch(depth));
        } while (take(",") && !atEnd() && !sees("}"));
        return branches;
    }

    private Branch branch(int depth) {
        if (depth > MAX_DEPTH) {
            throw error("the tree is more than " + MAX_DEPTH + " deep. List a long chain in a Schedule instead");
        }
        SystemId system = name();
        if (!take("=>")) {
            return system;
        }
        if (!take("{")) {
            return system.then(branch(depth + 1));
        }
        List<Branch> children = list(depth + 1);
        if (!take("}")) {
            throw expected("',' or '}'");
        }
        return new StartupTree.Node(system, List.copyOf(children));
    }

    private SystemId name() {
        skipSpace();
        int end = at;
        while (end < text.length()
                && (Character.isJavaIdentifierPart(text.charAt(end)) || ".-".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        String name = text.substring(at, end).replaceAll("\\p{Cf}", "");
        if (name.isEmpty()) {
            throw expected("the name of a system");
        }
        if (!name.contains(".") && !systems.contains(name)) {
            throw error("%s has no system '%s'.%s"
                    .formatted(module.getSimpleName(), name, Spelling.suggest(name, systems)));
        }
        at = end;
        return name.contains(".") ? SystemId.system(name) : SystemId.of(module, name);
    }

    /** Invisible characters count as space, so that a byte order mark from a file does no harm. */
    private void skipSpace() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at))
                        || Character.isSpaceChar(text.charAt(at))
                        || Character.getType(text.charAt(at)) == Character.FORMAT)) {
            at++;
        }
    }

    private boolean atEnd() {
        skipSpace();
        return at == text.length();
    }

    private boolean sees(String token) {
        skipSpace();
        return text.startsWith(token, at);
    }

    private boolean take(String token) {
        boolean found = sees(token);
        at += found ? token.length() : 0;
        return found;
    }

    private IllegalArgumentException expected(String what) {
        return error("expected " + what + ", but found " + (atEnd() ? "the end" : "'" + text.charAt(at) + "'"));
    }

    private IllegalArgumentException error(String problem) {
        long line = text.chars().limit(at).filter(c -> c == '\n').count() + 1;
        int column = at - text.lastIndexOf('\n', at - 1);
        return new IllegalArgumentException(
                "Startup tree, at line %d, column %d (position %d): %s".formatted(line, column, at + 1, problem));
    }
}
