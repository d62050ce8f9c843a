package dev.mainspring.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the source of a module whose systems mix, at random, everything that the compiler takes apart. */
final class RandomSystems {
    private static final String PRELUDE = """
            package generated;

            import dev.mainspring.annotation.Phase;
            import dev.mainspring.annotation.System;
            import dev.mainspring.compiler.*;
            import dev.mainspring.system.*;
            import dev.mainspring.world.*;
            import java.util.*;
            import org.jspecify.annotations.Nullable;

            public class Game {
                enum Mood { CALM, ANGRY, GONE }
                record Vec(float x, float y) {
                    static final Vec ZERO = new Vec(0, 0);
                    Vec(float both) { this(both, both); }
                    Vec plus(Vec other) { return new Vec(x + other.x, y + other.y); }
                    Vec times(float k) { return k == 1 ? this : new Vec(x * k, y * k); }
                    float dot(Vec other) { return x * other.x + y * other.y; }
                }
                record Place(Vec at, double far) implements EntityComponent {}
                record Life(int points, long age) implements EntityComponent {
                    Life { if (points == 13) throw new IllegalArgumentException("unlucky at " + age); }
                }
                record Fuel(int left, byte grade) implements EntityComponent {
                    Fuel { left = left == 77 ? 78 : left == 78 ? 79 : Math.max(0, Math.min(100, left)); }
                }
                record Brain(Mood mood, String name, Entity target, @Nullable Vec goal, boolean awake) implements EntityComponent {}
                record Bag(List<Integer> items) implements EntityComponent {
                    Bag { items = List.copyOf(items); }
                }
                record Mark() implements EntityComponent {}
                record Other(Entity entity, Mut<Life> life, Place place, @Nullable Fuel fuel) {}
                record Fresh(Entity entity, @Changed Life life) {}
                sealed interface Shape permits Dot, Line {}
                record Dot(Vec at) implements Shape {}
                record Line(Vec from, Vec to) implements Shape {}

                private final Diary diary;
                private Vec held = Vec.ZERO;
                private Mut<Life> keptLife;
                private final int[] numbers = {3, 1, 4};
                private int count;

                public Game(Diary diary) { this.diary = diary; }

                private static Vec limit(Vec v, float most) {
                    float size = (float) Math.sqrt(v.dot(v));
                    return size > most ? v.times(most / size) : v;
                }
                private Vec risky(Vec v, int n) {
                    try {
                        if (n % 5 == 0) throw new IllegalStateException("risk " + v.x());
                        return v.plus(held);
                    } finally { count++; }
                }
                private static Other weakest(Query<Other> others, int below) {
                    for (Other other : others) { if (other.life().get().points() < below) return other; }
                    return null;
                }
                private static int depth(Vec v, int n) { return n <= 0 ? (int) v.x() : 1 + depth(v.times(0.5f), n - 1); }

                @System(Phase.STARTUP)
                void begin(World world, Rng rng) {
                    Entity last = Entity.NONE;
                    for (int i = 0; i < 14; i++) {
                        Entity made = world.spawn(new Place(new Vec(i, -i), i), new Life(20 + i, i),
                                new Brain(Mood.values()[i % 3], "n" + i, i % 4 == 0 ? null : last, i % 3 == 0 ? null : new Vec(i), i % 2 == 0));
                        if (i % 2 == 0) world.insert(made, new Fuel(i * 9, (byte) i));
                        if (i % 5 == 0) world.insert(made, new Bag(List.of(i)));
                        if (i == 3) world.insert(made, new Mark());
                        last = made;
                    }
                }
                @System
                void helper(Commands commands, Query<Mut<Life>> lives, Query<Mark> marks) {
                    lives.forEach(life -> life.set(new Life(life.get().points() | 16, life.get().age() + 1)));
                    if (lives.count() < 25 && ++count % 7 == 0) commands.spawn(new Life(30, count), new Place(Vec.ZERO, 0));
                }
            """;

