package dev.mainspring.physics.geometry;

/** An upright box that is reused, so that a step allocates nothing. */
public final class Bounds {

    public float minX;
    public float minY;
    public float maxX;
    public float maxY;

    public Bounds set(Bounds other) {
        return set(other.minX, other.minY, other.maxX, other.maxY);
    }

    public Bounds set(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
        return this;
    }

    public Bounds grow(float margin) {
        return set(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    /** Also covers the way to where the box would be after a move. */
    public Bounds stretch(float dx, float dy) {
        return set(minX + Math.min(dx, 0), minY + Math.min(dy, 0), maxX + Math.max(dx, 0), maxY + Math.max(dy, 0));
    }

    /** Whether the boxes come within a margin of each other on both axes. */
    public boolean isNear(Bounds other, float margin) {
        return other.minX - maxX <= margin
                && minX - other.maxX <= margin
                && other.minY - maxY <= margin
                && minY - other.maxY <= margin;
    }

    /** Whether the other box is inside this one, with a margin to spare. */
    public boolean contains(Bounds other, float margin) {
        return other.minX - minX >= margin
                && other.minY - minY >= margin
                && maxX - other.maxX >= margin
                && maxY - other.maxY >= margin;
    }
}
