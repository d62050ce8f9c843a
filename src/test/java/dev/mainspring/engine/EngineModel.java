package dev.mainspring.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What the docs promise each system will see, written as plainly as possible. */
final class EngineModel {

    enum Screen {
        PLAYING,
        MAP,
        PAUSED
    }

    enum Verb {
        SEND,
        SET_HEALTH,
        REMOVE_HEALTH,
        DESPAWN,
        SET_SCREEN
    }

    /** The value is unique in a run, so that a message or a health can be traced to its action. */
    record Action(Verb verb, int key, int value) {
        Screen screen() {
            return List.of(Screen.values()).get(key % Screen.values().length);
        }
    }

    /** What one run of a system saw. Entities are given by their keys. */
    record Sight(
            String system,
            long tick,
            List<Integer> messages,
            List<Long> loads,
            List<Integer> removed,
            Set<Integer> changed,
            Set<Integer> added) {

        static Sight empty() {
            return new Sight("", 0, List.of(), List.of(), List.of(), Set.of(), Set.of()).copy("", 0);
        }

        Sight copy(String by, long at) {
            return new Sight(
                    by,
                    at,
                    new ArrayList<>(messages),
                    new ArrayList<>(loads),
                    new ArrayList<>(removed),
                    new TreeSet<>(changed),
                    new TreeSet<>(added));
        }
    }

    private static final class Observer {
        final String name;
        final int every;
        final Set<Screen> screens;
        Sight unseen = Sight.empty();

        /** Sent outside its state since the last tick ended. They arrive only if this tick enters the state. */
        final List<Integer> early = new ArrayList<>();

        Observer(String name, int every, Screen... screens) {
            this.name = name;
            this.every = every;
            this.screens = Set.of(screens);
        }
    }

    /** In run order. The first runs before a tick's actions, and the others after them. */
    private final List<Observer> observers = List.of(
            new Observer("first", 1, Screen.PLAYING),
            new Observer("seventh", 7, Screen.PLAYING),
            new Observer("always", 5, Screen.values()),
            new Observer("listed", 6, Screen.PLAYING, Screen.MAP));

    /** The entities that have a health, by their keys. */
    final Map<Integer, Integer> healths = new TreeMap<>();

    private Screen screen = Screen.PLAYING;
    private Screen next = screen;
    private long tick;

    EngineModel copy() {
        EngineModel copy = new EngineModel();
        copy.healths.putAll(healths);
        copy.screen = screen;
        copy.next = next;
        copy.tick = tick;
        for (int i = 0; i < observers.size(); i++) {
            copy.observers.get(i).unseen = observers.get(i).unseen.copy("", 0);
            copy.observers.get(i).early.addAll(observers.get(i).early);
        }
        return copy;
    }

    /** The model as a restore of it leaves the engine. */
    EngineModel restored() {
        EngineModel copy = copy();
        for (Observer observer : copy.observers) {
            if (!observer.screens.contains(screen)) {
                observer.unseen.loads.clear();
            }
            observer.unseen.loads.add(tick);
        }
        return copy;
    }

    void apply(Action action) {
        switch (action.verb) {
            case SEND ->
                observers.forEach(
                        observer -> (observer.screens.contains(screen) ? observer.unseen.messages : observer.early)
                                .add(action.value));
            case SET_HEALTH -> setHealth(action.key, action.value);
            case REMOVE_HEALTH, DESPAWN -> removeHealth(action.key);
            case SET_SCREEN -> next = action.screen();
        }
    }

    private void setHealth(int key, int points) {
        boolean isNew = healths.put(key, points) == null;
        for (Observer observer : observers) {
            observer.unseen.changed.add(key);
            if (isNew) {
                observer.unseen.added.add(key);
            }
        }
    }

    private void removeHealth(int key) {
        Integer old = healths.remove(key);
        for (Observer observer : old == null ? List.<Observer>of() : observers) {
            observer.unseen.removed.add(old);
            observer.unseen.changed.remove(key);
            observer.unseen.added.remove(key);
        }
    }

    List<Sight> tick(List<Action> inbox, List<Action> actions) {
        tick++;
        inbox.forEach(this::apply);
        screen = next;
        List<Sight> sights = new ArrayList<>();
        for (Observer observer : observers) {
            if (observer.screens.contains(screen)) {
                observer.unseen.messages.addAll(observer.early);
                observer.early.clear();
            }
        }
        run(observers.get(0), sights);
        actions.forEach(this::apply);
        observers.subList(1, observers.size()).forEach(observer -> run(observer, sights));
        observers.forEach(observer -> observer.early.clear());
        return sights;
    }

    private void run(Observer observer, List<Sight> sights) {
        if (observer.screens.contains(screen) && tick % observer.every == 0) {
            sights.add(observer.unseen.copy(observer.name, tick));
            observer.unseen = Sight.empty();
        }
    }
}
