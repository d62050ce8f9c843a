package dev.mainspring.system;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Start-up systems that depend on each other. A bean of this type runs depth by depth between {@code STARTUP} and
 * {@code POST_STARTUP}. A depth's commands apply when the whole depth has ended, and its parallel systems overlap.
 */
public final class StartupTree {

    /** A system, alone or with its children. */
    public sealed interface Branch permits SystemId, Node {}

    /** What {@link SystemId#then} gives. */
    public record Node(SystemId system, List<Branch> children) implements Branch {}

    private final List<List<SystemId>> depths;

    private StartupTree(List<List<SystemId>> depths) {
        this.depths = depths;
    }

    public static StartupTree of(Branch... roots) {
        if (roots.length == 0) {
            throw new IllegalArgumentException("A startup tree needs at least one system");
        }
        List<List<SystemId>> depths = new ArrayList<>();
        List<Branch> level = List.of(roots);
        while (!level.isEmpty()) {
            depths.add(level.stream()
                    .map(branch -> branch instanceof Node node ? node.system : (SystemId) branch)
                    .toList());
            level = level.stream()
                    .flatMap(branch -> branch instanceof Node node ? node.children.stream() : Stream.<Branch>empty())
                    .toList();
        }
        return new StartupTree(List.copyOf(depths));
    }

    /**
     * Reads a tree such as {@code root => { left, right => button }}. A plain name is a system of the given module, and
     * {@code module.method} is anyone's. A tree may be 256 deep.
     */
    public static StartupTree parse(Class<?> module, String text) {
        return of(new TreeParser(module, text).parse().toArray(Branch[]::new));
    }

    /** The systems at each depth, from the roots down. */
    public List<List<SystemId>> depths() {
        return depths;
    }

    @Override
    public String toString() {
        return depths.toString();
    }
}
