/** Wires an engine into a Spring Boot application: its beans, its properties, its lifecycle and its failure reports. */
@NullMarked
package dev.mainspring.autoconfigure;

import org.jspecify.annotations.NullMarked;
