package arena;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Browsers, and clients that misbehave, against the built jar. */
@Timeout(120)
class PlayersIT {

    private static Server server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
        server = new Server(folder, "--arena.seats=5", "--mainspring.rooms.max=2");
    }

    @AfterEach
    void noRoomOutlivesItsPlayers() {
        await().until(() -> server.meter("mainspring_rooms") == 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void twoBrowsersPlayEachOtherAndANameStaysText() {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "chromium is not on the PATH");
        String markup = "<img src=x> & \"Zoë\"";
        try (Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
                Browser browser = playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium.orElseThrow()))) {
            Page ada = browser.newPage();
            Page zoe = browser.newPage();
            join(ada, server.url("/?room=duel"), "Ada");
            join(zoe, (String) ada.locator("#invite:visible").evaluate("link => link.href"), markup);
            zoe.waitForFunction("players.size === 2");

            chaseACoin(ada);
            chaseACoin(zoe);

            for (Page page : List.of(ada, zoe)) {
                page.waitForFunction("[...players.values()].every(player => player.points > 0)");
                assertThat(page.locator("#standings")).containsText(markup + ": ");
                assertThat(page.locator("img")).hasCount(0);
            }
            ada.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/arena.png")));

            zoe.close();
            ada.waitForFunction("document.querySelectorAll('#standings li').length === 1");
            await().until(() -> server.get("/scores").body().contains("Zoë"));
            ada.reload();
            assertThat(ada.locator("#best")).containsText(markup + ": ");
        }
    }

    private static void join(Page page, String url, String name) {
        page.navigate(url);
        page.fill("[name=name]", name);
        page.click("button");
    }

    /** With real key presses, until the page's own player has scored. */
    private static void chaseACoin(Page page) {
        String nextKey = """
                () => {
                  if (players.get(you).points > 0) return null;
                  const me = spots.get(you);
                  const [dx, dy] = [...spots].filter(([id]) => !players.has(id))
                      .map(([, coin]) => [coin.x - me.x, coin.y - me.y])
                      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0];
                  return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "ArrowRight" : "a") : (dy > 0 ? "s" : "ArrowUp");
                }""";
        for (Object key = page.evaluate(nextKey); key != null; key = page.evaluate(nextKey)) {
            page.keyboard().press((String) key, new Keyboard.PressOptions().setDelay(70));
        }
    }

    @Test
    void floodingGarblingDeafAndVanishedClientsAreDroppedWhileTheMatchGoesOn() {
        Bot steady = new Bot(server, "steady", "rough");
        Bot flooding = new Bot(server, "flooding", "rough");
        Bot garbling = new Bot(server, "garbling", "rough");
        Bot deaf = new Bot(server, "deaf", "rough");
        Bot vanishing = new Bot(server, "vanishing", "rough");
        await().until(() -> steady.names().size() == 5);
        assertThat(new Bot(server, "sixth", "rough").goodbye.join()).isEqualTo("That room is full");
        flooding.hush();
        garbling.hush();

        deaf.reading = false;
        vanishing.socket.abort();
        garbling.socket.sendText("{\"x\":\"left\"}", true);
        for (int i = 0; i < 5_000 && !flooding.goodbye.isDone(); i++) {
            flooding.socket
                    .sendText("{\"x\":1,\"y\":0,\"seen\":1}", true)
                    .exceptionally(closed -> null)
                    .join();
        }

        assertThat(garbling.goodbye.join()).startsWith("An input is JSON");
        assertThat(flooding.goodbye.join()).isEqualTo("Too many messages");
        await().until(() -> steady.names().equals(List.of("steady")));
        assertThat(steady.goodbye).isNotDone();
        steady.socket.abort();
    }

    @Test
    void aBadNameAndARoomTooManyAreRefusedWithTheReason() {
        assertThat(new Bot(server, "two\nlines", "").goodbye.join()).startsWith("A name has 1 to 24");
        List<Bot> seated = List.of(new Bot(server, "a", "first"), new Bot(server, "b", "second"));
        await().until(() -> server.meter("mainspring_rooms") == 2);

        assertThat(new Bot(server, "c", "third").goodbye.join()).isEqualTo("This server has no free room");
        seated.forEach(bot -> bot.socket.abort());
    }
}
