package dev.mainspring.compiler.classfile;

/** The compiler does not understand something. The message completes "It is not compiled, because ...". */
public final class Unsupported extends RuntimeException {
    public Unsupported(String reason) {
        super(reason, null, false, false);
    }
}
