package dev.mainspring.graphics;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.SystemFigures;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The figures that F3 shows. They are averages, renewed twice a second so that they can be read. */
final class Overlay {

    private static final float INTERVAL_SECONDS = 0.5f;
    private static final TextStyle STYLE = TextStyle.of(13, Color.rgb(0xe8f0e8));
    private static final Color PANEL = Color.BLACK.withAlpha(0.75f);
    private static final int MARGIN = 8;
    private static final int SYSTEMS = 8;

    private final EngineRuntime engine;
    private final Canvas canvas;
    private final Frame frame;
    private String text = "";
    private float seconds;
    private int frames;
    private long firstTick;

    Overlay(EngineRuntime engine, Canvas canvas, Frame frame) {
        this.engine = engine;
        this.canvas = canvas;
        this.frame = frame;
    }

    void draw(boolean visible) {
        if (!visible) {
            text = "";
            return;
        }
        seconds += frame.delta();
        frames++;
        if (text.isEmpty() || seconds >= INTERVAL_SECONDS) {
            text = text.isEmpty() ? "measuring..." : figures();
            seconds = 0;
            frames = 0;
            firstTick = engine.context().time().number();
        }
        Size size = canvas.measure(text, STYLE);
        canvas.screen(frame.scale())
                .roundedRect(MARGIN, MARGIN, size.width() + 2 * MARGIN, size.height() + 2 * MARGIN, 4, PANEL)
                .text(text, 2 * MARGIN, 2 * MARGIN, STYLE);
    }

    private String figures() {
        String rates = String.format(
                Locale.ROOT,
                "frames/s %.0f   ticks/s %.0f   entities %,d",
                frames / seconds,
                Math.max(0, engine.context().time().number() - firstTick) / seconds,
                engine.context().world().count());
        return rates + Profile.of(engine).map(Overlay::costliest).orElse("");
    }

    /** Each system's mean time for a call, and its share of the time that a tick may take. */
    private static String costliest(Profile profile) {
        List<SystemFigures> systems = profile.systems().stream()
                .filter(system -> system.budgetShare() > 0)
                .sorted(Comparator.comparingDouble(SystemFigures::budgetShare).reversed())
                .limit(SYSTEMS)
                .toList();
        int width = systems.stream().mapToInt(system -> system.name().length()).reduce(24, Math::max);
        return systems.stream()
                .map(system -> String.format(
                        Locale.ROOT,
                        "\n%-" + width + "s %7.3f ms %4.0f%%",
                        system.name(),
                        system.meanNanos() / 1e6,
                        system.budgetShare() * 100))
                .collect(Collectors.joining());
    }
}
