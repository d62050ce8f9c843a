package dev.mainspring.room;

import java.util.stream.Stream;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

/** A whole application, with clocks that tick in real time. */
@EnableAutoConfiguration
final class Server {

    static ConfigurableApplicationContext start(Class<?> beans, String... properties) {
        return new SpringApplicationBuilder(Server.class, beans)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .registerShutdownHook(false)
                .properties("spring.config.name=none", "mainspring.rooms.grace-period=0s", "mainspring.rooms.threads=2")
                .run(Stream.of(properties).map(property -> "--" + property).toArray(String[]::new));
    }
}
