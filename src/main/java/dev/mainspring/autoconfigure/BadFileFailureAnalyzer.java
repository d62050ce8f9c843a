package dev.mainspring.autoconfigure;

import dev.mainspring.scene.BadFileException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Reports a file that stops start-up, without a stack trace. */
final class BadFileFailureAnalyzer extends AbstractFailureAnalyzer<BadFileException> {
    @Override
    protected FailureAnalysis analyze(Throwable failure, BadFileException cause) {
        return new FailureAnalysis(
                cause.getMessage(),
                "Correct the file, or name another. If it is a damaged autosave, replace it with the .bak file beside it.",
                cause);
    }
}
