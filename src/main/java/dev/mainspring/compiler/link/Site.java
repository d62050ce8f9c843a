package dev.mainspring.compiler.link;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line of a method, with the chain of inlined calls that led there. */
public record Site(Body body, int line, @Nullable Site caller) {
    StackTraceElement frame() {
        return new StackTraceElement(
                null,
                body.owner.getModule().getName(),
                null,
                body.owner.getName(),
                body.node.name,
                body.file.sourceFile,
                line);
    }

    /** The innermost place that is in the user's own code, as in "Game.java:12". */
    @Override
    public String toString() {
        if (caller != null
                && (ClassFiles.isJdk(body.owner)
                        || body.owner.getProtectionDomain()
                                != caller.root().body.owner.getProtectionDomain())) {
            return caller.toString();
        }
        return Objects.requireNonNullElse(body.file.sourceFile, body.owner.getSimpleName())
                + (line < 0 ? "" : ":" + line);
    }

    private Site root() {
        return caller == null ? this : caller.root();
    }
}
