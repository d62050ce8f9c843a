package dev.mainspring.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.beans.BeanUtils;

/** Systems as people write them, each beside the same work by hand over arrays. The cost of a whole tick is included. */
@State(Scope.Thread)
public class Ordinary {
    @Param({
        "Vector",
        "Branches",
        "Sum",
        "Machine",
        "Wide",
        "Pulse",
        "Get",
        "Find",
        "For",
        "Nested",
        "Single",
        "ForEach",
        "IfChanged"
    })
    String shape;

    @Param({"10000", "1000000"})
    int per;

    private Workload workload;
    private App app;

    @Setup
    public void start() throws ClassNotFoundException {
        String holder = (List.of("Get", "Find", "For", "Nested", "Single", "ForEach")
                                .contains(shape)
                        ? QueryWorkloads.class
                        : RowWorkloads.class)
                .getName();
        workload = BeanUtils.instantiateClass(Class.forName(holder + "$" + shape), Workload.class);
        app = App.of(workload);
        workload.populate(app.world(), per);
        for (int tick = 0; tick < 3; tick++) {
            mainspring();
            arrays();
        }
        App.check(workload.agrees(app.world()), shape);
    }

    @TearDown
    public void stop() {
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }

    @Benchmark
    public void arrays() {
        workload.byHand();
    }
}
