package dev.mainspring.room;

/** A room was not opened, for a reason that a server passes on to its player. */
public final class RoomRefusedException extends IllegalStateException {

    public enum Reason {
        NAME_TAKEN("a room of that name is open. Choose another name, or get that room with Rooms.find"),
        FULL("as many rooms are open as mainspring.rooms.max allows. Close one, use another server, or raise it"),
        SHUTTING_DOWN("the application is shutting down. Use another server");

        private final String text;

        Reason(String text) {
            this.text = text;
        }
    }

    private final Reason reason;

    RoomRefusedException(String name, Reason reason) {
        super("The room '" + name + "' cannot open: " + reason.text);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
