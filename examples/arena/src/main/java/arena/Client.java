package arena;

/** A player's connection, as a room sees it. Neither call waits for the network. */
interface Client {

    void send(String json);

    /** Says goodbye. The client hangs up on that: if the server did, a reset could lose what was sent last. */
    void close(String reason);
}
