package dev.mainspring.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueueMemoryTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 60, 1000})
    void withinAMinuteOfABurstEveryKindOfQueueIsAtMostTwiceWhatItHolds(int frequency) {
        MessageBus bus = new MessageBus(frequency);
        bus.listenTo(type -> true);
        Mailbox<Integer> reader = bus.subscribe("reader", Integer.class);
        reader.allowPeriod(100_000);
        List<MessageQueue<?>> filled = List.of(bus.forNotices("notices", notice -> 0), bus.newQueue());
        List<MessageQueue<?>> all = new ArrayList<>(filled);
        all.addAll(List.of(reader, (MessageQueue<?>) bus.tap(), (MessageQueue<?>) bus.outgoing()));
        for (int i = 0; i < 100_000; i++) {
            Integer message = i;
            bus.send(message);
            filled.forEach(queue -> queue.add(message));
        }
        for (MessageQueue<?> queue : all) {
            while (queue.count() > 1000) {
                var unused = queue.take();
            }
        }

        for (long tick = 1; tick <= 60L * frequency; tick++) {
            bus.beginTick(tick);
        }

        for (MessageQueue<?> queue : all) {
            assertThat(queue.capacity()).isLessThanOrEqualTo(2000);
            List<Object> left = new ArrayList<>();
            queue.forEach(left::add);
            assertThat(left).isEqualTo(IntStream.range(99_000, 100_000).boxed().toList());
        }
    }

    @Test
    void aQueueThatIsFilledAndEmptiedInEveryTickKeepsItsCapacity() {
        MessageBus bus = new MessageBus(1);
        MessageQueue<String> queue = bus.newQueue();
        for (long tick = 1; tick <= 100; tick++) {
            for (int i = 0; i < 1000; i++) {
                queue.add("steady");
            }
            queue.clear();
            bus.beginTick(tick);

            assertThat(queue.capacity()).isEqualTo(1024);
        }
    }
}
