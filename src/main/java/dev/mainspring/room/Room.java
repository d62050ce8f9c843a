package dev.mainspring.room;

/** Tells a room's module, which takes it in its constructor or as a system's parameter, which room it is in. */
public record Room(String name) {}
