/** The extension points for plug-ins. See docs/plugins.md. */
@NullMarked
package dev.mainspring.plugin;

import org.jspecify.annotations.NullMarked;