    // $rule expands a rule, @type reads a variable, =type names one that may be assigned, and a lone @ makes a name
    // unique.
    private static final Map<String, List<String>> RULES = Map.ofEntries(
            rule(
                    "int",
                    "$small",
                    "$small",
                    "@int",
                    "@int",
                    "($int + $int)",
                    "($int * 3 ^ $int)",
                    "($int / $int)",
                    "(int) $float",
                    "numbers[$int & 3]",
                    "$life.points()",
                    "($bool ? $int : $int)",
                    "rng.nextInt(40)",
                    "$mood.ordinal()",
                    "others.count()",
                    "depth($vec, 2)",
                    "(int) ($life.age() >> 1)",
                    "new Fuel($int, (byte) (int) $int).left()",
                    "others.find($entity).map(o@ -> o@.life().get().points()).orElse($small)",
                    "switch ($mood) { case CALM -> $int; case ANGRY -> $int; default -> 77; }"),
            rule(
                    "float",
                    "$small.5f",
                    "@float",
                    "@float",
                    "($float * $float)",
                    "($float - $float)",
                    "$vec.x()",
                    "$vec.dot($vec)",
                    "tick.delta()",
                    "(float) $int",
                    "Math.abs($float)",
                    "(float) $place.far()"),
            rule(
                    "bool",
                    "($int < $int)",
                    "($int % 2 == 0)",
                    "($float > $float)",
                    "($vec == $vec)",
                    "(@vec == null)",
                    "$vec.equals($vec)",
                    "($mood == Mood.ANGRY)",
                    "($bool && $bool)",
                    "($bool || $bool)",
                    "others.contains($entity)",
                    "(@shape instanceof Dot)",
                    "Objects.equals($entity, $entity)",
                    "$life.equals($life)",
                    "commands.isDespawning($entity)",
                    "world.has($entity, Fuel.class)",
                    "world.isAlive($entity)",
                    "(tick.number() % 3 == 0)",
                    "others.find($entity).isPresent()"),
            rule(
                    "vec",
                    "@vec",
                    "@vec",
                    "@vec",
                    "new Vec($float, $float)",
                    "new Vec($float)",
                    "$vec.plus($vec)",
                    "$vec.times($float)",
                    "Vec.ZERO",
                    "held",
                    "($bool ? $vec : $vec)",
                    "limit($vec, 5)",
                    "risky($vec, $int)",
                    "$place.at()",
                    "$place.at()",
                    "$brain.goal()"),
            rule("mood", "Mood.CALM", "Mood.ANGRY", "@mood", "$brain.mood()", "Mood.values()[$int & 1]"),
            rule("entity", "@entity", "@entity", "@entity", "$brain.target()", "Entity.of(4294967296L + ($int & 15))"),
            rule(
                    "life",
                    "@mutLife.get()",
                    "@mutLife.get()",
                    "new Life($int, $int)",
                    "others.get($entity).life().get()",
                    "world.get($entity, Life.class)"),
            rule("place", "@place", "@place", "new Place($vec, $float)", "@other.place()", "marked.single()"),
            rule(
                    "brain",
                    "@brain",
                    "@brain",
                    "new Brain($mood, \"b\", $entity, $vec, $bool)",
                    "world.find($entity, Brain.class).orElseThrow()"),
            rule("shape", "new Dot($vec)", "new Line($vec, $vec)", "@shape"),
            rule(
                    "step",
                    "=int = $int;",
                    "=float = $float;",
                    "=vec = $vec;",
                    "=vec = $vec;",
                    "=vec = $bool ? null : $vec;",
                    "=mood = $mood;",
                    "=entity = $entity;",
                    "=shape = $shape;",
                    "=int += $int;",
                    "held = $vec;",
                    "diary.see($vec);",
                    "diary.see(@vec);",
                    "diary.see($entity);",
                    "diary.see($shape);",
                    "diary.note($int + \" \" + $float + $bool);",
                    "diary.note(\"\" + $brain);",
                    "numbers[$int & 1] = $int;",
                    "@mutLife.set($life);",
                    "@mutLife.set(new Life($int, @mutLife.get().age()));",
                    "diary.note(@mutLife.setIfChanged($life));",
                    "@mutBrain.set($brain);",
                    "@mutPlace.set($place);",
                    "keptLife = @mutLife;",
                    "diary.note(keptLife.get());",
                    "commands.insert($entity, new Fuel($int, (byte) 1));",
                    "commands.insert($entity, $life, $place);",
                    "commands.insert($entity, $brain);",
                    "commands.remove($entity, Fuel.class);",
                    "if (others.count() > 12 && $bool) commands.despawn($entity);",
                    "if (others.count() < 18 && count++ % 9 == 0) diary.note(commands.spawn($life, $place, $brain));",
                    "commands.setParent($entity, $entity);",
                    "commands.removeParent($entity);",
                    "commands.insert($entity, new Bag(List.of($int)));",
                    "world.insert($entity, $life);",
                    "world.insert($entity, new Fuel($int, (byte) 2), $place);",
                    "world.remove($entity, Fuel.class);",
                    "if (others.count() < 18) diary.note(world.spawn($life, $place));",
                    "if (others.count() > 14) world.despawn($entity);",
                    "self.run(\"helper\"); diary.note(world.count());",
                    "diary.note(bags.find($entity).map(Bag::items).orElse(null));",
                    "if ($bool) { $block }",
                    "if ($bool) { $block } else { $block }",
                    "if ($bool) { $block } else { $block }",
                    "for (int i@ = 0; i@ < 3; i@++) { $block if ($bool) continue; $block }",
                    "{ int i@ = 0; do { $block if ($bool) break; } while (++i@ < 2); }",
                    "switch ($int & 3) { case 0: $block case 1: $block break; default: $block }",
                    "try { $block } catch (RuntimeException e@) { diary.caught(e@); $block }",
                    "try { $block } catch (IllegalStateException | NullPointerException e@) { diary.caught(e@); } finally { diary.see(@vec); }",
                    "if (@shape instanceof Line l@) { =vec = l@.to(); }",
                    "for (Other o@ : others) { $row $block }",
                    "for (Other o@ : others) { $row $block if ($bool) break; }",
                    "for (Other o@ : world.query(Other.class)) { $row if ($bool) continue; $block }",
                    "for (Fresh f@ : fresh) { diary.note(f@); $block }",
                    "{ Other b@ = null; for (Other o@ : others) { if ($bool) { b@ = o@; if ($bool) break; } } if (b@ != null) diary.note(b@.life().get()); }",
                    "{ Other o@ = weakest(others, $int); if (o@ != null) { $row $block } }",
                    "{ Iterator<Other> it@ = others.iterator(); if (it@.hasNext()) diary.note(it@.next().place()); }",
                    "others.forEach(o@ -> { $lambda $row $block });",
                    "others.find($entity).ifPresent(o@ -> { $lambda $row $block });",
                    "{ Vec c@ = $vec; Runnable r@ = () -> diary.see(c@); if ($bool) diary.later(r@); else r@.run(); }"));

