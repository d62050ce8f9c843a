package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.VarargsKind;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.plain.Words;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import dev.mainspring.world.command.CommandBuffer;
import dev.mainspring.world.command.CommandWriter;
import dev.mainspring.world.command.SystemCommands;
import dev.mainspring.world.command.Verb;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.Bundle;
import dev.mainspring.world.storage.ChangeClock;
import dev.mainspring.world.storage.Edits;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Placement;
import dev.mainspring.world.storage.Storage;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Compiles the verbs of {@link Commands} and {@link World}, so that fields go straight into a command or into columns. */
final class Verbs {
    /** Components, taken apart. */
    private record Split(Bundle bundle, List<List<Reg>> cells) {}

    private final WorldModel world;
    private final Pass pass;
    final CommandCursor cursor;

    Verbs(WorldModel world) {
        this.world = world;
        pass = world.pass;
        cursor = new CommandCursor(pass);
    }

    /** The class that a literal names, if it is a component. */
    static @Nullable Class<?> componentLiteral(Value value) {
        return value instanceof Reg reg && reg.meaning instanceof Class<?> type && isComponent(type) ? type : null;
    }

    private static boolean isComponent(Class<?> type) {
        return type.isRecord() && EntityComponent.class.isAssignableFrom(type);
    }

    /** The types of a call's components; null unless each is certain and can be taken apart. */
    private @Nullable Bundle bundleOf(Value varargs) {
        List<Value> components = VarargsKind.elements(varargs);
        if (components == null) {
            return null;
        }
        Bundle bundle = world.plain.bundles().empty;
        for (Value component : components) {
            Class<?> type = component instanceof Virtual record ? record.kind.type() : ((Reg) component).known;
            if (!isComponent(type) || type == Parent.class || !world.columns.canSplit(Layout.of(type), component)) {
                return null;
            }
            bundle = bundle.with(type);
        }
        return bundle;
    }

    private Split split(Bundle bundle, Value varargs, Runnable plainly) {
        List<Value> components = ((Virtual) varargs).parts;
        return new Split(
                bundle,
                IntStream.range(0, components.size())
                        .mapToObj(i -> world.columns.split(bundle.layouts.get(i), components.get(i), plainly))
                        .toList());
    }

    /** The bundle of the verb; null if it cannot be compiled. */
    private @Nullable Bundle bundleOf(Call call) {
        List<Value> arguments = call.arguments();
        Bundle empty = world.plain.bundles().empty;
        if (arguments.size() < 2) {
            return null;
        }
        if (call.name().equals("spawn")) {
            Bundle bundle = bundleOf(arguments.get(1));
            return bundle != null && bundle.canSpawn() ? bundle : null;
        }
        if (!world.columns.isEntity(arguments.get(1))) {
            return null;
        }
        if (call.name().equals("remove") || call.name().equals("has")) {
            Class<?> type = componentLiteral(arguments.get(2));
            return type == null || type == Parent.class ? null : empty.with(type);
        }
        return switch (call.name()) {
            case "insert" -> bundleOf(arguments.get(2));
            case "setParent" -> world.columns.isEntity(arguments.get(2)) ? empty : null;
            case "despawn", "removeParent", "isDespawning", "isAlive" -> empty;
            default -> null;
        };
    }

    @Nullable
    Value ofCommands(Reg writer, Call call) {
        Bundle bundle = bundleOf(call);
        if (bundle == null || call.name().equals("setParent")) {
            cursor.forget();
        }
        if (bundle == null) {
            return null;
        }
        List<Value> arguments = call.arguments();
        Runnable plainly = () -> pass.calls.opaque(call);
        if (call.name().equals("spawn")) {
            Split split = split(bundle, arguments.get(1), plainly);
            return world.columns.entity(append(
                    writer, Verb.SPAWN, () -> pass.linkage.call(writer.verified, "reserve", false, writer), split));
        }
        Reg id = world.columns.id(arguments.get(1), plainly);
        Split nothing = new Split(bundle, List.of());
        switch (call.name()) {
            case "setParent" ->
                pass.linkage.call(
                        CommandWriter.class, "link", false, writer, id, world.columns.id(arguments.get(2), plainly));
            case "isDespawning" -> {
                return pass.linkage.call(SystemCommands.Serial.class, "despawns", false, writer, id);
            }
            case "insert" -> append(writer, Verb.INSERT, () -> id, split(bundle, arguments.get(2), plainly));
            case "remove" -> append(writer, Verb.REMOVE, () -> id, nothing);
            case "despawn" -> append(writer, Verb.DESPAWN, () -> id, nothing);
            default -> append(writer, Verb.REMOVE_PARENT, () -> id, nothing);
        }
        return Value.NONE;
    }

