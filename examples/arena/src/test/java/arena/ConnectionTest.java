package arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import jakarta.websocket.CloseReason;
import jakarta.websocket.SendHandler;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import java.io.IOException;
import java.net.SocketTimeoutException;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

class ConnectionTest {

    @Test
    void aClientThatTakesNothingCostsABoundedOutboxAndIsHungUpOn() throws IOException {
        Session socket = mock(Session.class, RETURNS_DEEP_STUBS);
        Connection connection = new Connection(socket, Runnable::run, Runnable::run);
        for (int i = 0; i <= Connection.OUTBOX; i++) {
            connection.send("update");
        }
        assertThat(connection.isClosing()).isFalse();
        connection.send("update");
        assertThat(connection.isClosing()).isTrue();

        ArgumentCaptor<SendHandler> onlyWrite = ArgumentCaptor.forClass(SendHandler.class);
        verify(socket.getAsyncRemote()).sendText(eq("update"), onlyWrite.capture());
        onlyWrite.getValue().onResult(new SendResult(socket, new SocketTimeoutException()));
        verify(socket).close(any(CloseReason.class));
    }
}
