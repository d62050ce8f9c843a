package dev.mainspring.graphics;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** Checks a font before stb sees it: stb follows the file's offsets blindly, so a damaged one would crash the JVM. */
final class FontFile {

    private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
    private static final Set<String> NEEDED = Set.of("cmap", "head", "hhea", "hmtx", "maxp");
    private static final Set<String> READ_BY_STB =
            Set.of("cmap", "head", "hhea", "hmtx", "maxp", "loca", "glyf", "kern", "GPOS", "CFF ");

    private FontFile() {}

    /** Returns where the font starts: at 0, or further on if it is the first of a collection. */
    static int check(ByteBuffer file) throws IOException {
        try {
            int start = tag(file, 0).equals("ttcf") ? file.getInt(12) : 0;
            if (!SIGNATURES.contains(tag(file, start))) {
                throw new IOException("it is not a TrueType or OpenType file");
            }
            Set<String> tables = new HashSet<>();
            for (int table = 0; table < file.getChar(start + 4); table++) {
                int entry = start + 12 + table * 16;
                String name = tag(file, entry);
                if (READ_BY_STB.contains(name)
                        && sum(file.slice(file.getInt(entry + 8), file.getInt(entry + 12)), name)
                                != file.getInt(entry + 4)) {
                    throw new IOException("its '" + name + "' table is damaged. Download or export it again");
                }
                tables.add(name);
            }
            if (!tables.containsAll(NEEDED)) {
                throw new IOException("it lacks tables that every font has. Download or export it again");
            }
            return start;
        } catch (IndexOutOfBoundsException e) {
            throw new IOException("it is cut short. Download or export it again", e);
        }
    }

    private static int sum(ByteBuffer table, String name) {
        int sum = 0;
        for (int i = 0; i < table.limit(); i++) {
            sum += (table.get(i) & 0xff) << (24 - i % 4 * 8);
        }
        // The head table holds the whole file's checksum, which its own leaves out
        return name.equals("head") ? sum - table.getInt(8) : sum;
    }

    private static String tag(ByteBuffer file, int at) {
        byte[] tag = new byte[4];
        file.get(at, tag);
        return new String(tag, StandardCharsets.ISO_8859_1);
    }
}
