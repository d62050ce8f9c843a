package dev.mainspring.actuate;

import static dev.mainspring.support.Child.eventually;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class StalledClientTest {

    @Test
    void ticksGoOnWhileTheServerWaitsForAClientThatDoesNotRead() throws IOException {
        try (Server server = new Server(List.of(Pond.class), "mainspring.clock.mode=manual");
                Socket client = new Socket()) {
            server.clock().step(600);
            URI address = server.request("/").build().uri();
            client.setReceiveBufferSize(1024);
            client.connect(new InetSocketAddress(address.getHost(), address.getPort()));
            String request = "GET /actuator/ticks/trace.json HTTP/1.1\r\nHost: localhost\r\n\r\n";
            client.getOutputStream().write(request.repeat(90).getBytes(US_ASCII));
            eventually(() -> assertThat(isWaitingToWrite()).isTrue());

            server.clock().step(100);

            eventually(() -> assertThat(isWaitingToWrite()).isTrue());
            assertThat(server.json("/actuator/systems").at("/tick/count").asLong())
                    .isEqualTo(700);
        }
    }

    private static boolean isWaitingToWrite() {
        return Thread.getAllStackTraces().values().stream()
                .anyMatch(stack -> Arrays.stream(stack)
                        .limit(4)
                        .map(StackTraceElement::getMethodName)
                        .dropWhile(method -> !method.equals("wait"))
                        .anyMatch("doWrite"::equals));
    }
}
