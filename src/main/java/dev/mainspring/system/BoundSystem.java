package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.message.Mailbox;
import dev.mainspring.message.ReaderMailbox;
import dev.mainspring.world.command.SystemCommands;
import dev.mainspring.world.query.Compilation;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.storage.Watch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A system of one engine, with its parameters bound. {@link Binder} fills it in, and {@link SystemRunner} runs it. */
@Internal
public final class BoundSystem {

    private final SystemMethod method;
    private final SystemId id;
    private final Phase phase;
    private final boolean parallel;
    private volatile boolean enabled = true;
    private @Nullable BooleanSupplier gate;
    private boolean wasInState;
    private List<Argument> bound = List.of();
    private @Nullable SystemCommands issuer;

    final SystemContext context;
    final int index;
    final int every;
    final Access access = new Access();
    final List<SystemLane> lanes = new CopyOnWriteArrayList<>();

    /** Its readers' queues, and then those of its notices of removals. */
    final List<ReaderMailbox<?>> mailboxes = new ArrayList<>();

    final List<Mailbox<?>> notices = new ArrayList<>();
    Runnable[] preparations = {};

    /** What its own loop and its queries run over. */
    final List<Selection> selections = new ArrayList<>();

    /** How many {@link Rng} parameters it has. */
    int rngs;

    /** The schedules that list it. */
    final List<BoundSystem> listedBy = new ArrayList<>();

    /** Null for a schedule, which has entries instead. */
    @Nullable
    CodeChoice choice;

    /** Null unless it is per entity. */
    @Nullable
    Selection selection;

    BoundSystem @Nullable [] entries;

    /** The first lane's arguments. */
    Object[] arguments = {};

    /** Whether a run is its preparations and one call of its code, on the clock thread and with the tick as it is. */
    boolean direct;

    /** Its code, once it is certain that a turn is nothing but a call of that. */
    @Nullable
    SystemCode bare;

    /** Whether the lanes of its next parallel run count what they allocate. */
    boolean weighed;

    /** The value of {@link Time#begun} when its {@code inState} came to hold. 0 while it does not, or if it has none. */
    long stateBegan;

    boolean running;
    double lastRealElapsed;

    /** The tick as a parallel system sees it, since those that overlap may differ in {@code every}. */
    Tick tick;

    BoundSystem(SystemContext context, SystemMethod method, int index) {
        this.context = context;
        this.method = method;
        this.index = index;
        id = new SystemId(method.name(), null);
        phase = method.settings().value();
        parallel = method.settings().parallel() && !method.isSchedule();
        every = Math.max(1, method.settings().every());
        tick = context.time().tick;
    }

    public SystemMethod method() {
        return method;
    }

    public SystemId id() {
        return id;
    }

    public String name() {
        return id.name();
    }

    /** Its place in {@link SystemContext#systems()}. */
    public int index() {
        return index;
    }

    public Phase phase() {
        return phase;
    }

    public boolean isParallel() {
        return parallel;
    }

    public Access access() {
        return access;
    }

    /** What it runs, if it is a schedule. */
    public List<BoundSystem> entries() {
        return entries == null ? List.of() : List.of(entries);
    }

    public List<BoundSystem> listedBy() {
        return Collections.unmodifiableList(listedBy);
    }

    public boolean isEnabled() {
        return enabled;
    }

    /** From any thread. A system that is switched off is skipped, whoever runs it. */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Lets phases and schedules run it only while this holds. */
    public void runOnlyIf(BooleanSupplier condition) {
        gate = condition;
    }

    boolean isDue(long tickNumber) {
        return (every == 1 || tickNumber % every == 0) && isInState();
    }

    private boolean isInState() {
        return gate == null || gate.getAsBoolean();
    }

    /** Whether it is in its state and, if only schedules run it, so is one of those. */
    private boolean canRun() {
        boolean reached = phase != Phase.NONE || listedBy.isEmpty();
        for (int i = 0; !reached && i < listedBy.size(); i++) {
            reached = listedBy.get(i).canRun();
        }
        return reached && isInState();
    }

