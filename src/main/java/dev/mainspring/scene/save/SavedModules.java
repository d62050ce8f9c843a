package dev.mainspring.scene.save;

import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.Discards;
import dev.mainspring.codec.NameIndex;
import dev.mainspring.engine.ModuleStates;
import dev.mainspring.scene.Serialiser;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JsonToken;

/** A save's last block: the record of each {@link Stateful} bean. The header names them, and without any there is no block. */
final class SavedModules {

    private SavedModules() {}

    /** A list with an element for each module, in the map's order. An element is a list of its record, or an empty list. */
    static byte[] encode(Codecs codecs, ModuleStates modules, Map<String, Optional<Object>> records) {
        NameIndex<ModuleStates.Member> members = index(modules);
        return codecs.encode(out -> {
            out.generator().writeStartArray();
            records.forEach((name, saved) -> {
                out.generator().writeStartArray();
                saved.ifPresent(value -> out.value(
                        name, codecs.of(members.get(name, "there is no module").recordType()), value));
                out.generator().writeEndArray();
            });
            out.generator().writeEndArray();
        });
    }

    /** By today's names of the modules. */
    static Map<String, Optional<Object>> decode(
            Serialiser serialiser, ModuleStates modules, List<String> names, byte[] block, String place) {
        NameIndex<ModuleStates.Member> members = index(modules);
        Map<String, Optional<Object>> records = new TreeMap<>();
        Iterator<String> remaining = names.iterator();
        return serialiser.decode(block, place, in -> {
            in.expect(in.at(JsonToken.START_ARRAY), "a list");
            in.elements(() -> {
                in.expect(remaining.hasNext() && in.at(JsonToken.START_ARRAY), "a list for each module of the header");
                String name = remaining.next();
                ModuleStates.Member member = members.find(name);
                if (member != null) {
                    records.put(member.name(), Optional.empty());
                }
                in.elements(() -> {
                    if (member != null) {
                        records.put(
                                member.name(),
                                Optional.of(serialiser
                                        .codecs()
                                        .of(member.recordType())
                                        .read(in)));
                    } else if (serialiser
                            .codecs()
                            .discards()
                            .entriesFor(name)
                            .findAny()
                            .isPresent()) {
                        in.parser().skipChildren();
                    } else {
                        throw new IllegalArgumentException("%s A module that was renamed needs @Alias. %s"
                                .formatted(members.missing(name, "there is no Stateful module"), Discards.cure(name)));
                    }
                });
            });
            in.expect(!remaining.hasNext(), "a list for each module of the header");
            return records;
        });
    }

    private static NameIndex<ModuleStates.Member> index(ModuleStates modules) {
        NameIndex<ModuleStates.Member> index = new NameIndex<>();
        modules.members().forEach(member -> index.add(member.name(), member.type(), member));
        return index;
    }
}
