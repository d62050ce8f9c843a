package dev.mainspring.scene.text;

import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.NameIndex;
import dev.mainspring.codec.RecordCodec;
import dev.mainspring.codec.Scalar;
import dev.mainspring.codec.TokenReader;
import dev.mainspring.codec.YamlTokens;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.Progress;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.system.Spelling;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.snapshot.Ancestry;
import dev.mainspring.world.storage.ColumnSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.util.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads one scene whole, and spawns it only if it has no mistake. */
public final class SceneReader {
    static final int VERSION = 1;
    public static final long MAX_BYTES = 128 << 20;
    static final int MAX_TEXT = 1_000_000;
    public static final int MAX_ENTITIES = 1_000_000;

    /** What a scene calls an entity that is not alive, or is not in it. */
    static final String DEAD = "(dead)";

    private static final StreamReadConstraints LIMITS = StreamReadConstraints.builder()
            .maxDocumentLength(MAX_BYTES)
            .maxNestingDepth(Codecs.MAX_DEPTH)
            .maxStringLength(MAX_TEXT)
            .build();
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(LIMITS)
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();
    private static final int NAME = 0;
    private static final int PARENT = 1;
    private static final int COMPONENTS = 2;
    private static final int CHILDREN = 3;
    private static final int ROOT = -1;

    /** An entity of the file. */
    private static final class Draft {
        private static final EntityComponent[] NONE = {};

        EntityComponent[] components = NONE;
        int parent;
        boolean refers;

        @Nullable
        Mention namedParent;
    }

    /** A name, with the place of its first use. Until the file ends, an entity with a negative id stands for it. */
    private record Mention(String name, Entity standIn, int line, String path) {}

    private record Kind(RecordCodec codec, ColumnSet columns) {}

    private final NameIndex<Integer> entityKeys = new NameIndex<Integer>()
            .add("name", NAME)
            .add("parent", PARENT)
            .add("components", COMPONENTS)
            .add("children", CHILDREN);
    private final Map<String, Optional<Kind>> kinds = new HashMap<>();
    private final Map<String, Integer> named = new HashMap<>();
    private final Map<String, Mention> mentions = new HashMap<>();
    private final List<Mention> mentioned = new ArrayList<>();
    private final List<Draft> drafts = new ArrayList<>();
    private final List<EntityComponent> components = new ArrayList<>();
    private final BitSet merged = new BitSet();
    private final Serialiser serialiser;
    private final EngineRuntime engine;
    private final ArchetypeWorld world;
    private final String file;
    private final TokenReader in;
    private final Progress progress;
    private boolean refers;

    private SceneReader(Serialiser serialiser, EngineRuntime engine, String file, JsonParser parser) {
        this.serialiser = serialiser;
        this.engine = engine;
        world = engine.context().world();
        this.file = file;
        in = new TokenReader(parser, name -> name.equals(DEAD) ? Entity.NONE : mention(name).standIn);
        progress = new Progress("Reading " + file, "entities");
    }

    public static boolean isJson(@Nullable String filename) {
        return "json".equalsIgnoreCase(StringUtils.getFilenameExtension(filename));
    }

    public static SceneReader read(
            Serialiser serialiser, EngineRuntime engine, Resource scene, String file, boolean isJson) {
        try {
            if (scene.isFile() && Files.isDirectory(scene.getFilePath())) {
                throw new BadFileException(file, "it is a directory, not a scene");
            }
            if (!scene.isOpen()) {
                requireSize(scene.contentLength(), file);
            }
            try (InputStream bytes = scene.getInputStream();
                    JsonParser parser = isJson
                            ? JSON.createParser(ObjectReadContext.empty(), bytes)
                            : YamlTokens.parser(bytes, LIMITS)) {
                SceneReader reader = new SceneReader(serialiser, engine, file, parser);
                reader.document();
                return reader;
            }
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        } catch (JacksonException e) {
            throw new BadFileException(file, "it cannot be read: " + e.getOriginalMessage(), e);
        }
    }

    public static void requireSize(long bytes, String file) {
        if (bytes > MAX_BYTES) {
            throw new BadFileException(
                    file, "it is past a limit: a scene has " + (MAX_BYTES >> 20) + " MiB at the most. Split it");
        }
    }

    private void document() {
        NameIndex<Integer> keys = new NameIndex<Integer>().add("version", 0).add("entities", 1);
        TokenReader.Given given = in.new Given(2);
        try {
            in.expect(in.parser().nextToken() == JsonToken.START_OBJECT, "the key 'entities'");
            in.entries((key, isMerged) -> {
                int which = keys.get(key, "a scene has no key");
                if (given.take(which, key, isMerged)) {
                    if (which == 0) {
                        BadFileException.requireVersion(
                                file + ", line " + in.line(), (Long) Scalar.LONG.read(in), VERSION);
                    } else {
                        in.elements(() -> entity(ROOT));
                    }
                }
            });
            in.expect(given.has(1), "the key 'entities'");
            in.expect(
                    in.parser().nextToken() == null
                            || (in.at(JsonToken.VALUE_NULL) && in.parser().nextToken() == null),
                    "the end of the file, which holds one scene");
        } catch (RuntimeException e) {
            throw Serialiser.explain(in, file, e);
        }
    }