    /** Until the first states are entered, no system is in its state. */
    public void awaitFirstState() {
        mailboxes.forEach(mailbox -> mailbox.setSuspended(true));
    }

    /**
     * Called whenever a state may have changed.
     *
     * @param forThisTick whether the running tick is the first of the new state, rather than the last of the old
     */
    public void stateChanged(boolean forThisTick) {
        boolean inState = gate != null && isInState();
        if (inState != wasInState) {
            wasInState = inState;
            stateBegan = inState ? context.time().begun - (forThisTick ? 1 : 0) : 0;
        }
        for (int i = 0; i < mailboxes.size(); i++) {
            mailboxes.get(i).setSuspended(!canRun());
        }
    }

    /** Why it cannot run in a frame, if it, or a system that it lists, takes something that changes the world. */
    public Optional<String> whyNotInRender() {
        if (access.changer != null) {
            return Optional.of(
                    "%s takes %s, but RENDER systems read the world and cannot change it. Make the change in an update phase"
                            .formatted(name(), access.changer));
        }
        return entries().stream()
                .flatMap(entry -> entry.whyNotInRender().stream())
                .findFirst();
    }

    /** How many rows its own loop and its queries have visited in all. Another thread sees a recent count. */
    public long rowsVisited() {
        long rows = 0;
        for (int i = 0; i < lanes.size(); i++) {
            List<Rows> loops = lanes.get(i).loops;
            for (int j = 0; j < loops.size(); j++) {
                rows += loops.get(j).visited();
            }
        }
        return rows;
    }

    /** Has the next run of a parallel system count its allocations, on whichever threads they happen. */
    public void weighNextRun() {
        weighed = true;
    }

    /** The bytes that its lanes have allocated since {@link #weighNextRun}. */
    public long takeWeight() {
        weighed = false;
        long bytes = 0;
        for (int i = 0; i < lanes.size(); i++) {
            bytes += lanes.get(i).bytes;
            lanes.get(i).bytes = 0;
        }
        return bytes;
    }

    /** How many of its commands were skipped. */
    public long skippedCommands() {
        return issuer == null ? 0 : issuer.skipped();
    }

    /** How many messages it has lost by not reading them in time. */
    public long lostMessages() {
        return Stream.concat(mailboxes.stream(), notices.stream())
                .mapToLong(Mailbox::lost)
                .sum();
    }

    /** From any thread: what the compiler has made of it so far. */
    public Compilation compilation() {
        return choice == null ? Compilation.refused("it is a schedule") : choice.status();
    }

    /** After a turn that was not timed: sets {@link #bare} if the system qualifies. */
    void simplify() {
        if (choice != null && direct && selection == null && gate == null && preparations.length == 0) {
            bare = choice.settled();
        }
    }

    SystemCode code() {
        return Objects.requireNonNull(choice).current();
    }

    void addPreparation(Runnable action) {
        preparations = Arrays.copyOf(preparations, preparations.length + 1);
        preparations[preparations.length - 1] = action;
    }

    SystemCommands issuer() {
        if (issuer == null) {
            issuer = new SystemCommands(
                    context.world().storage(), context.world().commands(), name());
        }
        return issuer;
    }

    void select(Plan plan) {
        if (plan.signature().perEntity()) {
            selection = new Selection(context.world().storage(), plan);
            selections.add(selection);
        }
        if (selections.stream().anyMatch(Selection::isWatching)) {
            Watch watch = context.world().storage().watch(name());
            addPreparation(watch::begin);
            issuer().writeAs(watch);
            selections.forEach(own -> own.belongTo(watch));
        }
    }

    void bind(List<Argument> values) {
        bound = values;
        arguments = lane(0).arguments;
        direct = !method.isSchedule()
                && every == 1
                && !parallel
                && lane(0).outputs.isEmpty();
    }

    SystemLane lane(int number) {
        while (lanes.size() <= number) {
            lanes.add(new SystemLane(this, bound, selection));
        }
        return lanes.get(number);
    }

    @Override
    public String toString() {
        return name();
    }
}
