/**
 * The only code that touches OpenAL. One thread reads and decodes files and another feeds the device, so a tick waits
 * for neither.
 */
@NullMarked
package dev.mainspring.openal;

import org.jspecify.annotations.NullMarked;
