package dev.mainspring.compiler.ir;

/** What a local variable or a stack entry holds while a method is being compiled. */
public interface Value {
    /** The result of a void method, or a field of a record that is null. Nothing reads it at run time. */
    Value NONE = new Value() {};
}
