package arena;

/** A player's connection, as a room sees it. Neither call waits for the network. */
interface Client {

    void send(String json);

    /** Hangs up once what has been sent is out. */
    void close(String reason);
}
