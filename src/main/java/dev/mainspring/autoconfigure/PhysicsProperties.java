package dev.mainspring.autoconfigure;

import dev.mainspring.math.Vec2;
import dev.mainspring.physics.plugin.PhysicsSettings;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings of physics.
 *
 * @param unitsPerMetre Number of world units in a metre. It scales gravity, masses and tolerances.
 * @param gravity Gravity along x and y, in metres per second squared. A Gravity component replaces it in its world.
 * @param sleep Whether resting bodies fall asleep, and then cost almost nothing.
 * @param subStepRate Least number of sub-steps in a second. More make stacks and chains stiffer, and take more time.
 * @param debug Whether to draw all colliders, contacts and joints over the game.
 */
@ConfigurationProperties("mainspring.physics")
record PhysicsProperties(
        @DefaultValue("50") float unitsPerMetre,
        @DefaultValue({"0", "-9.81"}) List<Float> gravity,
        @DefaultValue("true") boolean sleep,
        @DefaultValue("240") int subStepRate,
        @DefaultValue("false") boolean debug) {

    PhysicsProperties {
        MainspringProperties.require(
                unitsPerMetre >= 0.001f && unitsPerMetre <= 100_000,
                "physics.units-per-metre",
                unitsPerMetre,
                "must be from 0.001 to 100000");
        MainspringProperties.require(
                gravity.size() == 2 && gravity.stream().allMatch(part -> part != null && Float.isFinite(part)),
                "physics.gravity",
                gravity,
                "must be two finite numbers, as in 0, -9.81");
        MainspringProperties.require(
                subStepRate >= 60 && subStepRate <= 10_000,
                "physics.sub-step-rate",
                subStepRate,
                "must be from 60 to 10000");
    }

    PhysicsSettings settings() {
        return new PhysicsSettings(unitsPerMetre, new Vec2(gravity.get(0), gravity.get(1)), sleep, subStepRate);
    }
}
