package dev.mainspring.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Transform;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MathDeterminismTest {

    @Test
    void sinesAndCosinesAreAsExactAsAFloatAllows() {
        Random random = new Random(1);
        double worst = 0;
        for (int i = 0; i < 100_000; i++) {
            float angle = (random.nextFloat() - 0.5f) * (i % 2 == 0 ? 14 : 2e6f);
            worst = Math.max(worst, Math.abs(Angles.sin(angle) - StrictMath.sin(angle)));
            worst = Math.max(worst, Math.abs(Angles.cos(angle) - StrictMath.cos(angle)));
        }
        assertThat(worst).isLessThan(4e-8);
        assertThat(Vec2.fromAngle(0)).isEqualTo(Vec2.RIGHT);
        assertThat(Angles.wrap(7)).isCloseTo(7 - 2 * Angles.PI, within(1e-6f));
        assertThat(Angles.wrap(-3)).isEqualTo(-3);
    }

    @Test
    void vectorsDoArithmetic() {
        Vec2 v = new Vec2(3, 4);

        assertThat(v.plus(v).minus(Vec2.UP).times(2).dividedBy(4)).isEqualTo(new Vec2(3, 3.5f));
        assertThat(v.length()).isEqualTo(5);
        assertThat(v.dot(v.perpendicular())).isZero();
        assertThat(v.cross(v.perpendicular())).isEqualTo(25);
        assertThat(v.rotated(Angles.PI / 2).distanceTo(new Vec2(-4, 3))).isLessThan(1e-6f);
        assertThat(Vec2.fromAngle(2).angle()).isCloseTo(2, within(1e-6f));
        assertThat(v.reflected(Vec2.DOWN)).isEqualTo(new Vec2(3, -4));
        assertThat(v.limitedTo(2.5f)).isEqualTo(new Vec2(1.5f, 2));
        assertThat(v.lerp(new Vec2(0.1f, 0.2f), 1)).isEqualTo(new Vec2(0.1f, 0.2f));
        assertThat(Vec2.ZERO.movedTowards(v, 2.5f)).isEqualTo(new Vec2(1.5f, 2));
        assertThat(Vec2.ZERO.movedTowards(v, 9)).isEqualTo(v);
        assertThat(Vec2.UP.negated()).isEqualTo(Vec2.DOWN);
        assertThat(Transform.at(v).moveBy(v).position()).isEqualTo(new Vec2(6, 8));
        assertThat(Transform.at(1, 2).withRotation(3).moveTo(v))
                .isEqualTo(Transform.at(3, 4).withRotation(3));
    }

    @Test
    void everyVectorCanBeNormalized() {
        assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
        assertThat(new Vec2(1e-30f, 0).normalized()).isEqualTo(Vec2.RIGHT);
        assertThat(new Vec2(0, 1e30f).normalized()).isEqualTo(Vec2.UP);
    }

    @Test
    void rectanglesIncludeTheirEdges() {
        Rect rect = Rect.between(new Vec2(4, 0), new Vec2(0, 2));

        assertThat(rect).isEqualTo(Rect.centered(new Vec2(2, 1), 4, 2));
        assertThat(rect.contains(new Vec2(4, 2))).isTrue();
        assertThat(rect.contains(rect.grown(0.1f))).isFalse();
        assertThat(rect.overlaps(rect.movedBy(new Vec2(4, 0)))).isTrue();
        assertThat(rect.overlaps(rect.movedBy(new Vec2(0, -2.1f)))).isFalse();
        assertThat(rect.clamp(new Vec2(9, -9))).isEqualTo(new Vec2(4, 0));
        assertThat(rect.grown(-1.5f)).isEqualTo(new Rect(1.5f, 1, 1, 0));
        assertThat(rect.union(new Rect(-1, 1, 1, 5))).isEqualTo(new Rect(-1, 0, 5, 6));
        assertThatIllegalArgumentException().isThrownBy(() -> new Rect(0, 0, -1, 1));
    }

    @ParameterizedTest
    @EnumSource
    void anEaseGoesFromZeroToOneWithoutAJump(Ease ease) {
        assertThat(ease.apply(-1)).isZero();
        assertThat(ease.between(0.3f, 0.7f, 2)).isEqualTo(0.7f);
        for (int i = 0; i < 1000; i++) {
            assertThat(ease.apply((i + 1) / 1000f)).isCloseTo(ease.apply(i / 1000f), within(0.02f));
        }
    }

    @Test
    void easesHaveTheirUsualShapes() {
        assertThat(Ease.LINEAR.apply(0.25f)).isEqualTo(0.25f);
        assertThat(Ease.IN_QUAD.apply(0.5f)).isEqualTo(0.25f);
        assertThat(Ease.OUT_CUBIC.apply(0.5f)).isEqualTo(0.875f);
        assertThat(Ease.IN_OUT_QUAD.apply(0.75f)).isEqualTo(0.875f);
        assertThat(Ease.OUT_BACK.apply(0.58f)).isCloseTo(1.1f, within(0.001f));
        assertThat(Ease.OUT_BOUNCE.apply(1.5f / 2.75f)).isCloseTo(0.75f, within(0.001f));
    }
}
