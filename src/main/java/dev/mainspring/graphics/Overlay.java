package dev.mainspring.graphics;

import dev.mainspring.system.SystemContext;
import java.util.Locale;

/** The figures that F3 shows. They are averages, renewed twice a second so that they can be read. */
final class Overlay {

    private static final float INTERVAL_SECONDS = 0.5f;
    private static final TextStyle STYLE = TextStyle.of(13, Color.rgb(0xe8f0e8));
    private static final Color PANEL = Color.BLACK.withAlpha(0.75f);
    private static final int MARGIN = 8;

    private final SystemContext context;
    private final Canvas canvas;
    private final Frame frame;
    private String text = "";
    private float seconds;
    private int frames;
    private long firstTick;

    Overlay(SystemContext context, Canvas canvas, Frame frame) {
        this.context = context;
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
            firstTick = context.time().number();
        }
        Size size = canvas.measure(text, STYLE);
        canvas.screen(frame.scale())
                .roundedRect(MARGIN, MARGIN, size.width() + 2 * MARGIN, size.height() + 2 * MARGIN, 4, PANEL)
                .text(text, 2 * MARGIN, 2 * MARGIN, STYLE);
    }

    private String figures() {
        return String.format(
                Locale.ROOT,
                "%.0f frames/s  %.0f ticks/s  %,d entities",
                frames / seconds,
                Math.max(0, context.time().number() - firstTick) / seconds,
                context.world().count());
    }
}
