package org.teavm.classlib.java.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.teavm.runtime.fs.VirtualFileAccessor;

/** The three standard streams, in the form that TeaVM's file streams read and write. */
public final class TFileDescriptor implements VirtualFileAccessor {
    public static final TFileDescriptor in = new TFileDescriptor(System.in, null);
    public static final TFileDescriptor out = new TFileDescriptor(null, System.out);
    public static final TFileDescriptor err = new TFileDescriptor(null, System.err);

    private InputStream source;
    private final OutputStream target;

    private TFileDescriptor(InputStream source, OutputStream target) {
        this.source = source;
        this.target = target;
    }

    public int read(byte[] bytes, int start, int count) throws IOException {
        return Math.max(0, source.read(bytes, start, count));
    }

    public void write(byte[] bytes, int start, int count) throws IOException {
        target.write(bytes, start, count);
    }

    /** What is left to read, which is only known once it has all come. */
    public int size() throws IOException {
        if (source == null) {
            return 0;
        }
        if (!(source instanceof ByteArrayInputStream)) {
            source = new ByteArrayInputStream(source.readAllBytes());
        }
        return source.available();
    }

    public int tell() {
        return 0;
    }

    public void skip(int count) throws IOException {
        source.skip(count);
    }

    // A stream has no place to go back to, and no length to cut.
    public void seek(int place) {
    }

    public void resize(int size) {
    }

    public void flush() throws IOException {
        if (target != null) {
            target.flush();
        }
    }

    public void close() throws IOException {
        flush();
    }
}
