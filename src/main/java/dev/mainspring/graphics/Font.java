package dev.mainspring.graphics;

/**
 * Names a TrueType or OpenType file. It is only a value: the file is read when it is first used.
 *
 * @param location a Spring resource location, such as {@code classpath:title.ttf}
 */
public record Font(String location) {

    /** JetBrains Mono, which also supplies the characters that another font lacks. */
    public static final Font DEFAULT = builtIn("Regular");

    public static final Font BOLD = builtIn("Bold");

    public static Font of(String location) {
        return new Font(location);
    }

    private static Font builtIn(String weight) {
        return of("classpath:com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-" + weight + ".ttf");
    }
}
