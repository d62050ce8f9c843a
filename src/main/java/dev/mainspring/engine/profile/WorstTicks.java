package dev.mainspring.engine.profile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The worst few ticks of each recent epoch. Each epoch has its own places, so a bad start hides nothing later. */
final class WorstTicks {

    private static final int PER_EPOCH = 3;

    private final int epochs;
    private final TickImage[] images;

    WorstTicks(Tally[] tallies, int epochs) {
        this.epochs = epochs;
        images = new TickImage[epochs * PER_EPOCH];
        Arrays.setAll(images, i -> new TickImage(tallies));
    }

    void offer(TimingProbe from, long nanos) {
        int first = (int) (from.epoch % epochs) * PER_EPOCH;
        TickImage mildest = images[first];
        for (int i = first; i < first + PER_EPOCH; i++) {
            if (images[i].epoch != from.epoch) {
                images[i].take(from, nanos);
                return;
            }
            mildest = images[i].nanos < mildest.nanos ? images[i] : mildest;
        }
        if (nanos > mildest.nanos) {
            mildest.take(from, nanos);
        }
    }

    /** The worst first. */
    List<SlowTick> read(long epoch) {
        return Arrays.stream(images)
                .flatMap(image -> image.read(epoch - epochs + 1).stream())
                .sorted(Comparator.comparingLong(SlowTick::nanos).reversed())
                .toList();
    }
}
