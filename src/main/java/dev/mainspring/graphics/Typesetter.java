package dev.mainspring.graphics;

import dev.mainspring.engine.asset.AssetFiles;
import dev.mainspring.graphics.Typeface.Glyph;
import dev.mainspring.graphics.Typeface.Raster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Breaks text into lines, measures it, and turns it into quads. Clock thread only. */
final class Typesetter {

    private static final Logger log = LoggerFactory.getLogger(Typesetter.class);
    private static final char FIRST_COMBINING_MARK = 0x300;

    private final AssetFiles files;
    private final Atlas atlas;
    private final Map<String, Typeface> faces = new HashMap<>();

    // The text that was laid out last: for each line its range, and its width in ems
    private String text = "";
    private int[] starts = new int[8];
    private int[] ends = new int[8];
    private float[] widths = new float[8];
    private int lines;

    Typesetter(AssetFiles files, Atlas atlas) {
        this.files = files;
        this.atlas = atlas;
    }

    Size measure(String text, TextStyle style) {
        Typeface face = layOut(text, style);
        float widest = 0;
        for (int line = 0; line < lines; line++) {
            widest = Math.max(widest, widths[line]);
        }
        return new Size(widest * style.size(), lines * face.lineHeight * style.size());
    }

    void draw(String text, float x, float y, TextStyle style, View view, DrawList list) {
        if (!(style.size() > 0)) {
            return;
        }
        Typeface face = layOut(text, style);
        float lineHeight = face.lineHeight * style.size();
        float firstBaseline = face.ascent * style.size() - share(style.anchor()) * lines * lineHeight;
        for (int line = 0; line < lines; line++) {
            float left = x - share(style.align()) * widths[line] * style.size();
            float baseline = y - view.up() * (firstBaseline + line * lineHeight);
            drawLine(line, face, left, snap(baseline, view), style, view, list);
        }
    }

    private void drawLine(int line, Typeface face, float x, float baseline, TextStyle style, View view, DrawList list) {
        float size = style.size();
        int step = Typeface.stepFor(size * view.scale());
        float unitsPerTexel = size / Typeface.sizeOf(step);
        Glyph previous = null;
        for (int at = starts[line]; at < ends[line]; at = text.offsetByCodePoints(at, 1)) {
            Glyph glyph = face.glyph(text.codePointAt(at));
            x += previous == null ? 0 : previous.kerningBefore(glyph) * size;
            if (!glyph.blank && view.sees(x, baseline, 3 * size, 3 * size)) {
                Raster raster = glyph.raster(step, atlas);
                float width = raster.cell().width() * unitsPerTexel;
                float height = raster.cell().height() * unitsPerTexel;
                float centerX = snap(x, view) + raster.left() * unitsPerTexel + width / 2;
                float centerY = baseline - view.up() * (raster.top() * unitsPerTexel + height / 2);
                list.add(
                        centerX,
                        centerY,
                        width,
                        height,
                        0,
                        style.color().argb(),
                        raster.cell().fill());
            }
            x += glyph.advance * size;
            previous = glyph;
        }
    }

    /** On the screen glyphs sit on whole pixels, to be crisp. In the world they do not, to move smoothly. */
    private static float snap(float units, View view) {
        return view.isScreen() ? (float) Math.rint(units * view.scale()) / view.scale() : units;
    }

    /** 0 for the start, a half for the middle, 1 for the end. */
    @SuppressWarnings("EnumOrdinal")
    private static float share(Enum<?> side) {
        return side.ordinal() / 2f;
    }

    private Typeface layOut(String source, TextStyle style) {
        Typeface face = face(style.font());
        text = composed(source);
        lines = 0;
        // A little slack, so that text wrapped at its own measured width does not break on a rounding error
        float limit = style.wrap() > 0 ? style.wrap() / style.size() + 0.001f : Float.POSITIVE_INFINITY;
        int start = 0;
        while (start <= text.length()) {
            start = breakLine(face, start, limit);
        }
        return face;
    }

    /** Adds the line that starts here, and returns where the next one starts. */
    private int breakLine(Typeface face, int start, float limit) {
        float width = 0;
        int wordStart = start;
        int lastWordEnd = start;
        float lastWordWidth = 0;
        Glyph previous = null;
        for (int at = start; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int codePoint = text.codePointAt(at);
            if (codePoint == '\n' || codePoint == '\r') {
                addLine(start, at, width);
                return at + (text.startsWith("\r\n", at) ? 2 : 1);
            }
            Glyph glyph = face.glyph(codePoint);
            float wider = width + glyph.advance + (previous == null ? 0 : previous.kerningBefore(glyph));
            if (Character.isWhitespace(codePoint)) {
                if (wordStart < at) {
                    lastWordEnd = at;
                    lastWordWidth = width;
                }
                wordStart = at + 1;
            } else if (wider > limit && at > start) {
                boolean betweenWords = lastWordEnd > start;
                addLine(start, betweenWords ? lastWordEnd : at, betweenWords ? lastWordWidth : width);
                return betweenWords ? wordStart : at;
            }
            width = wider;
            previous = glyph;
        }
        addLine(start, text.length(), width);
        return text.length() + 1;
    }

    private void addLine(int start, int end, float width) {
        if (lines == starts.length) {
            starts = Arrays.copyOf(starts, lines * 2);
            ends = Arrays.copyOf(ends, lines * 2);
            widths = Arrays.copyOf(widths, lines * 2);
        }
        starts[lines] = start;
        ends[lines] = end;
        widths[lines++] = width;
    }

    /** Joins letters and their accents, for which fonts have better glyphs than for the parts. */
    private static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_COMBINING_MARK) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    private Typeface face(Font font) {
        Typeface face = faces.get(font.location());
        if (face == null) {
            Typeface fallback = font.equals(Font.DEFAULT) ? null : face(Font.DEFAULT);
            try {
                face = new Typeface(files.read(font.location()), fallback);
            } catch (IOException e) {
                String problem = "Cannot load the font '" + font.location() + "': " + e.getMessage() + ".";
                if (fallback == null) {
                    throw new UncheckedIOException(problem, e);
                }
                log.error("{} The default font is used in its place.", problem);
                face = fallback;
            }
            faces.put(font.location(), face);
        }
        return face;
    }
}
