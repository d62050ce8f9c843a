package dev.mainspring.compiler.ir;

import org.objectweb.asm.ClassWriter;

/** Writes classes in which a reference is only used as an {@code Object} where branches meet, so it loads no class. */
public final class ErasingWriter extends ClassWriter {
    public ErasingWriter() {
        super(COMPUTE_FRAMES);
    }

    @Override
    protected String getCommonSuperClass(String first, String second) {
        return "java/lang/Object";
    }
}
