package dev.mainspring.physics.dynamics;

/** What a {@link Body} has in addition if it is a character. The public fields copy the {@code Mover} component. */
public final class MoverState {

    public boolean walking, dropping;
    public float maxSlope, stepHeight, pushForce;

    public long floorEntity;
    public float floorNormalX, floorNormalY, wallNormalX, wallNormalY;
    public boolean onCeiling, crushed;

    /** The id of the body that it stands on, or 0, and the point in the world at which it does. These are saved. */
    long floorBody;

    float floorX, floorY;

    /** Whether it has had its turn in this step. */
    boolean moved;
}
