package dev.mainspring.world.storage;

import org.jspecify.annotations.Nullable;

/** Who may touch a world, and how, at this moment. */
public final class Guard {

    private static final int READ_ONLY = 1 << 30;

    /** Not volatile, which would keep the JIT from hoisting anything out of a loop of calls. The clock orders changes. */
    private @Nullable Thread owner;

    /** The number of open row loops, plus {@link #READ_ONLY} in a frame. */
    private int blocks;

    /** Goes up with each structural change, and when a system leaves a {@link Mut} or an iterator behind. */
    public long version;

    public final ChangeClock clock = new ChangeClock();

    /** How many {@code for} loops compiled systems are inside. They bring it up to date before they call other code. */
    public int forLoops;

    /** Iterators that the running systems have not exhausted. A loop that was left early still counts. */
    public int iterators;

    /** Whether {@link CommandQueue#settle} has anything to do. */
    public boolean unsettled;

    /** Ended by every access but a few that need no rows. */
    public final BatchedMove batch;

    Guard(BatchedMove batch) {
        this.batch = batch;
    }

    /** Gives the world to one thread or, with null, to whoever asks. */
    public void own(@Nullable Thread thread) {
        owner = thread;
    }

    public @Nullable Thread owner() {
        return owner;
    }

    public boolean isOwner() {
        return Thread.currentThread() == owner;
    }

    public void setReadOnly(boolean readOnly) {
        batch.finish();
        blocks = readOnly ? blocks | READ_ONLY : blocks & ~READ_ONLY;
    }

    public boolean isReadOnly() {
        return blocks >= READ_ONLY;
    }

    /** Throws unless this thread may read the world. */
    public void read() {
        requireOwner();
        batch.finish();
    }

    public void requireOwner() {
        Thread holder = owner;
        if (holder != Thread.currentThread() && holder != null) {
            throw foreign(holder);
        }
    }

    /** Throws unless this thread may write components. */
    public void write() {
        read();
        if (isReadOnly()) {
            throw new IllegalStateException("RENDER systems read the world and cannot change it, since the simulation"
                    + " must not depend on the frame rate. Make the change in an update phase");
        }
    }

    /** Throws unless this thread may queue a command, which it is about to do. */
    public void defer() {
        if (isReadOnly() || owner != Thread.currentThread()) {
            write();
        }
        unsettled = true;
    }

    /** Throws unless this thread may add or remove entities and components, which it is about to do. */
    public void restructure() {
        if (blocks != 0 || owner != Thread.currentThread()) {
            write();
            if (blocks != 0) {
                throw new IllegalStateException("World cannot add or remove entities or components inside a row loop."
                        + " Take a Commands parameter instead: its changes apply when the loop has ended");
            }
        }
        batch.finish();
        version++;
        unsettled = true;
    }

    public void openLoop() {
        batch.finish();
        blocks++;
    }

    public void closeLoop() {
        blocks--;
    }

    public boolean isLocked() {
        return blocks != 0 || forLoops > 0;
    }

    private static IllegalStateException foreign(Thread holder) {
        return new IllegalStateException(
                "The thread '%s' touched the World, which belongs to '%s'. From other threads use Engine.submit(world -> ...)"
                        .formatted(Thread.currentThread().getName(), holder.getName()));
    }
}
