package dev.mainspring.world.storage;

import dev.mainspring.world.schema.Layout;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Numbers the {@link Bundle}s of an application, so that compiled code can name one to any world. */
public final class Bundles {
    private final StorageCode code;
    private final List<Bundle> all = new CopyOnWriteArrayList<>();
    public final Bundle empty;

    public Bundles(StorageCode code) {
        this.code = code;
        empty = add(List.of());
    }

    synchronized Bundle add(List<Layout> layouts) {
        Bundle bundle = new Bundle(this, all.size(), layouts, code);
        all.add(bundle);
        return bundle;
    }

    public Bundle byId(int id) {
        return all.get(id);
    }

    public Bundle of(@Nullable Object[] components) {
        Bundle bundle = empty;
        for (Object component : components) {
            bundle = bundle.with(typeOf(component));
        }
        return bundle;
    }

    static Class<?> typeOf(@Nullable Object component) {
        return Objects.requireNonNull(component, "A component is null").getClass();
    }
}
