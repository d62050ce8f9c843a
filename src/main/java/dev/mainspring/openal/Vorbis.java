package dev.mainspring.openal;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import org.lwjgl.stb.STBVorbisInfo;

/** A clip that stays compressed, and is decoded as it plays. Its streams play one after another. */
record Vorbis(Format format, List<ByteBuffer> streams) implements Clip {

    static Vorbis of(ByteBuffer file) throws IOException {
        List<ByteBuffer> streams = OggPages.streams(file);
        Format whole = formatOf(streams.get(0));
        for (ByteBuffer stream : streams.subList(1, streams.size())) {
            Format next = formatOf(stream);
            if (next.channels() != whole.channels() || next.rate() != whole.rate()) {
                throw new IOException(
                        "it chains streams that differ in sample rate or channels. Save it as one stream");
            }
            whole = new Format(whole.channels(), whole.rate(), whole.frames() + next.frames());
        }
        return new Vorbis(whole.checked(), streams);
    }

    private static Format formatOf(ByteBuffer pages) throws IOException {
        long decoder = decoder(pages);
        try {
            STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.create());
            long frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder));
            return new Format(info.channels(), info.sample_rate(), frames);
        } finally {
            close(decoder, pages);
        }
    }

    @Override
    public Reader open() throws IOException {
        long first = decoder(streams.get(0));
        return new Reader() {
            private int stream;
            private long decoder = first;

            @Override
            public boolean read(ShortBuffer into) {
                int frames = stb_vorbis_get_samples_short_interleaved(decoder, format.channels(), into);
                while (frames == 0 && stream + 1 < streams.size()) {
                    switchTo(stream + 1);
                    frames = stb_vorbis_get_samples_short_interleaved(decoder, format.channels(), into);
                }
                into.position(into.position() + frames * format.channels());
                return frames > 0;
            }

            @Override
            public void rewind() {
                if (stream == 0) {
                    stb_vorbis_seek_start(decoder);
                } else {
                    switchTo(0);
                }
            }

            private void switchTo(int next) {
                try {
                    long opened = decoder(streams.get(next));
                    close();
                    decoder = opened;
                    stream = next;
                } catch (IOException e) {
                    // Every stream has opened once already, so only a lack of memory gets here
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            public void close() {
                Vorbis.close(decoder, streams.get(stream));
            }
        };
    }

    private static long decoder(ByteBuffer pages) throws IOException {
        int[] error = {0};
        long decoder = stb_vorbis_open_memory(pages, error, null);
        if (decoder == 0) {
            throw new IOException("it is an Ogg file with no whole Vorbis stream (stb_vorbis error " + error[0]
                    + "). If it holds Opus or FLAC, save it as Ogg Vorbis");
        }
        return decoder;
    }

    private static void close(long decoder, ByteBuffer pages) {
        try {
            stb_vorbis_close(decoder);
        } finally {
            Reference.reachabilityFence(pages); // the decoder holds only its address
        }
    }
}
