package dev.mainspring.scene;

import dev.mainspring.scene.file.BlockFormat;
import dev.mainspring.scene.file.BlockReader;
import dev.mainspring.scene.file.BlockWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A save or a recording taken apart, so that a test can change a block and give it valid checksums again. */
record BlockFile(BlockFormat format, List<byte[]> blocks) {

    static BlockFile read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        BlockFormat format =
                new BlockFormat(new String(bytes, 0, 8, StandardCharsets.US_ASCII), bytes[8], "file", 1 << 18);
        BlockReader reader = new BlockReader(new ByteArrayInputStream(bytes), bytes.length, format, file.toString());
        List<byte[]> blocks = new ArrayList<>();
        while (reader.hasBlock()) {
            blocks.add(reader.bytes());
        }
        return new BlockFile(format, blocks);
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BlockWriter writer = new BlockWriter(bytes, format, "");
        for (byte[] block : blocks) {
            writer.bytes(block);
        }
        writer.flush();
        return bytes.toByteArray();
    }
}