    private Reg constant(int value) {
        return pass.graph.constant(value);
    }

    /** Adds a command, and returns the id of its entity. */
    private Reg append(Reg writer, Verb verb, Supplier<Reg> entity, Split split) {
        Reg at = cursor.append(writer, verb, split.bundle);
        Reg id = entity.get();
        pass.graph.effect(Type.VOID_TYPE, Opcodes.LASTORE, cursor.words, at, id);
        int offset = 0;
        for (Reg cell : split.cells.stream().flatMap(List::stream).toList()) {
            Reg index = pass.graph.pure(Type.INT_TYPE, Opcodes.IADD, at, constant(++offset));
            if (cell.type.equals(Reg.OBJECT)) {
                Reg references = pass.linkage.get(
                        CommandBuffer.class, "references", pass.linkage.get(CommandWriter.class, "buffer", writer));
                pass.graph.effect(Type.VOID_TYPE, Opcodes.AASTORE, references, index, cell);
            } else {
                Reg word = pass.graph.add(
                        Type.LONG_TYPE, true, code -> Words.pack(new InstructionAdapter(code), cell.type), cell);
                pass.graph.effect(Type.VOID_TYPE, Opcodes.LASTORE, cursor.words, index, word);
            }
        }
        return id;
    }

    @Nullable
    Value ofWorld(Call call) {
        Bundle bundle = call.name().endsWith("Parent") ? null : bundleOf(call);
        if (bundle == null) {
            return null;
        }
        List<Value> arguments = call.arguments();
        Runnable plainly = () -> pass.calls.opaque(call);
        Reg edits = pass.linkage.get(Storage.class, "edits", world.storage);
        if (call.name().equals("spawn")) {
            Split split = split(bundle, arguments.get(1), plainly);
            Reg placement = placement(bundle);
            Reg id = change("spawn", edits, placement);
            write(placement, split);
            return world.columns.entity(id);
        }
        Reg id = world.columns.id(arguments.get(1), plainly);
        switch (call.name()) {
            case "isAlive" -> {
                return pass.linkage.call(Storage.class, "isAlive", true, world.storage, id);
            }
            case "has" -> {
                return pass.linkage.call(Storage.class, "has", false, world.storage, id, (Reg) arguments.get(2));
            }
            case "insert" -> {
                Split split = split(bundle, arguments.get(2), plainly);
                Reg placement = placement(bundle);
                pass.failIf(
                        Opcodes.IFEQ,
                        plainly,
                        change(
                                "insert",
                                edits,
                                id,
                                placement,
                                pass.linkage.get(
                                        ChangeClock.class,
                                        "writer",
                                        pass.linkage.get(Guard.class, "clock", world.guard()))));
                write(placement, split);
            }
            case "remove" -> pass.failIf(Opcodes.IFEQ, plainly, change("remove", edits, id, (Reg) arguments.get(2)));
            default -> pass.failIf(Opcodes.IFEQ, plainly, change("despawn", edits, id));
        }
        return Value.NONE;
    }

    private Reg change(String method, Reg... arguments) {
        pass.calls.mayDoAnything();
        return pass.linkage.call(Edits.class, method, false, arguments);
    }

    /** Finds the placements that loops will need. */
    void preload() {
        pass.hints.all(Bundle.class).forEach(this::placement);
    }

    private Reg placement(Bundle bundle) {
        Facts.Key key = new Facts.Key(Facts.LASTING, bundle, null);
        if (pass.facts.get(key) instanceof Reg known) {
            return known;
        }
        pass.hints.learn(bundle);
        Reg placement = pass.linkage.call(
                Archetypes.class,
                "placement",
                true,
                pass.linkage.get(Storage.class, "archetypes", world.storage),
                constant(bundle.id));
        pass.facts.put(key, placement);
        return placement;
    }

    private void write(Reg placement, Split split) {
        Reg row = pass.linkage.get(Placement.class, "row", placement);
        for (int i = 0; i < split.cells.size(); i++) {
            Reg component = constant(i);
            List<Reg> arrays = IntStream.range(0, split.cells.get(i).size())
                    .mapToObj(column ->
                            pass.linkage.call(Placement.class, "column", true, placement, component, constant(column)))
                    .toList();
            world.columns.write(split.bundle.layouts.get(i), arrays, row, split.cells.get(i));
        }
    }
}
