package dev.mainspring.graphics;

/** A place in the world or on the screen. */
public record Point(float x, float y) {}
