package dev.mainspring.compiler.classfile;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Finds the code of methods, and the members that instructions name. It never initialises a class. */
public final class ClassFiles {
    private final long started = System.currentTimeMillis();
    private final Map<Class<?>, Optional<ClassNode>> files = new ConcurrentHashMap<>();
    private final Map<Executable, Optional<Body>> bodies = new ConcurrentHashMap<>();

    /** Empty if there is no file, if it is newer than ASM, or if it may differ from the class that is running. */
    public Optional<ClassNode> file(Class<?> type) {
        return files.computeIfAbsent(type, this::read);
    }

    private Optional<ClassNode> read(Class<?> type) {
        URL url = type.getResource("/" + Type.getInternalName(type) + ".class");
        if (url == null) {
            return Optional.empty();
        }
        try (InputStream in = url.openStream()) {
            if (url.getProtocol().equals("file") && new File(url.toURI()).lastModified() > started) {
                return Optional.empty();
            }
            ClassNode file = new ClassNode();
            new ClassReader(in).accept(file, ClassReader.SKIP_FRAMES);
            return Optional.of(file);
        } catch (IOException | URISyntaxException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    public Optional<Body> body(Executable method) {
        return bodies.computeIfAbsent(
                method,
                key -> file(key.getDeclaringClass()).flatMap(file -> {
                    String name = key instanceof Method ? key.getName() : "<init>";
                    String descriptor = typeOf(key).toMethodDescriptorString();
                    return file.methods.stream()
                            .filter(node -> node.name.equals(name)
                                    && node.desc.equals(descriptor)
                                    && node.instructions.size() > 0)
                            .findFirst()
                            .map(node -> new Body(key, file, node));
                }));
    }

    /** Whether initialising the class can run any code. */
    public boolean hasInitialiser(Class<?> type) {
        return !isJdk(type)
                && (file(type)
                                .map(file -> file.methods.stream().anyMatch(node -> node.name.equals("<clinit>")))
                                .orElse(true)
                        || supertypes(type).anyMatch(this::hasInitialiser));
    }

    public static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Arrays.stream(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
    }

    /** The class that a name means in the code of another. */
    public static Class<?> load(Class<?> from, String internalName) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, from.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new Unsupported("it names the missing class " + e.getMessage());
        }
    }

    public static MethodType methodType(Class<?> from, String descriptor) {
        try {
            return MethodType.fromMethodDescriptorString(descriptor, from.getClassLoader());
        } catch (TypeNotPresentException e) {
            throw new Unsupported("it names the missing class " + e.typeName());
        }
    }

    public static MethodType typeOf(Executable method) {
        return MethodType.methodType(
                method instanceof Method named ? named.getReturnType() : void.class, method.getParameterTypes());
    }

    /** The method or constructor that a class declares or inherits. */
    public static Executable method(Class<?> owner, String name, MethodType type) {
        Stream<Executable> candidates = name.equals("<init>")
                ? Arrays.stream(owner.getDeclaredConstructors())
                : Stream.<Supplier<Stream<Executable>>>of(
                                () -> Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                                        .flatMap(level -> Arrays.stream(level.getDeclaredMethods())),
                                () -> Arrays.stream(owner.getMethods()),
                                () -> Arrays.stream(Object.class.getMethods()))
                        .flatMap(Supplier::get)
                        .filter(method -> method.getName().equals(name));
        return candidates
                .filter(method -> typeOf(method).equals(type))
                .findFirst()
                .orElseThrow(() -> new Unsupported(
                        "it calls " + owner.getSimpleName() + "." + name + ", which has no fixed signature"));
    }

    /** The field that a class declares or inherits. */
    public static Field field(Class<?> owner, String name) {
        return findField(owner, name)
                .orElseThrow(() -> new Unsupported("the field " + owner.getSimpleName() + "." + name + " is hidden"));
    }

    private static Optional<Field> findField(Class<?> owner, String name) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> field.getName().equals(name))
                .findFirst()
                .or(() -> supertypes(owner)
                        .flatMap(type -> findField(type, name).stream())
                        .findFirst());
    }
}
