package dev.mainspring.input;

import dev.mainspring.annotation.Internal;

/**
 * Anything that can be held down: a key, a mouse or gamepad button, a trigger, or a stick in one direction. A key is
 * named by its place on a US keyboard, so W, A, S and D are the same four keys on every layout.
 */
public enum Key {
    A(65),
    B(66),
    C(67),
    D(68),
    E(69),
    F(70),
    G(71),
    H(72),
    I(73),
    J(74),
    K(75),
    L(76),
    M(77),
    N(78),
    O(79),
    P(80),
    Q(81),
    R(82),
    S(83),
    T(84),
    U(85),
    V(86),
    W(87),
    X(88),
    Y(89),
    Z(90),
    DIGIT_0(48),
    DIGIT_1(49),
    DIGIT_2(50),
    DIGIT_3(51),
    DIGIT_4(52),
    DIGIT_5(53),
    DIGIT_6(54),
    DIGIT_7(55),
    DIGIT_8(56),
    DIGIT_9(57),
    SPACE(32),
    APOSTROPHE(39),
    COMMA(44),
    MINUS(45),
    PERIOD(46),
    SLASH(47),
    SEMICOLON(59),
    EQUAL(61),
    LEFT_BRACKET(91),
    BACKSLASH(92),
    RIGHT_BRACKET(93),
    GRAVE_ACCENT(96),
    WORLD_1(161),
    WORLD_2(162),
    ESCAPE(256),
    ENTER(257),
    TAB(258),
    BACKSPACE(259),
    INSERT(260),
    DELETE(261),
    RIGHT(262),
    LEFT(263),
    DOWN(264),
    UP(265),
    PAGE_UP(266),
    PAGE_DOWN(267),
    HOME(268),
    END(269),
    CAPS_LOCK(280),
    SCROLL_LOCK(281),
    NUM_LOCK(282),
    PRINT_SCREEN(283),
    PAUSE(284),
    F1(290),
    F2(291),
    F3(292),
    F4(293),
    F5(294),
    F6(295),
    F7(296),
    F8(297),
    F9(298),
    F10(299),
    F11(300),
    F12(301),
    F13(302),
    F14(303),
    F15(304),
    F16(305),
    F17(306),
    F18(307),
    F19(308),
    F20(309),
    F21(310),
    F22(311),
    F23(312),
    F24(313),
    F25(314),
    KEYPAD_0(320),
    KEYPAD_1(321),
    KEYPAD_2(322),
    KEYPAD_3(323),
    KEYPAD_4(324),
    KEYPAD_5(325),
    KEYPAD_6(326),
    KEYPAD_7(327),
    KEYPAD_8(328),
    KEYPAD_9(329),
    KEYPAD_DECIMAL(330),
    KEYPAD_DIVIDE(331),
    KEYPAD_MULTIPLY(332),
    KEYPAD_SUBTRACT(333),
    KEYPAD_ADD(334),
    KEYPAD_ENTER(335),
    KEYPAD_EQUAL(336),
    LEFT_SHIFT(340),
    LEFT_CONTROL(341),
    LEFT_ALT(342),
    LEFT_SUPER(343),
    RIGHT_SHIFT(344),
    RIGHT_CONTROL(345),
    RIGHT_ALT(346),
    RIGHT_SUPER(347),
    MENU(348),

    MOUSE_LEFT(Kind.MOUSE, 0),
    MOUSE_RIGHT(Kind.MOUSE, 1),
    MOUSE_MIDDLE(Kind.MOUSE, 2),
    MOUSE_4(Kind.MOUSE, 3),
    MOUSE_5(Kind.MOUSE, 4),
    MOUSE_6(Kind.MOUSE, 5),
    MOUSE_7(Kind.MOUSE, 6),
    MOUSE_8(Kind.MOUSE, 7),

    GAMEPAD_A(Kind.GAMEPAD_BUTTON, 0),
    GAMEPAD_B(Kind.GAMEPAD_BUTTON, 1),
    GAMEPAD_X(Kind.GAMEPAD_BUTTON, 2),
    GAMEPAD_Y(Kind.GAMEPAD_BUTTON, 3),
    GAMEPAD_LEFT_BUMPER(Kind.GAMEPAD_BUTTON, 4),
    GAMEPAD_RIGHT_BUMPER(Kind.GAMEPAD_BUTTON, 5),
    GAMEPAD_BACK(Kind.GAMEPAD_BUTTON, 6),
    GAMEPAD_START(Kind.GAMEPAD_BUTTON, 7),
    GAMEPAD_GUIDE(Kind.GAMEPAD_BUTTON, 8),
    GAMEPAD_LEFT_THUMB(Kind.GAMEPAD_BUTTON, 9),
    GAMEPAD_RIGHT_THUMB(Kind.GAMEPAD_BUTTON, 10),
    GAMEPAD_DPAD_UP(Kind.GAMEPAD_BUTTON, 11),
    GAMEPAD_DPAD_RIGHT(Kind.GAMEPAD_BUTTON, 12),
    GAMEPAD_DPAD_DOWN(Kind.GAMEPAD_BUTTON, 13),
    GAMEPAD_DPAD_LEFT(Kind.GAMEPAD_BUTTON, 14),

    GAMEPAD_LEFT_STICK_LEFT(Kind.STICK_NEGATIVE, 0),
    GAMEPAD_LEFT_STICK_RIGHT(Kind.STICK_POSITIVE, 0),
    GAMEPAD_LEFT_STICK_UP(Kind.STICK_NEGATIVE, 1),
    GAMEPAD_LEFT_STICK_DOWN(Kind.STICK_POSITIVE, 1),
    GAMEPAD_RIGHT_STICK_LEFT(Kind.STICK_NEGATIVE, 2),
    GAMEPAD_RIGHT_STICK_RIGHT(Kind.STICK_POSITIVE, 2),
    GAMEPAD_RIGHT_STICK_UP(Kind.STICK_NEGATIVE, 3),
    GAMEPAD_RIGHT_STICK_DOWN(Kind.STICK_POSITIVE, 3),
    GAMEPAD_LEFT_TRIGGER(Kind.TRIGGER, 4),
    GAMEPAD_RIGHT_TRIGGER(Kind.TRIGGER, 5);

    private final Kind kind;
    private final int code;

    Key(int code) {
        this(Kind.KEYBOARD, code);
    }

    Key(Kind kind, int code) {
        this.kind = kind;
        this.code = code;
    }

    /**
     * The key that a person means by a name, in any letter case and with or without separators: {@code left-shift}.
     * A lone digit is that digit's key. An unknown name throws, and gives the nearest.
     */
    public static Key named(String name) {
        return KeyNames.key(name);
    }

    public boolean isOnGamepad() {
        return kind != Kind.KEYBOARD && kind != Kind.MOUSE;
    }

    @Internal
    public Kind kind() {
        return kind;
    }

    /** GLFW's number for this key, button or axis. */
    @Internal
    public int code() {
        return code;
    }

    @Internal
    public enum Kind {
        KEYBOARD,
        MOUSE,
        GAMEPAD_BUTTON,
        STICK_NEGATIVE,
        STICK_POSITIVE,
        TRIGGER
    }
}
