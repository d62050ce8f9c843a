package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.PlainKind;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.schema.TextForm;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.dataformat.cbor.CBORFactory;

/** The codec of each declared type, and the binary form of values, which is CBOR. Any thread may call it. */
public final class Codecs {
    public static final int MAX_DEPTH = 200;

    private final CBORFactory cbor = CBORFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();
    private final Map<Object, Codec> known = new ConcurrentHashMap<>();
    private final Catalog catalog;
    private final Discards discards;

    private final Conversions conversions;

    public Codecs(Catalog catalog, Discards discards, Conversions conversions) {
        this.conversions = conversions;
        this.catalog = catalog;
        this.discards = discards;
    }

    /** The same for a room, whose own types come before the application's. */
    public Codecs forRoom(Set<Class<?>> modules, List<Class<?>> further) {
        return new Codecs(new Catalog(catalog.scopes().forRoom(modules, further)), discards, conversions);
    }

    Conversions conversions() {
        return conversions;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Discards discards() {
        return discards;
    }

    /** Whether a file's component is to be left out. An entry that names a component of today has no effect. */
    public boolean isDiscarded(String component) {
        return discards.entriesFor(component).anyMatch(entry -> !catalog.hasComponent(entry))
                && !catalog.hasComponent(component);
    }

    public Codec of(Class<?> type) {
        Codec codec = known.get(type);
        return codec != null ? codec : remember(type, ResolvableType.forClass(type));
    }

    public RecordCodec record(Class<?> type) {
        if (of(type) instanceof RecordCodec codec) {
            return codec;
        }
        throw new IllegalArgumentException(type.getTypeName() + " is not a record in an open package");
    }

    public Codec of(ResolvableType type) {
        if (!isGeneric(type)) {
            return of(type.toClass());
        }
        Codec codec = known.get(type);
        return codec != null ? codec : remember(type, type);
    }

    private static boolean isGeneric(ResolvableType type) {
        return type.isArray()
                ? isGeneric(type.getComponentType())
                : type.hasGenerics() && type.toClass() != Object.class;
    }

    /** For a field, whose declaration may say that its elements are {@code @Nullable}. */
    Codec of(ResolvableType type, AnnotatedType use) {
        Codec container = container(type, use);
        return container != null ? container : of(type);
    }

    private Codec remember(Object key, ResolvableType declared) {
        Class<?> type = declared.toClass();
        Codec codec = switch (PlainKind.of(type)) {
            case BOOLEAN, WHOLE_NUMBER, REAL_NUMBER, TEXT -> Scalar.of(type);
            case TEXT_FORM -> new TextFormCodec(TextForm.of(type).orElseThrow());
            case ENTITY -> EntityCodec.INSTANCE;
            case ENUM -> new EnumCodec(type);
            case RECORD -> new RecordCodec(this, declared);
            case OTHER -> {
                Conversions.Conversion conversion = conversions.find(type);
                yield conversion == null ? new VariantCodec(this, type) : new ConvertedCodec(this, conversion);
            }
            default -> Objects.requireNonNullElse(container(declared, null), new VariantCodec(this, type));
        };
        return Objects.requireNonNullElse(known.putIfAbsent(key, codec), codec);
    }

    /** Null for other types, and for a collection that Spring cannot create. */
    private @Nullable Codec container(ResolvableType declared, @Nullable AnnotatedType use) {
        Class<?> type = declared.toClass();
        PlainKind kind = PlainKind.of(type);
        if (kind == PlainKind.MAP && CollectionFactory.isApproximableMapType(type)) {
            ResolvableType map = declared.asMap();
            return new MapCodec(
                    type,
                    map.getGeneric(0).toClass(),
                    part(map.getGeneric(0), use, 0),
                    part(map.getGeneric(1), use, 1));
        }
        ResolvableType element = switch (kind) {
            case ARRAY -> declared.getComponentType();
            case OPTIONAL, QUEUE -> declared.getGeneric(0);
            case LIST, SET ->
                CollectionFactory.isApproximableCollectionType(type)
                        ? declared.asCollection().getGeneric(0)
                        : null;
            default -> null;
        };
        return element == null ? null : new SequenceCodec(type, element.toClass(), part(element, use, 0));
    }

    private Codec part(ResolvableType type, @Nullable AnnotatedType container, int position) {
        AnnotatedType use = container instanceof AnnotatedArrayType array
                ? array.getAnnotatedGenericComponentType()
                : container instanceof AnnotatedParameterizedType generic
                        ? generic.getAnnotatedActualTypeArguments()[position]
                        : null;
        if (use == null) {
            return of(type);
        }
        boolean isNullable = !type.toClass().isPrimitive() && Term.isNullable(List.of(use.getAnnotations()));
        return isNullable ? new NullableCodec(of(type, use)) : of(type, use);
    }

    /** Throws an {@link IllegalStateException} that names the field if one is not plain data. */
    public byte[] encode(Object value, ResolvableType type) {
        return encode(out -> out.value(of(type), value));
    }

    public byte[] encode(Consumer<TokenWriter> content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator generator = cbor.createGenerator(ObjectWriteContext.empty(), bytes)) {
            content.accept(new TokenWriter(generator, null));
        }
        return bytes.toByteArray();
    }

    /** Asks for the name of each entity in the values, as writing a scene would, and throws what that would. */
    public void findEntities(Stream<?> values, Function<Entity, String> names) {
        try (JsonGenerator generator =
                cbor.createGenerator(ObjectWriteContext.empty(), OutputStream.nullOutputStream())) {
            TokenWriter out = new TokenWriter(generator, names);
            values.forEach(value -> out.value(value.getClass().getSimpleName(), of(value.getClass()), value));
        }
    }

    public TokenReader reader(byte[] bytes) {
        return new TokenReader(cbor.createParser(ObjectReadContext.empty(), bytes), null);
    }
}
