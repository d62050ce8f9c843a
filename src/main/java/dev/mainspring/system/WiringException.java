package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import java.util.List;

/** Systems that cannot be bound, ordered or called. */
@Internal
public final class WiringException extends IllegalStateException {

    private final List<String> mistakes;

    WiringException(List<String> mistakes) {
        super("The engine's systems cannot be wired:\n  " + String.join("\n  ", mistakes));
        this.mistakes = mistakes;
    }

    /** Each names a system, what is wrong, and the cure. */
    public List<String> mistakes() {
        return mistakes;
    }
}
