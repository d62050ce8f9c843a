package dev.mainspring.autoconfigure;

import dev.mainspring.system.WiringException;
import java.util.stream.Collectors;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Words a {@link WiringException} as Spring Boot's failure report. */
final class WiringFailureAnalyzer extends AbstractFailureAnalyzer<WiringException> {

    @Override
    protected FailureAnalysis analyze(Throwable rootFailure, WiringException cause) {
        int count = cause.mistakes().size();
        String description = cause.mistakes().stream()
                .map(mistake -> "    - " + mistake)
                .collect(Collectors.joining(
                        "\n\n",
                        "The engine's systems have " + (count == 1 ? "a mistake" : count + " mistakes") + ":\n\n",
                        ""));
        return new FailureAnalysis(description, "Apply the cure that is given with each mistake.", cause);
    }
}
