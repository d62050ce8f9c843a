package epidemic;

import epidemic.Outbreak.Census;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** The three curves, as an SVG image. */
record Plot(List<Census> days, int agents) {

    private static final int WIDTH = 680;
    private static final int HEIGHT = 360;

    String svg() {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" width="800" height="460" font-family="sans-serif" font-size="13">
                <rect width="800" height="460" fill="white"/><g transform="translate(85 50)">
                <text x="340" y="400" text-anchor="middle">day</text><text x="-8" y="-25" text-anchor="end">people</text>
                """);
        for (int quarter = 0; quarter <= 4; quarter++) {
            long people = (long) agents * quarter / 4;
            long day = (days.size() - 1L) * quarter / 4;
            svg.append(String.format(Locale.ROOT, """
                    <line x1="0" x2="%1$d" y1="%2$.1f" y2="%2$.1f" stroke="#ddd"/>
                    <text x="-8" y="%2$.1f" dy="4" text-anchor="end">%3$,d</text>
                    <text x="%4$.1f" y="380" text-anchor="middle">%5$d</text>
                    """, WIDTH, y(people), people, x(day), day));
        }
        return svg.append(curve("susceptible", "#0072b2", 170, Census::susceptible))
                .append(curve("infectious", "#d55e00", 300, Census::infectious))
                .append(curve("recovered", "#009e73", 430, Census::recovered))
                .append("</g></svg>\n")
                .toString();
    }

    private String curve(String name, String colour, int legendX, ToIntFunction<Census> people) {
        String points = days.stream()
                .map(day -> String.format(Locale.ROOT, "%.1f,%.1f", x(day.day()), y(people.applyAsInt(day))))
                .collect(Collectors.joining(" "));
        return """
                <polyline points="%1$s" fill="none" stroke="%2$s" stroke-width="2"/>
                <text x="%3$s" y="-25" fill="%2$s">%4$s</text>
                """.formatted(points, colour, legendX, name);
    }

    private double x(long day) {
        return (double) WIDTH * day / (days.size() - 1);
    }

    private double y(long people) {
        return HEIGHT - (double) HEIGHT * people / agents;
    }
}
