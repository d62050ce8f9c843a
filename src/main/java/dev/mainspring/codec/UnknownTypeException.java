package dev.mainspring.codec;

/** A file names a type that the application does not have. */
public final class UnknownTypeException extends IllegalArgumentException {
    UnknownTypeException(String message) {
        super(message);
    }
}
