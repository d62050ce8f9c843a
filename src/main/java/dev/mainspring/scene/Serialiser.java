package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.Entity;
import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.core.CollectionFactory;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.dataformat.cbor.CBORFactory;

/** Turns plain data into Jackson's tokens and back, by the names of types and fields. Any thread may call it. */
@Internal
public final class Serialiser {
    static final int MAX_DEPTH = 200;

    private final CBORFactory cbor = CBORFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();
    private final Map<Object, Codec> codecs = new ConcurrentHashMap<>();
    final Catalog catalog;

    public Serialiser(Catalog catalog) {
        this.catalog = catalog;
    }

    /** For a caller that will encode during ticks, and can better wait now. */
    public void prepare() {
        catalog.search();
    }

    Codec codec(Class<?> type) {
        Codec known = codecs.get(type);
        return known != null ? known : remember(type, ResolvableType.forClass(type));
    }

    RecordCodec record(Class<?> type) {
        return (RecordCodec) codec(type);
    }

    Codec codec(ResolvableType type) {
        if (!type.hasGenerics() || type.toClass() == Object.class) {
            return codec(type.toClass());
        }
        Codec known = codecs.get(type);
        return known != null ? known : remember(type, type);
    }

    private Codec remember(Object key, ResolvableType type) {
        Codec codec = Scalar.of(type.toClass()).orElseGet(() -> composite(type));
        codecs.put(key, codec);
        return codec;
    }

    private Codec composite(ResolvableType declared) {
        Class<?> type = declared.toClass();
        if (type == Entity.class) {
            return EntityCodec.INSTANCE;
        }
        if (type.isEnum()) {
            return new EnumCodec(type);
        }
        if (type.isRecord()) {
            return new RecordCodec(this, declared);
        }
        if (CollectionFactory.isApproximableCollectionType(type) && type != Collection.class) {
            ResolvableType element = declared.asCollection().getGeneric(0);
            return new CollectionCodec(type, element.toClass(), codec(element));
        }
        if (CollectionFactory.isApproximableMapType(type)) {
            ResolvableType key = declared.asMap().getGeneric(0);
            return new MapCodec(
                    type, key.toClass(), codec(key), codec(declared.asMap().getGeneric(1)));
        }
        return new VariantCodec(this, type);
    }

    /** As CBOR. Throws an {@link IllegalStateException} that names the field if one is not plain data. */
    public byte[] encode(Object value, ResolvableType type) {
        return encode(out -> out.value(codec(type), value));
    }

    byte[] encode(Consumer<Sink> content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator generator = cbor.createGenerator(ObjectWriteContext.empty(), bytes)) {
            content.accept(new Sink(generator, null));
        } catch (StreamConstraintsException e) {
            throw new IllegalStateException(
                    "A value is nested more than " + MAX_DEPTH + " deep. Keep a long chain in a list", e);
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // the type's codec gives that type
    public <T> T decode(byte[] bytes, ResolvableType type, String place) {
        Source in = source(bytes);
        try {
            in.parser().nextToken();
            return (T) codec(type).read(in);
        } catch (RuntimeException e) {
            throw in.explain(place, e);
        } finally {
            in.parser().close();
        }
    }

    Source source(byte[] bytes) {
        return new Source(cbor.createParser(ObjectReadContext.empty(), bytes), null);
    }
}
