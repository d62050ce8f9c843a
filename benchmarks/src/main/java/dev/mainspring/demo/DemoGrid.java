package dev.mainspring.demo;

import dev.mainspring.math.Vec2;

/** Lets a benchmark use the demo's own neighbour grid, which is private to this package. */
public final class DemoGrid {

    public static final float SIGHT = Grid.SIGHT;

    private final Grid grid = new Grid();

    public void clear() {
        grid.clear();
    }

    public void add(float x, float y, float vx, float vy) {
        grid.add(x, y, vx, vy);
    }

    public Vec2 steeringAt(float x, float y) {
        Grid.Neighbours near = grid.around(x, y);
        return new Vec2(near.dx() + near.vx() + near.awayX(), near.dy() + near.vy() + near.awayY());
    }
}
