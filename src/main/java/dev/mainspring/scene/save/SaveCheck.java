package dev.mainspring.scene.save;

import dev.mainspring.codec.Codecs;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.scene.Saves;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.SystemContext;
import dev.mainspring.world.schema.NotPlainDataException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds, at start-up, the fields whose declared types no save can hold. */
public final class SaveCheck {
    private static final Logger log = LoggerFactory.getLogger(SaveCheck.class);

    private SaveCheck() {}

    public static boolean anySystemSaves(SystemContext context) {
        return context.systems().stream()
                .anyMatch(system ->
                        List.of(system.method().method().getParameterTypes()).contains(Saves.class));
    }

    /** Throws for a component or a module's record. A message stops a save only while it is unread, so one of those is only logged. */
    public static void run(Codecs codecs, EngineRuntime engine) {
        SystemContext context = engine.context();
        Mistakes mistakes = new Mistakes();
        codecs.catalog()
                .scopes()
                .componentsOfModules()
                .forEach(type -> problem(codecs, type)
                        .ifPresent(problem -> mistakes.add(type.getSimpleName(), "it cannot be saved. " + problem)));
        engine.simulation()
                .modules()
                .members()
                .forEach(module -> problem(codecs, module.recordType().toClass())
                        .ifPresent(problem -> mistakes.add(module.name(), "its record cannot be saved. " + problem)));
        mistakes.throwIfAny();
        UnreadMessages.readers(context).values().stream()
                .map(UnreadMessages.Reader::type)
                .distinct()
                .forEach(type -> problem(codecs, type)
                        .ifPresent(problem ->
                                log.warn("A save fails while a message of this type is unread: {}", problem)));
    }

    private static Optional<String> problem(Codecs codecs, Class<?> type) {
        try {
            codecs.of(type).requireWritable(Collections.newSetFromMap(new IdentityHashMap<>()));
            return Optional.empty();
        } catch (NotPlainDataException e) {
            return Optional.ofNullable(e.within(type.getSimpleName()).getMessage());
        }
    }
}
