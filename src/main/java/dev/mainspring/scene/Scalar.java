package dev.mainspring.scene;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.NumberInput;

/** Primitives, their boxes and strings. The field's type decides what a text means, never how the text looks. */
enum Scalar implements Codec {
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

    @SuppressWarnings("ImmutableEnumChecker") // a box or a string
    private final Object zero;

    Scalar(Object zero) {
        this.zero = zero;
    }

    static Optional<Codec> of(Class<?> type) {
        Class<?> box = ClassUtils.resolvePrimitiveIfNecessary(type);
        return Stream.of(values())
                .filter(scalar -> scalar.zero.getClass() == box)
                .findFirst()
                .map(scalar -> type.isPrimitive() || type == String.class ? scalar : new Boxed(scalar));
    }

    @Override
    public Object read(Source in) {
        JsonParser parser = in.parser();
        if (in.at(JsonToken.VALUE_NUMBER_FLOAT) && (this == FLOAT || this == DOUBLE)) {
            Number number = this == FLOAT ? (Number) parser.getFloatValue() : (Number) parser.getDoubleValue();
            if (Double.isFinite(number.doubleValue()) || parser.isNaN()) {
                return number;
            }
        } else if (in.at(JsonToken.VALUE_NUMBER_INT)
                && this == INT
                && parser.getNumberType() == JsonParser.NumberType.INT) {
            return parser.getIntValue();
        }
        return parse(in.text());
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
        return value;
    }

    private static String digits(String text) {
        if (text.length() > LONGEST_NUMBER) {
            throw not(text, "a number of at most " + LONGEST_NUMBER + " characters");
        }
        return text.strip().replace("_", "");
    }

    private static IllegalArgumentException not(String text, String wanted) {
        return new IllegalArgumentException(Names.quote(text) + " is not " + wanted);
    }

    @Override
    public void write(Sink out, Object value) {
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
    public boolean mayBeNull() {
        return this == STRING;
    }

    private record Boxed(Scalar scalar) implements Codec {
        @Override
        public Object read(Source in) {
            return scalar.read(in);
        }

        @Override
        public Object parse(String text) {
            return scalar.parse(text);
        }

        @Override
        public void write(Sink out, Object value) {
            scalar.write(out, value);
        }

        @Override
        public Object absent() {
            return scalar.zero;
        }
    }
}
