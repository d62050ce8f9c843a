/** Turns plain data into Jackson's tokens and back, by the names of types and fields: as CBOR, JSON or YAML. */
@Internal
@NullMarked
package dev.mainspring.codec;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
