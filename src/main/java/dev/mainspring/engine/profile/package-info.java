/**
 * What one engine's systems and ticks cost. The clock thread writes into storage made beforehand, with no lock and no
 * allocation, and any thread reads it through {@link dev.mainspring.engine.profile.Profile}.
 */
@NullMarked
package dev.mainspring.engine.profile;

import org.jspecify.annotations.NullMarked;