    private static final String SHARED =
            "Tick tick, Rng rng, Commands commands, World world, Mod<Game> self, Query<Other> others,"
                    + " Query<Fresh> fresh, Query<Bag> bags, @With(Mark.class) Query<Place> marked";

    private static final Pattern TOKEN = Pattern.compile("[$@=][a-z][A-Za-z]*|@");

    private final Random random;
    private Map<String, List<String>> readable = new HashMap<>();
    private Map<String, List<String>> writable = new HashMap<>();
    private int names;

    private RandomSystems(long seed) {
        random = new Random(seed);
    }

    private static Map.Entry<String, List<String>> rule(String name, String... templates) {
        return Map.entry(name, List.of(templates));
    }

    /** The class {@code generated.Game}, with systems called s0, s1 and so on. */
    static String source(long seed, int systems) {
        RandomSystems generator = new RandomSystems(seed);
        return IntStream.range(0, systems).mapToObj(generator::system).collect(Collectors.joining("", PRELUDE, "}\n"));
    }

    private String system(int number) {
        boolean perEntity = random.nextBoolean();
        readable = new HashMap<>();
        writable = new HashMap<>();
        declare("mutLife", perEntity ? "life" : "others.get(Entity.of(4294967297L)).life()");
        declare("entity", perEntity ? "me" : "Entity.of(4294967298L)");
        declare("place", perEntity ? "place.get()" : "new Place(held, 1)");
        declare("brain", perEntity ? "brain.get()" : "new Brain(Mood.GONE, null, Entity.of(4294967299L), held, true)");
        declare("other", "others.get(Entity.of(4294967297L))");
        if (perEntity) {
            declare("mutBrain", "brain");
            declare("mutPlace", "place");
        }
        StringBuilder body = new StringBuilder(locals());
        for (int i = 2 + random.nextInt(4); i > 0; i--) {
            String step = expand("step", 4);
            body.append(
                            random.nextInt(3) == 0
                                    ? step
                                    : "try { " + step + " } catch (RuntimeException e) { diary.caught(e); }")
                    .append('\n');
        }
        writable.forEach((type, variables) -> variables.stream()
                .filter(name -> random.nextInt(3) == 0)
                .forEach(name -> body.append("diary.")
                        .append(type.equals("vec") && random.nextBoolean() ? "see(" : "note(\"\" + ")
                        .append(name)
                        .append(");\n")));
        return "@System(Phase.UPDATE)\nvoid s%d(%s%s) { try {\n%s} catch (RuntimeException last) { diary.caught(last); } }\n"
                .formatted(
                        number,
                        perEntity ? "Entity me, Mut<Life> life, Mut<Place> place, Mut<Brain> brain, " : "",
                        SHARED,
                        body);
    }

