package dev.mainspring.graphics;

/**
 * How a text is set.
 *
 * @param size the font's em, as in CSS, in the canvas's current units
 * @param align which part of each line stands at the text's x
 * @param anchor which part of the whole block stands at the text's y
 * @param wrap lines break between words to stay within this width; 0 breaks only at line ends
 */
public record TextStyle(Font font, float size, Color color, Align align, Anchor anchor, float wrap) {

    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    public enum Anchor {
        TOP,
        MIDDLE,
        BOTTOM
    }

    /** The default font, placed by its top left corner. */
    public static TextStyle of(float size, Color color) {
        return new TextStyle(Font.DEFAULT, size, color, Align.LEFT, Anchor.TOP, 0);
    }

    public TextStyle withFont(Font font) {
        return new TextStyle(font, size, color, align, anchor, wrap);
    }

    public TextStyle withSize(float size) {
        return new TextStyle(font, size, color, align, anchor, wrap);
    }

    public TextStyle withColor(Color color) {
        return new TextStyle(font, size, color, align, anchor, wrap);
    }

    public TextStyle withAlign(Align align) {
        return new TextStyle(font, size, color, align, anchor, wrap);
    }

    public TextStyle withAnchor(Anchor anchor) {
        return new TextStyle(font, size, color, align, anchor, wrap);
    }

    public TextStyle withWrap(float width) {
        return new TextStyle(font, size, color, align, anchor, width);
    }

    /** Centred on both axes. */
    public TextStyle centered() {
        return new TextStyle(font, size, color, Align.CENTER, Anchor.MIDDLE, wrap);
    }
}
