package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Column;
import dev.mainspring.plugin.Columns;
import dev.mainspring.plugin.Pause;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.world.World;
import org.jspecify.annotations.Nullable;

/** Holds every {@link Animation} still in the pause states, by moving its start along with the time. */
@Internal
public final class AnimationPause implements TickListener {

    private static final Column<float[]> FPS = Column.of(Animation.class, "fps", float[].class);
    private static final Column<double[]> START = Column.of(Animation.class, "start", double[].class);

    /** In seconds: more than any error of rounding, and less than anyone sees. */
    private static final double NUDGE = 1e-7;

    private final World world;
    private final Pause pause;
    private final double frequency;
    private @Nullable Columns animations;

    public AnimationPause(World world, Pause pause, double frequency) {
        this.world = world;
        this.pause = pause;
        this.frequency = frequency;
    }

    @Override
    public boolean hearsRepeatedTicks() {
        return true;
    }

    @Override
    public void afterTick(long number) {
        if (!pause.isPaused()) {
            return;
        }
        if (animations == null) {
            animations = Columns.of(world, Animation.class);
        }
        for (int i = 0; i < animations.count(); i++) {
            hold(animations.get(i), (number - 1) / frequency, number / frequency);
        }
    }

    private static void hold(Chunk chunk, double before, double now) {
        float[] fps = chunk.read(FPS);
        double[] starts = chunk.write(START);
        for (int row = 0; row < chunk.size(); row++) {
            // One that was started in this tick stays at its first cell
            double age = starts[row] == now ? 0 : before - starts[row];
            double start = now - age;
            // On the border between two cells, rounding could make it flicker
            starts[row] =
                    start + NUDGE * Math.signum(Math.floor((now - start) * fps[row]) - Math.floor(age * fps[row]));
        }
        chunk.markChanged(Animation.class, 0, chunk.size());
    }
}
