package epidemic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.Engine;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import epidemic.Outbreak.Census;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(
        value = {Outbreak.class, Report.class},
        properties = {"epidemic.agents=5000", "epidemic.first-cases=10", "epidemic.output=target/test-results"})
class OutbreakTest {

    @Autowired
    EngineTester engine;

    @Test
    void theFirstCasesInfectOthersAndRecoverAfterAWeek() {
        engine.tick(7);

        List<Census> days = engine.sent(Census.class);
        assertThat(days.get(6).infectious()).isGreaterThan(10);
        assertThat(days.get(6).recovered()).isZero();
        assertThat(days.get(7).recovered()).isEqualTo(10);
    }

    @Test
    void theRunEndsWhenTheDiseaseDiesOutAndWritesEveryDay(@Autowired Engine door) throws IOException {
        engine.tick(365);

        List<Census> days = engine.sent(Census.class);
        Census last = days.get(days.size() - 1);
        assertThat(door.exited()).isCompletedWithValue(0);
        assertThat(last.recovered()).isBetween(4000, 4999);
        assertThat(Files.readAllLines(Path.of("target/test-results/epidemic.csv")))
                .hasSize(days.size() + 1)
                .startsWith("day,susceptible,infectious,recovered", "0,4990,10,0")
                .endsWith(last.day() + "," + last.susceptible() + ",0," + last.recovered());
        assertThat(Path.of("target/test-results/epidemic.svg")).content().contains("<polyline", "infectious");
    }
}
