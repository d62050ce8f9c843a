package epidemic;

import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * @param agents Number of people.
 * @param firstCases Number of them who are infectious on day 0.
 * @param transmission Chance that one infectious person infects another who shares a cell for a day.
 * @param infectiousDays How long a case lasts.
 * @param days The longest run. It ends sooner if the disease dies out.
 * @param output Folder for the table and the plot.
 */
@ConfigurationProperties("epidemic")
record Settings(
        @DefaultValue("1000000") int agents,
        @DefaultValue("50") int firstCases,
        @DefaultValue("0.04") double transmission,
        @DefaultValue("7") int infectiousDays,
        @DefaultValue("365") int days,
        @DefaultValue("results") Path output) {

    Settings {
        Assert.isTrue(agents >= 1, "epidemic.agents must be 1 or more");
        Assert.isTrue(firstCases >= 0 && firstCases <= agents, "epidemic.first-cases must be from 0 to the agents");
        Assert.isTrue(transmission >= 0 && transmission <= 1, "epidemic.transmission must be from 0 to 1");
        Assert.isTrue(infectiousDays >= 1, "epidemic.infectious-days must be 1 or more");
        Assert.isTrue(days >= 1, "epidemic.days must be 1 or more");
    }
}
