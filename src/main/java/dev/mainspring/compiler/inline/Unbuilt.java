package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Value;

/** What {@code new} pushes, and what {@code this} is in a constructor until the record has its fields. */
final class Unbuilt implements Value {}
