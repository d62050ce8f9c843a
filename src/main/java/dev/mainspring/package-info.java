/** The launcher. The engine's parts are in the packages below, each of which imports only from lower layers. */
@NullMarked
package dev.mainspring;

import org.jspecify.annotations.NullMarked;
