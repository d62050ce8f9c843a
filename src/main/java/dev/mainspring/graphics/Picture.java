package dev.mainspring.graphics;

import dev.mainspring.world.Entity;
import java.util.List;
import java.util.Optional;

/**
 * What one frame showed, for tests. What lay well outside the window is left out.
 *
 * @param all from back to front
 * @param camera the one through which the entities were seen
 */
public record Picture(List<Drawn> all, Camera camera) {

    public List<Drawn> all(Drawn.Kind kind) {
        return all.stream().filter(drawn -> drawn.kind() == kind).toList();
    }

    public List<Drawn> sprites() {
        return all(Drawn.Kind.SPRITE);
    }

    public Optional<Drawn> sprite(Entity entity) {
        return all.stream().filter(drawn -> entity.equals(drawn.entity())).findFirst();
    }

    public List<String> texts() {
        return all(Drawn.Kind.TEXT).stream()
                .map(drawn -> String.valueOf(drawn.text()))
                .toList();
    }
}
