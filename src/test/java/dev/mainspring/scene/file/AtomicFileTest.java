package dev.mainspring.scene.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class AtomicFileTest {
    private static final AtomicFile.Content NEW = channel -> channel.write(ByteBuffer.wrap(new byte[] {'n', 'e', 'w'}));

    /** Windows, where a scanner blocks the first renames. */
    private static final class Scanned implements Disk {
        int blocks;
        Duration waited = Duration.ZERO;

        Scanned(int blocks) {
            this.blocks = blocks;
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            if (blocks-- > 0) {
                throw new AccessDeniedException(to.toString());
            }
            Disk.super.rename(from, to);
        }

        @Override
        public boolean isPosix(Path file) {
            return false;
        }

        @Override
        public void syncDirectory(Path directory) {
            throw new AssertionError("Windows cannot open a directory");
        }

        @Override
        public void pause(Duration time) {
            waited = waited.plus(time);
        }
    }

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheEarlierFile() throws IOException {
        file = Files.writeString(folder.resolve("game.save"), "earlier");
    }

    private void assertIsAlone(String content) {
        assertThat(file).hasContent(content);
        assertThat(folder.toFile().list()).containsExactly("game.save");
    }

    @Test
    void aWriteThatRunsOutOfSpaceLeavesTheEarlierFileAndNoDraft() {
        assertThatThrownBy(() -> AtomicFile.write(file, channel -> {
                    NEW.write(channel);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll(file.toString(), "No space left");
        assertIsAlone("earlier");
    }

    @Test
    void aFolderThatCannotBeSyncedDoesNotMakeAWrittenFileAFailure(CapturedOutput log) {
        AtomicFile.write(file, NEW, new Disk() {
            @Override
            public boolean isPosix(Path path) {
                return true;
            }

            @Override
            public void syncDirectory(Path directory) throws IOException {
                throw new IOException("Invalid argument");
            }
        });
        assertIsAlone("new");
        assertThat(log).contains("was written, but its folder cannot be synced");
    }

    @Test
    void aRenameThatAScannerBlocksIsTriedAgainForAFewSeconds() {
        Scanned forEver = new Scanned(Integer.MAX_VALUE);
        assertThatThrownBy(() -> AtomicFile.write(file, NEW, forEver)).hasMessageContaining("was not written");
        assertThat(forEver.waited).isBetween(Duration.ofSeconds(2), Duration.ofSeconds(10));
        assertIsAlone("earlier");

        AtomicFile.write(file, NEW, new Scanned(3));
        assertIsAlone("new");
    }

    @Test
    void theDraftsOfDeadProcessesAreSweptWhateverTheirProcessIds() throws IOException {
        Files.createFile(folder.resolve(".game.save.1-23.part"));
        Files.createFile(folder.resolve(".game.save." + ProcessHandle.current().pid() + "-1.part"));
        Files.createFile(folder.resolve(".game.save.0123456789abcdef-7.part"));
        AtomicFile.write(file, NEW);
        assertIsAlone("new");
    }

    @Test
    void twoWritersOfOneFileLeaveEachOthersDraftsAlone() {
        List<String> writes = new ArrayList<>();
        AtomicFile.write(file, channel -> {
            writes.add("outer");
            AtomicFile.write(file, inner -> inner.write(ByteBuffer.allocate(100)));
            NEW.write(channel);
        });
        assertThat(writes).hasSize(1);
        assertIsAlone("new");
    }

    @Test
    void aDraftThatAnotherProcessSweepsJustBeforeItsRenameIsWrittenAgain() {
        AtomicFile.write(file, NEW, new Disk() {
            private boolean swept;

            @Override
            public void rename(Path from, Path to) throws IOException {
                if (!swept) {
                    swept = true;
                    Files.delete(from);
                }
                Disk.super.rename(from, to);
            }
        });
        assertIsAlone("new");
    }
}