    private String locals() {
        return local("int", "int", "2")
                + local("float", "float", "1")
                + local("vec", "Vec", "new Vec(1, count)")
                + local("vec", "Vec", "held")
                + local("mood", "Mood", "Mood.CALM")
                + local("entity", "Entity", pick(readable.get("entity")))
                + local("shape", "Shape", "new Dot(Vec.ZERO)");
    }

    private String local(String type, String declared, String value) {
        String name = "v" + names++;
        declare(type, name);
        writable.computeIfAbsent(type, key -> new ArrayList<>()).add(name);
        return declared + " " + name + " = " + value + ";\n";
    }

    private void declare(String type, String expression) {
        readable.merge(
                type,
                List.of(expression),
                (known, more) -> Stream.concat(known.stream(), more.stream()).toList());
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String expand(String rule, int depth) {
        String template;
        do {
            template = pick(RULES.get(rule));
        } while (!fits(template, depth, rule));
        Map<String, List<String>> outerReadable = new HashMap<>(readable);
        Map<String, List<String>> outerWritable = writable;
        String unique = String.valueOf(names++);
        String text = TOKEN.matcher(template)
                .replaceAll(token -> Matcher.quoteReplacement(replace(token.group(), unique, depth)));
        readable = outerReadable;
        writable = outerWritable;
        return text;
    }

    private boolean fits(String template, int depth, String rule) {
        boolean recurses = template.replace("$small", "").contains("$");
        boolean needsMissing = TOKEN.matcher(template)
                .results()
                .map(MatchResult::group)
                .anyMatch(token ->
                        token.startsWith("@") && token.length() > 1 && !readable.containsKey(token.substring(1)));
        return !needsMissing
                && (rule.equals("step") ? depth > 2 || !template.contains("$block") : depth > 0 || !recurses);
    }

    private String replace(String token, String unique, int depth) {
        String name = token.substring(1);
        if (token.charAt(0) != '$') {
            return name.isEmpty() ? unique : pick((token.charAt(0) == '@' ? readable : writable).get(name));
        }
        return switch (name) {
            case "small" -> String.valueOf(random.nextInt(15));
            case "block" ->
                IntStream.rangeClosed(0, random.nextInt(2))
                                .mapToObj(i -> "\n" + expand("step", depth - 1))
                                .collect(Collectors.joining())
                        + "\n";
            case "row" -> {
                declare("other", "o" + unique);
                declare("mutLife", "o" + unique + ".life()");
                declare("entity", "o" + unique + ".entity()");
                declare("place", "o" + unique + ".place()");
                yield "";
            }
            case "lambda" -> {
                // A lambda cannot use the variables that change, so it gets its own.
                writable.forEach((type, variables) -> readable.put(
                        type,
                        readable.get(type).stream()
                                .filter(known -> !variables.contains(known))
                                .toList()));
                writable = new HashMap<>();
                yield locals();
            }
            default -> expand(name, Math.min(depth - 1, random.nextInt(3)));
        };
    }
}
