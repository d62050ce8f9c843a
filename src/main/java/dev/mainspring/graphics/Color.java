package dev.mainspring.graphics;

import java.util.regex.Pattern;

/**
 * An sRGB colour with straight alpha. Properties and scenes write it as {@code "#rrggbb"} or {@code "#rrggbbaa"}.
 *
 * @param argb eight bits a channel, alpha highest
 */
public record Color(int argb) {

    public static final Color WHITE = rgb(0xffffff);
    public static final Color BLACK = rgb(0x000000);
    public static final Color GRAY = rgb(0x808080);
    public static final Color RED = rgb(0xff0000);
    public static final Color GREEN = rgb(0x00ff00);
    public static final Color BLUE = rgb(0x0000ff);
    public static final Color YELLOW = rgb(0xffff00);
    public static final Color TRANSPARENT = new Color(0);

    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{8})");

    /** An opaque colour from {@code 0xRRGGBB}. */
    public static Color rgb(int rgb) {
        return new Color(0xff000000 | rgb);
    }

    /** From {@code 0xRRGGBBAA}. */
    public static Color rgba(int rgba) {
        return new Color(Integer.rotateRight(rgba, 8));
    }

    /** From channels between 0 and 1, to which they are clamped. */
    public static Color rgba(float red, float green, float blue, float alpha) {
        return new Color(bits(alpha) << 24 | bits(red) << 16 | bits(green) << 8 | bits(blue));
    }

    /** An opaque colour from a hue in degrees, and a saturation and value between 0 and 1. */
    public static Color hsv(float hue, float saturation, float value) {
        return rgba(
                value * (1 - saturation * ramp(hue, 5)),
                value * (1 - saturation * ramp(hue, 3)),
                value * (1 - saturation * ramp(hue, 1)),
                1);
    }

    /** From {@code "#rrggbb"} or {@code "#rrggbbaa"}. */
    public static Color of(String hex) {
        var matcher = HEX.matcher(hex.strip());
        if (!matcher.matches()) {
            throw new IllegalArgumentException(
                    "'" + hex + "' is not a colour. Write \"#rrggbb\" or \"#rrggbbaa\", with the quotes in YAML.");
        }
        int value = Integer.parseUnsignedInt(matcher.group(1), 16);
        return matcher.group(1).length() == 6 ? rgb(value) : rgba(value);
    }

    public float red() {
        return channel(16);
    }

    public float green() {
        return channel(8);
    }

    public float blue() {
        return channel(0);
    }

    public float alpha() {
        return channel(24);
    }

    public Color withAlpha(float alpha) {
        return new Color(bits(alpha) << 24 | (argb & 0xffffff));
    }

    /** This colour at 0, the other at 1. */
    public Color mix(Color other, float amount) {
        return rgba(
                red() + (other.red() - red()) * amount,
                green() + (other.green() - green()) * amount,
                blue() + (other.blue() - blue()) * amount,
                alpha() + (other.alpha() - alpha()) * amount);
    }

    @Override
    public String toString() {
        return argb >>> 24 == 0xff
                ? "#%06x".formatted(argb & 0xffffff)
                : "#%08x".formatted(Integer.rotateLeft(argb, 8));
    }

    private float channel(int shift) {
        return (argb >>> shift & 0xff) / 255f;
    }

    private static int bits(float channel) {
        return Math.max(0, Math.min(255, Math.round(channel * 255)));
    }

    private static float ramp(float hue, int offset) {
        float sector = ((offset + hue / 60) % 6 + 6) % 6;
        return Math.max(0, Math.min(1, Math.min(sector, 4 - sector)));
    }
}
