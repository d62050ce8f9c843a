package arena;

import dev.mainspring.engine.Engine;
import dev.mainspring.room.RoomRefusedException;
import dev.mainspring.room.Rooms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Seats players in rooms. It opens a room for its first player, and ends it when its last one has left. */
@Component
class Lobby {

    /**
     * @param open whether it takes players who have asked for no room
     */
    private record Table(String name, boolean open, Engine room, Set<Client> clients) {}

    private final Rooms rooms;
    private final Rules rules;
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<Client, Table> seats = new HashMap<>();
    private long matches;

    Lobby(Rooms rooms, Rules rules) {
        this.rooms = rooms;
        this.rules = rules;
    }

    /**
     * Gives the player's room. If there is no seat, hangs up with the reason and gives null.
     *
     * @param wanted the name of a room, or empty for any
     */
    synchronized Engine join(Client client, String name, String wanted) {
        if (rooms.isDraining()) {
            return refuse(client, "This server is shutting down");
        }
        try {
            Table table = wanted.isEmpty() ? anyTable() : tables.get(wanted);
            if (table == null || table.room().exited().isDone()) {
                table = open(wanted);
            }
            if (table.clients().size() >= rules.seats()) {
                return refuse(client, "That room is full");
            }
            client.send(
                    JsonMapper.shared().writeValueAsString(Map.of("room", table.name(), "address", rules.address())));
            table.room().send(new Match.Join(client, name));
            table.clients().add(client);
            seats.put(client, table);
            return table.room();
        } catch (RoomRefusedException e) {
            return refuse(client, "This server has no free room");
        } catch (IllegalStateException e) {
            return refuse(client, "That match has just ended");
        }
    }

    private static Engine refuse(Client client, String reason) {
        client.close(reason);
        return null;
    }

    private Table anyTable() {
        return tables.values().stream()
                .filter(table -> table.open() && table.clients().size() < rules.seats())
                .findFirst()
                .orElse(null);
    }

    private Table open(String wanted) {
        String name = wanted.isEmpty() ? UUID.randomUUID().toString().substring(0, 8) : wanted;
        // Numbered, since the last match under this name may still be shutting down.
        Engine room = rooms.open(name + "-" + ++matches, Match.class, Broadcast.class);
        Table table = new Table(name, wanted.isEmpty(), room, new HashSet<>());
        tables.put(name, table);
        room.exited().thenAccept(code -> clear(table, code == 0 ? "The match is over" : "The match has failed"));
        return table;
    }

    private synchronized void clear(Table table, String reason) {
        tables.remove(table.name(), table);
        table.clients().forEach(client -> client.close(reason));
    }

    synchronized void leave(Client client) {
        Table table = seats.remove(client);
        if (table == null) {
            return;
        }
        table.clients().remove(client);
        if (table.clients().isEmpty()) {
            tables.remove(table.name(), table);
            table.room().exit(0);
        } else {
            // If this is refused, the room has ended or will drop the player as silent.
            table.room().trySend(new Match.Leave(client));
        }
    }
}