    private void entity(int parent) {
        int index = drafts.size();
        if (index == MAX_ENTITIES) {
            throw new IllegalArgumentException(
                    "it is past a limit: a scene has " + MAX_ENTITIES + " entities at the most. Split it");
        }
        if (index % 4096 == 0) {
            progress.at(index);
        }
        in.expect(in.at(JsonToken.START_OBJECT), "an entity: a mapping with name, components or children");
        Draft draft = new Draft();
        draft.parent = parent;
        drafts.add(draft);
        TokenReader.Given given = in.new Given(4);
        in.entries((key, isMerged) -> {
            int which = entityKeys.get(key, "an entity has name, parent, components and children, but no");
            if (which == NAME && isMerged) {
                // A name is one entity's alone, so a copy does not inherit it
                in.parser().skipChildren();
            } else if (given.take(which, key, isMerged) && !in.at(JsonToken.VALUE_NULL)) {
                switch (which) {
                    case NAME -> name(in.text(), index);
                    case PARENT -> parent(draft, mention(in.text()));
                    case COMPONENTS -> components(draft);
                    default -> in.elements(() -> entity(index));
                }
            }
        });
    }

    private void name(String name, int index) {
        if (name.equals(DEAD) || named.putIfAbsent(name, index) != null) {
            throw new IllegalArgumentException(
                    "the name " + NameIndex.quote(name) + " is taken. Give each entity its own");
        }
    }

    private static void parent(Draft draft, Mention parent) {
        if (draft.parent != ROOT || draft.namedParent != null) {
            throw new IllegalArgumentException("this entity has a parent already. Give it only one");
        }
        draft.namedParent = parent;
    }

    private Mention mention(String name) {
        refers = true;
        Mention mention = mentions.get(name);
        if (mention == null) {
            // Only a name that is still to come can turn out to be a mistake
            mention = new Mention(
                    name, Entity.of(~mentioned.size()), in.line(), named.containsKey(name) ? "" : in.path());
            mentions.put(name, mention);
            mentioned.add(mention);
        }
        return mention;
    }

    private void components(Draft draft) {
        components.clear();
        merged.clear();
        refers = false;
        in.entries((key, isMerged) -> {
            Kind kind = kinds.computeIfAbsent(key, this::kind).orElse(null);
            if (kind == null) {
                in.parser().skipChildren();
                return;
            }
            EntityComponent component = (EntityComponent) kind.codec.read(in);
            if (component instanceof Parent parent) {
                if (parent.entity() == null || parent.entity().id() >= 0) {
                    throw new IllegalArgumentException("Parent needs the name of an entity of this scene");
                }
                parent(draft, mentioned.get((int) ~parent.entity().id()));
            } else {
                kind.columns.check(component);
                if (component instanceof DespawnOnExit scope) {
                    engine.simulation().timetable().states().check(scope);
                }
                add(component, key, isMerged);
            }
        });
        draft.components = components.toArray(EntityComponent[]::new);
        draft.refers = refers;
    }

    /** Nothing for a component that the author has discarded. */
    private Optional<Kind> kind(String name) {
        Codecs codecs = serialiser.codecs();
        if (codecs.isDiscarded(name)) {
            return Optional.empty();
        }
        Class<?> type = codecs.catalog().type(name, EntityComponent.class);
        return Optional.of(
                new Kind(codecs.record(type), new ColumnSet(world.linker().code(), Layout.of(type), 0)));
    }

    private void add(EntityComponent component, String key, boolean isMerged) {
        int at = 0;
        while (at < components.size() && components.get(at).getClass() != component.getClass()) {
            at++;
        }
        if (at == components.size()) {
            components.add(component);
            merged.set(at, isMerged);
        } else if (!isMerged) {
            if (!merged.get(at)) {
                throw TokenReader.twice(key);
            }
            components.set(at, component);
            merged.clear(at);
        }
    }

    private int find(Mention mention) {
        Integer index = named.get(mention.name);
        if (index == null) {
            throw mistake(
                    mention,
                    "no entity of this scene is named " + NameIndex.quote(mention.name) + "."
                            + Spelling.suggest(mention.name, named.keySet()));
        }
        return index;
    }

    private BadFileException mistake(Mention mention, String problem) {
        return new BadFileException(file + ", line " + mention.line + mention.path, problem);
    }

    /** Gives each name the id that its entity is about to get. The last step that can find a mistake. */
    private void resolve() {
        int[] targets = mentioned.stream().mapToInt(this::find).toArray();
        long[] ids = world.upcomingIds(targets.length == 0 ? 0 : drafts.size());
        UnaryOperator<Entity> actual = entity ->
                entity.id() < 0 && ~entity.id() < targets.length ? Entity.of(ids[targets[(int) ~entity.id()]]) : entity;
        for (Draft draft : drafts) {
            if (draft.namedParent != null) {
                draft.parent = find(draft.namedParent);
            }
            for (int i = 0; draft.refers && i < draft.components.length; i++) {
                try {
                    draft.components[i] = (EntityComponent) serialiser
                            .codecs()
                            .of(draft.components[i].getClass())
                            .remap(draft.components[i], actual);
                } catch (IllegalArgumentException e) {
                    throw new BadFileException(file, String.valueOf(e.getMessage()), e);
                }
            }
        }
        int looped = Ancestry.firstInLoop(
                drafts.stream().mapToInt(draft -> draft.parent).toArray());
        while (looped != ROOT) {
            Mention parent = drafts.get(looped).namedParent;
            if (parent != null) {
                throw mistake(parent, NameIndex.quote(parent.name) + " would be its own ancestor");
            }
            looped = drafts.get(looped).parent;
        }
    }

    public List<Entity> spawn() {
        resolve();
        List<Entity> entities = new ArrayList<>(drafts.size());
        drafts.forEach(draft -> entities.add(world.spawn(draft.components)));
        for (int i = 0; i < drafts.size(); i++) {
            if (drafts.get(i).parent != ROOT) {
                world.setParent(entities.get(i), entities.get(drafts.get(i).parent));
            }
        }
        return Collections.unmodifiableList(entities);
    }
}
