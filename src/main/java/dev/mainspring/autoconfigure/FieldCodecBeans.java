package dev.mainspring.autoconfigure;

import dev.mainspring.plugin.FieldCodec;
import dev.mainspring.system.Mistakes;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.PlainKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;

/** Finds the application's {@link FieldCodec} beans, and the classes that they are for. */
record FieldCodecBeans(ConfigurableListableBeanFactory beans) implements Supplier<List<Conversions.Conversion>> {

    @Override
    @SuppressWarnings("unchecked") // a codec is only given values of the types that it declares
    public List<Conversions.Conversion> get() {
        Mistakes mistakes = new Mistakes();
        Map<Class<?>, Conversions.Conversion> found = new LinkedHashMap<>();
        beans.getBeansOfType(FieldCodec.class).forEach((name, bean) -> {
            FieldCodec<Object, Object> codec = bean;
            ResolvableType declared =
                    ResolvableType.forClass(ClassUtils.getUserClass(bean)).as(FieldCodec.class);
            Class<?> type = declared.getGeneric(0).toClass();
            if (type == Object.class || declared.getGeneric(1).toClass() == Object.class) {
                mistakes.add(
                        name,
                        "its class does not say what it converts. Name both types, as in FieldCodec<BitSet, long[]>");
            } else if (PlainKind.of(type) != PlainKind.OTHER) {
                mistakes.add(
                        name,
                        type.getSimpleName() + " is plain data already, so a FieldCodec would not be used. Remove it");
            } else if (found.put(
                            type,
                            new Conversions.Conversion(
                                    type, declared.getGeneric(1).getType(), codec::encode, codec::decode))
                    != null) {
                mistakes.add(name, "another FieldCodec bean is for " + type.getSimpleName() + " too. Remove one");
            }
        });
        mistakes.throwIfAny();
        return List.copyOf(found.values());
    }
}
