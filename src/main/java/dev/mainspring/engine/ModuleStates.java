package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.system.Dormancy;
import dev.mainspring.system.SystemContext;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.snapshot.Checksum;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;

/** The {@link Stateful} beans of one engine, by their names as modules. */
@Internal
public final class ModuleStates {

    /**
     * @param type the user's class, behind any proxy
     */
    public record Member(String name, Class<?> type, Stateful<@Nullable Object> bean) {

        /** The declared type of its record. */
        public ResolvableType recordType() {
            return ResolvableType.forClass(type).as(Stateful.class).getGeneric(0);
        }
    }

    private final SystemContext context;
    private final List<Member> members;
    private Map<String, Optional<Object>> afterStartUp = Map.of();

    ModuleStates(SystemContext context, List<Member> members) {
        this.context = context;
        this.members =
                members.stream().sorted(Comparator.comparing(Member::name)).toList();
    }

    public List<Member> members() {
        return members;
    }

    @SuppressWarnings("unchecked") // a copy has the type of its original
    void rememberStartUp() {
        if (!members.isEmpty()) {
            afterStartUp = (Map<String, Optional<Object>>)
                    Objects.requireNonNull(context.world().copier().of(capture()));
        }
    }

    Map<String, Optional<Object>> capture() {
        Map<String, Optional<Object>> records = new TreeMap<>();
        members.forEach(member -> records.put(member.name, Optional.ofNullable(member.bean.save())));
        return records;
    }

    void restore(Map<String, Optional<Object>> records) {
        for (Member member : members) {
            if (records.containsKey(member.name)) {
                restore(member, records.get(member.name).orElse(null));
            } else if (afterStartUp.containsKey(member.name)) {
                restore(
                        member,
                        context.world()
                                .copier()
                                .of(afterStartUp.get(member.name).orElse(null)));
            }
        }
    }

    @SuppressWarnings("NullAway") // null is only what the bean's own save() has given
    private void restore(Member member, @Nullable Object saved) {
        if (saved != null) {
            context.dormancy(member.name).ifPresent(Dormancy::wake);
        }
        member.bean.restore(saved);
    }

    void addChecksums(Map<String, Long> sums) {
        for (Member member : members) {
            Object saved = member.bean.save();
            try {
                if (saved != null) {
                    sums.put(member.name, Checksum.ofValue(context.world().conversions(), saved));
                }
            } catch (NotPlainDataException e) {
                throw e.within(member.name);
            }
        }
    }
}
