package dev.mainspring.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.env.Environment;

/** A test must neither resume from the application's saved game nor replace it. */
@MainspringTest(value = SliceTest.Counter.class, properties = "mainspring.saves.autosave-interval=100ms")
class SliceAutosaveTest {

    private static final String AUTOSAVE = "mainspring.saves.autosave";

    @TempDir
    static Path folder;

    @BeforeAll
    static void configureTheApplication() {
        System.setProperty(AUTOSAVE, folder.resolve("game.save").toString());
    }

    @AfterAll
    static void reset() {
        System.clearProperty(AUTOSAVE);
    }

    @Test
    void theSliceIgnoresTheApplicationsAutosave(@Autowired EngineTester tester, @Autowired Environment environment) {
        tester.tick(60);
        assertThat(environment.getProperty(AUTOSAVE)).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }
}
