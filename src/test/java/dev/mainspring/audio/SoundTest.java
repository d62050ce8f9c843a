package dev.mainspring.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class SoundTest {

    private final Sound boom = Sound.of("classpath:boom.ogg");

    @Test
    void aFadeThatOvershootsIsClamped() {
        assertThat(boom.withVolume(-0.01f).withPan(1.2f).withPitch(100))
                .isEqualTo(new Sound("classpath:boom.ogg", 0, 8, 1, false));
        assertThat(boom.withVolume(1.01f)).isEqualTo(boom);
    }

    @Test
    void aValueThatMeansNothingIsRefusedWithTheFilesName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> boom.withPitch(0))
                .withMessageContaining("pitch of classpath:boom.ogg is 0.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> boom.withVolume(Float.NaN))
                .withMessageContaining("volume of classpath:boom.ogg is NaN");
        assertThatIllegalArgumentException().isThrownBy(() -> Sound.of(" ")).withMessageContaining("blank");
    }
}
