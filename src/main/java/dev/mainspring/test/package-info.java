/** The test slice: an engine with chosen modules, which a test steps by hand. It needs Spring Boot's test starter. */
@NullMarked
package dev.mainspring.test;

import org.jspecify.annotations.NullMarked;
