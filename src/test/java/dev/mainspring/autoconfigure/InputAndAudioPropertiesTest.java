package dev.mainspring.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.audio.Audio;
import dev.mainspring.input.Input;
import dev.mainspring.input.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class InputAndAudioPropertiesTest {

    private final ApplicationContextRunner runner = new ApplicationContextRunner()
            .withPropertyValues("mainspring.clock.mode=manual")
            .withConfiguration(AutoConfigurations.of(
                    MainspringAutoConfiguration.class, InputAutoConfiguration.class, AudioAutoConfiguration.class));

    @Test
    void keysMayBeListedAndSpeltAsPeopleDo() {
        runner.withPropertyValues(
                        "mainspring.input.actions.run=left shift , RightShift,1,",
                        "mainspring.input.actions.player2.jump[0]=w",
                        "mainspring.input.actions.player2.jump[1]=gamepad-a",
                        "mainspring.input.actions.unbound=")
                .run(context -> {
                    Input input = context.getBean(Input.class);
                    assertThat(input.keys("run")).containsExactly(Key.LEFT_SHIFT, Key.RIGHT_SHIFT, Key.DIGIT_1);
                    assertThat(input.keys("player2.jump")).containsExactly(Key.W, Key.GAMEPAD_A);
                    assertThat(input.keys("unbound")).isEmpty();
                });
    }

    @ParameterizedTest
    @CsvSource({"SPCAE,SPACE", "esc,ESCAPE", "left_ctrl,LEFT_CONTROL", "mouse_lft,MOUSE_LEFT"})
    void anUnknownKeyFailsStartUpWithThePropertyAndTheNearestName(String wrong, String nearest) {
        runner.withPropertyValues("mainspring.input.actions.fire=F," + wrong)
                .run(context -> assertThat(context)
                        .getFailure()
                        .rootCause()
                        .hasMessageContainingAll("mainspring.input.actions.fire", "Did you mean '" + nearest + "'?"));
    }

    @Test
    void volumesAreSetAndOneOutOfRangeFailsStartUp() {
        runner.withPropertyValues("mainspring.audio.volume=0.5", "mainspring.audio.music-volume=0.25")
                .run(context -> assertThat(context.getBean(Audio.class))
                        .extracting(Audio::volume, Audio::effectsVolume, Audio::musicVolume)
                        .containsExactly(0.5f, 1f, 0.25f));
        runner.withPropertyValues("mainspring.audio.effects-volume=80")
                .run(context -> assertThat(context)
                        .getFailure()
                        .rootCause()
                        .hasMessageContaining("mainspring.audio.effects-volume must be from 0 to 1"));
    }

    @Test
    void withoutTheLauncherASoundOpensNoDevice() {
        runner.run(context -> {
            context.getBean(Audio.class).playMusic("classpath:sounds/track.ogg");
            assertThat(context.getBean("mainspringSpeaker"))
                    .extracting("feeder.state")
                    .isEqualTo(Thread.State.NEW);
        });
    }
}
