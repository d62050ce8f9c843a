package dev.mainspring.autoconfigure;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.engine.Engine;
import dev.mainspring.graphics.Window;
import dev.mainspring.physics.plugin.MainspringPhysics;
import dev.mainspring.physics.plugin.MainspringPhysicsDebug;
import dev.mainspring.physics.plugin.QueryResolver;
import dev.mainspring.world.World;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/** Physics and the queries {@code Space} and {@code Nearby}, in every engine. They cost nothing until they are used. */
@AutoConfiguration(after = {MainspringAutoConfiguration.class, GraphicsAutoConfiguration.class})
@ConditionalOnBean(Engine.class)
@EnableConfigurationProperties(PhysicsProperties.class)
public final class PhysicsAutoConfiguration {

    @Bean
    @EngineScope
    MainspringPhysics mainspringPhysics(World world, PhysicsProperties properties) {
        return new MainspringPhysics(world, properties.settings());
    }

    @Bean
    @EngineScope
    QueryResolver mainspringPhysicsQueries(World world, MainspringPhysics physics) {
        return new QueryResolver(world, physics);
    }

    @Bean
    @EngineScope(rooms = false)
    @ConditionalOnBean(Window.class)
    @ConditionalOnBooleanProperty("mainspring.physics.debug")
    MainspringPhysicsDebug mainspringPhysicsDebug(MainspringPhysics physics, PhysicsProperties properties) {
        return new MainspringPhysicsDebug(physics, properties.settings());
    }
}
