package arena;

import dev.mainspring.Mainspring;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;

@SpringBootApplication
@EnableWebSocket
@EnableConfigurationProperties(Rules.class)
public class Arena {

    @Bean
    WebSocketConfigurer sockets(Gate gate) {
        return registry -> registry.addHandler(gate, "/play");
    }

    public static void main(String[] args) {
        Mainspring.run(Arena.class, args);
    }
}
