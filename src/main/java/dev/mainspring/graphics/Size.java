package dev.mainspring.graphics;

/** The extent of a text or an image. */
public record Size(float width, float height) {}
