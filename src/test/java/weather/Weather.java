package weather;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.engine.Stateful;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Column;
import dev.mainspring.plugin.Columns;
import dev.mainspring.plugin.Pause;
import dev.mainspring.plugin.PlugIn;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import org.jspecify.annotations.Nullable;

/** The plug-in of docs/plugins.md. It lives outside the engine's packages, as any other does. */
@EngineScope
@PlugIn(wakesOn = Sail.class)
public class Weather implements Stateful<Weather.@Nullable Saved> {

    public record Saved(float wind) {}

    private static final Column<float[]> X = Column.of(Transform.class, "x", float[].class);
    private static final Column<float[]> AREA = Column.of(Sail.class, "area", float[].class);

    private final Columns boats;
    private float wind;

    Weather(World world) {
        boats = Columns.of(world, Transform.class, Sail.class);
    }

    public float wind() {
        return wind;
    }

    @System(value = UPDATE, position = PhasePosition.AFTER, beforeIfPresent = "currents")
    void blow(Query<Sail> sails, Rng rng, Tick tick, Pause pause) {
        if (sails.isEmpty() || pause.isPaused()) {
            return;
        }
        wind += rng.nextFloat() - 0.5f;
        for (int i = 0; i < boats.count(); i++) {
            Chunk chunk = boats.get(i);
            float[] x = chunk.write(X);
            float[] area = chunk.read(AREA);
            for (int row = 0; row < chunk.size(); row++) {
                x[row] += wind * area[row] * tick.delta();
            }
            chunk.markChanged(Transform.class, 0, chunk.size());
        }
    }

    @System(RENDER)
    void draw(Canvas canvas) {
        float[] size = {32};
        canvas.layer(5)
                .sprites(Texture.of("arrow.png"), 1, new float[] {wind}, new float[] {0}, size, size, null, null);
    }

    @Override
    public @Nullable Saved save() {
        return wind == 0 ? null : new Saved(wind);
    }

    @Override
    public void restore(@Nullable Saved saved) {
        wind = saved == null ? 0 : saved.wind();
    }
}
