package dev.mainspring.scene.text;

import dev.mainspring.codec.TokenWriter;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.Progress;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** Writes entities and their descendants as a scene. Only those that something refers to get a name. */
public final class SceneWriter {
    /** Below this depth, children are listed at the top with a {@code parent}, so that any chain fits the limit. */
    private static final int MAX_INDENT = 16;

    private final Serialiser serialiser;
    private final World world;
    private final List<Entity> roots;
    private final Set<Entity> members = new HashSet<>();
    private final Map<Entity, String> names = new HashMap<>();
    private final Deque<Entity> adopted = new ArrayDeque<>();
    private final Progress progress = new Progress("Exporting a scene", "entities");
    private int written;

    public SceneWriter(Serialiser serialiser, World world, Collection<Entity> chosen) {
        this.serialiser = serialiser;
        this.world = world;
        List<Entity> all = new ArrayList<>(new LinkedHashSet<>(chosen));
        members.addAll(all);
        for (int i = 0; i < all.size(); i++) {
            world.children(all.get(i)).stream().filter(members::add).forEach(all::add);
        }
        roots = all.stream()
                .filter(entity -> world.parent(entity).filter(members::contains).isEmpty())
                .toList();
        serialiser.codecs().findEntities(all.stream().flatMap(this::components), this::name);
    }

    private Stream<EntityComponent> components(Entity entity) {
        return world.components(entity).stream().filter(component -> !(component instanceof Parent));
    }

    private String name(Entity entity) {
        return members.contains(entity)
                ? names.computeIfAbsent(entity, key -> "entity-" + (names.size() + 1))
                : SceneReader.DEAD;
    }

    public void write(OutputStream bytes, boolean isJson) {
        ObjectMapper mapper = isJson
                ? JsonMapper.builder()
                        .enable(SerializationFeature.INDENT_OUTPUT)
                        .build()
                : YAMLMapper.builder()
                        .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
                        .enable(YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR)
                        .build();
        try (JsonGenerator generator =
                mapper.writer().without(StreamWriteFeature.AUTO_CLOSE_TARGET).createGenerator(bytes)) {
            TokenWriter out = new TokenWriter(generator, this::name);
            generator.writeStartObject().writeNumberProperty("version", SceneReader.VERSION);
            generator.writeArrayPropertyStart("entities");
            roots.forEach(root -> entity(out, root, null, 0));
            while (!adopted.isEmpty()) {
                Entity child = adopted.remove();
                entity(out, child, name(world.parent(child).orElseThrow()), 0);
            }
            generator.writeEndArray().writeEndObject();
        }
    }

    private void entity(TokenWriter out, Entity entity, @Nullable String parent, int depth) {
        progress.at(written++);
        JsonGenerator generator = out.generator().writeStartObject();
        List<Entity> children = world.children(entity);
        boolean nests = depth < MAX_INDENT;
        if (names.containsKey(entity) || (!nests && !children.isEmpty())) {
            generator.writeStringProperty("name", name(entity));
        }
        if (parent != null) {
            generator.writeStringProperty("parent", parent);
        }
        generator.writeObjectPropertyStart("components");
        components(entity).forEach(component -> {
            Class<?> type = component.getClass();
            generator.writeName(serialiser.codecs().catalog().shortName(type, EntityComponent.class));
            out.value(type.getSimpleName(), serialiser.codecs().of(type), component);
        });
        generator.writeEndObject();
        if (!nests) {
            adopted.addAll(children);
        } else if (!children.isEmpty()) {
            generator.writeArrayPropertyStart("children");
            children.forEach(child -> entity(out, child, null, depth + 1));
            generator.writeEndArray();
        }
        generator.writeEndObject();
    }
}
