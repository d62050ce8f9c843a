package dev.mainspring.compiler.link;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Keeps the stack traces of one compiled method as they would be in the plain call. The method has the name, the class
 * name and the line numbers of the system. Inlined code gets line numbers past the end of the file, which stand for
 * chains of calls and are replaced in each exception that passes through.
 */
public final class Traces {
    private static final int MAX_LINE = 0xFFFF;
    private static final String COMPILER = Traces.class.getPackageName();

    private final Body root;
    private final int firstSynthetic;
    private final List<Site> sites = new ArrayList<>();
    private final Map<Site, Integer> lines = new HashMap<>();

    public Traces(Body root) {
        this.root = root;
        firstSynthetic = 1
                + root.file.methods.stream()
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .mapToInt(insn -> insn instanceof LineNumberNode number ? number.line : 0)
                        .max()
                        .orElse(0);
    }

    public int line(Site site) {
        if (site.caller() == null && site.line() > 0) {
            return site.line();
        }
        if (firstSynthetic + sites.size() > MAX_LINE) {
            throw new Unsupported("its source file has too many lines");
        }
        return lines.computeIfAbsent(site, key -> {
            sites.add(site);
            return firstSynthetic + sites.size() - 1;
        });
    }

    /** At run time: mends the traces of an exception, its causes and what it has suppressed. */
    Throwable restore(Throwable thrown) {
        restore(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
        return thrown;
    }

    private void restore(@Nullable Throwable thrown, Set<Throwable> seen) {
        if (thrown == null || thrown instanceof OutOfMemoryError || !seen.add(thrown)) {
            return;
        }
        List<StackTraceElement> frames = new ArrayList<>();
        StackTraceElement[] taken = thrown.getStackTrace();
        for (StackTraceElement frame : taken) {
            boolean isOwn = frame.getClassName().equals(root.owner.getName())
                    && frame.getMethodName().equals(root.node.name);
            if (isOwn) {
                dropOwnFrames(frames);
            }
            int index = frame.getLineNumber() - firstSynthetic;
            if (!isOwn || index < 0 || index >= sites.size()) {
                frames.add(frame);
                continue;
            }
            for (Site site = sites.get(index); site != null; site = site.caller()) {
                frames.add(site.frame());
            }
        }
        if (!frames.equals(Arrays.asList(taken))) {
            thrown.setStackTrace(frames.toArray(StackTraceElement[]::new));
        }
        restore(thrown.getCause(), seen);
        for (Throwable suppressed : thrown.getSuppressed()) {
            restore(suppressed, seen);
        }
    }

    /** Drops the frames of whatever this package did in place of a single instruction. */
    private static void dropOwnFrames(List<StackTraceElement> frames) {
        int size = frames.size();
        if (size == 0 || !frames.get(size - 1).getClassName().startsWith(COMPILER)) {
            return;
        }
        while (size > 0 && !frames.get(size - 1).getMethodName().equals("<clinit>")) {
            frames.remove(--size);
        }
    }
}
