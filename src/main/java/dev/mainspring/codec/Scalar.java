package dev.mainspring.codec;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberInput;

/** Primitives, their boxes and strings. The field's type decides what a text means, never how the text looks. */
public enum Scalar implements Codec {
    BOOLEAN(false),
    BYTE((byte) 0),
    SHORT((short) 0),
    INT(0),
    LONG(0L),
    FLOAT(0f),
    DOUBLE(0d),
    CHAR('\0'),
    STRING("");

    private static final int LONGEST_NUMBER = 400;
    private static final Pattern WHOLE = Pattern.compile("-?\\d+");
    private static final Pattern NOT_ZERO = Pattern.compile("[+-]?[0.]*[1-9].*");

    @SuppressWarnings("ImmutableEnumChecker") // a box or a string
    private final Object zero;

    Scalar(Object zero) {
        this.zero = zero;
    }

    static Codec of(Class<?> type) {
        Class<?> box = ClassUtils.resolvePrimitiveIfNecessary(type);
        Scalar scalar = Stream.of(values())
                .filter(each -> each.zero.getClass() == box)
                .findFirst()
                .orElseThrow();
        return type.isPrimitive() || type == String.class ? scalar : new Boxed(scalar);
    }

    @Override
    public Object read(TokenReader in) {
        JsonParser parser = in.parser();
        if (in.at(JsonToken.VALUE_NUMBER_INT) && this == INT && parser.getNumberType() == JsonParser.NumberType.INT) {
            return parser.getIntValue();
        }
        if (!in.isScene()) {
            boolean isNumber = in.at(JsonToken.VALUE_NUMBER_INT) || in.at(JsonToken.VALUE_NUMBER_FLOAT);
            return isNumber ? convert(parser.getNumberValue()) : exact(in.text());
        }
        if (in.at(JsonToken.VALUE_NUMBER_FLOAT) && isReal()) {
            Number number = this == FLOAT ? (Number) parser.getFloatValue() : (Number) parser.getDoubleValue();
            double value = number.doubleValue();
            // A zero with a longer text than -0.0 may stand for a number that is too small
            if (value == 0 ? parser.getStringLength() <= 4 : Double.isFinite(value) || parser.isNaN()) {
                return number;
            }
        }
        return parse(in.text());
    }

    private boolean isReal() {
        return this == FLOAT || this == DOUBLE;
    }

    @Override
    public Object convert(Object saved) {
        if (saved.getClass() == zero.getClass()) {
            return saved;
        }
        if (this == STRING) {
            return saved.toString();
        }
        if (this == CHAR || saved instanceof Character) {
            throw new IllegalArgumentException("a char and a number do not convert into each other");
        }
        if (saved instanceof Float || saved instanceof Double) {
            double value = ((Number) saved).doubleValue();
            // toString() rounds a large whole number. Beyond 2^53, no double is meant to be exact
            if (value != 0 && value == Math.rint(value) && Math.abs(value) <= (isReal() ? 0x1p53 : 0x1p63)) {
                return exact(new BigDecimal(value).toPlainString());
            }
        }
        return exact(saved.toString());
    }

    /** Parses a saved value, and refuses a whole number that would be rounded. */
    private Object exact(String text) {
        Object value = parse(text);
        if (isReal()
                && WHOLE.matcher(text).matches()
                && new BigDecimal(((Number) value).doubleValue()).compareTo(new BigDecimal(text)) != 0) {
            throw new IllegalArgumentException(
                    "%s would be rounded to %s in a %s. Give the field a type that holds it exactly"
                            .formatted(NameIndex.quote(text), value, name().toLowerCase(Locale.ROOT)));
        }
        return value;
    }

    @Override
    public Object parse(String text) {
        return switch (this) {
            case BOOLEAN -> truth(text);
            case BYTE -> (byte) whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> (short) whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> (int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT -> (float) real(text);
            case DOUBLE -> real(text);
            case CHAR -> character(text);
            case STRING -> text;
        };
    }

    private static boolean truth(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw not(text, "true or false");
        };
    }

    private static char character(String text) {
        if (text.length() != 1) {
            throw not(text, "one character");
        }
        return text.charAt(0);
    }

    private static long whole(String text, long least, long most) {
        String digits = digits(text);
        try {
            long value = digits.startsWith("0x")
                    ? Long.parseLong(digits.substring(2), 16)
                    : new BigDecimal(digits).longValueExact();
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException | ArithmeticException e) {
            throw not(text, "a whole number");
        }
        throw not(text, "a whole number from " + least + " to " + most);
    }

    private double real(String text) {
        String digits = digits(text);
        char last = digits.isEmpty() ? ' ' : digits.charAt(digits.length() - 1);
        if (last != '.' && !Character.isDigit(last)) {
            return switch (digits.toLowerCase(Locale.ROOT)) {
                case "nan", ".nan" -> Double.NaN;
                case "infinity", ".inf", "+.inf" -> Double.POSITIVE_INFINITY;
                case "-infinity", "-.inf" -> Double.NEGATIVE_INFINITY;
                default -> throw not(text, "a number");
            };
        }
        double value;
        try {
            value = this == FLOAT ? NumberInput.parseFloat(digits, true) : NumberInput.parseDouble(digits, true);
        } catch (NumberFormatException e) {
            throw not(text, "a number such as 1500.25");
        }
        if (Double.isInfinite(value)) {
            throw not(text, "small enough for a " + name().toLowerCase(Locale.ROOT));
        }
        if (value == 0 && digits.length() > 4 && NOT_ZERO.matcher(digits).matches()) {
            throw not(text, "large enough for a " + name().toLowerCase(Locale.ROOT) + ", which would hold 0");
        }
        return value;
    }

    private static String digits(String text) {
        if (text.length() > LONGEST_NUMBER) {
            throw not(text, "a number of at most " + LONGEST_NUMBER + " characters");
        }
        return text.strip().replace("_", "");
    }

    private static IllegalArgumentException not(String text, String wanted) {
        return new IllegalArgumentException(NameIndex.quote(text) + " is not " + wanted);
    }

    @Override
    public void write(TokenWriter out, Object value) {
        switch (this) {
            case BOOLEAN -> out.generator().writeBoolean((Boolean) value);
            case BYTE, SHORT, INT, LONG -> out.generator().writeNumber(((Number) value).longValue());
            case FLOAT -> out.generator().writeNumber((float) (Float) value);
            case DOUBLE -> out.generator().writeNumber((double) (Double) value);
            case CHAR, STRING -> out.text(value.toString());
        }
    }

    @Override
    public Object absent() {
        return zero;
    }

    @Override
    public @Nullable Object blank() {
        return this == STRING ? zero : Codec.super.blank();
    }

    @Override
    public boolean mayBeNull() {
        return this == STRING;
    }

    private record Boxed(Scalar scalar) implements Codec {
        @Override
        public Object read(TokenReader in) {
            return scalar.read(in);
        }

        @Override
        public Object parse(String text) {
            return scalar.parse(text);
        }

        @Override
        public Object convert(Object saved) {
            return scalar.convert(saved);
        }

        @Override
        public void write(TokenWriter out, Object value) {
            scalar.write(out, value);
        }

        @Override
        public Object absent() {
            return scalar.zero;
        }
    }
}
