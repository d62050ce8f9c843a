package dev.mainspring.openal;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbisInfo;

/** A clip that stays compressed, and is decoded as it plays. */
record Vorbis(Format format, ByteBuffer pages) implements Clip {

    static Vorbis of(byte[] file) throws IOException {
        int length = OggPages.soundLength(file);
        ByteBuffer pages = BufferUtils.createByteBuffer(length).put(0, file, 0, length);
        long decoder = decoder(pages);
        try {
            STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.create());
            long frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder));
            return new Vorbis(new Format(info.channels(), info.sample_rate(), frames).checked(), pages);
        } finally {
            close(decoder, pages);
        }
    }

    @Override
    public Reader open() throws IOException {
        long decoder = decoder(pages);
        return new Reader() {
            @Override
            public boolean read(ShortBuffer into) {
                int frames = stb_vorbis_get_samples_short_interleaved(decoder, format.channels(), into);
                into.position(into.position() + frames * format.channels());
                return frames > 0;
            }

            @Override
            public void rewind() {
                stb_vorbis_seek_start(decoder);
            }

            @Override
            public void close() {
                Vorbis.close(decoder, pages);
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
