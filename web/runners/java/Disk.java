package snakedice;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.OutputStream;
import org.teavm.classlib.java.io.TFileDescriptor;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileAccessor;
import org.teavm.runtime.fs.VirtualFileSystem;
import org.teavm.runtime.fs.memory.InMemoryVirtualFileSystem;
import org.teavm.runtime.fs.memory.VirtualFileImpl;

/** The files that a program sees: the standard streams, and whatever it writes during one run. */
public final class Disk extends InMemoryVirtualFileSystem {
    private static final Disk INSTANCE = new Disk();

    private Disk() {
        super.getFile("/").createDirectory("dev");
    }

    public static VirtualFileSystem getInstance() {
        return INSTANCE;
    }

    public static void requireFile(File file) throws FileNotFoundException {
        if (!file.isFile()) {
            String reason = file.exists() ? "Is a directory" : "No such file or directory";
            throw new FileNotFoundException(file.getPath() + " (" + reason + ")");
        }
    }

    public static OutputStream create(File file) throws FileNotFoundException {
        return new FileOutputStream(file);
    }

    public static OutputStream create(String name) throws FileNotFoundException {
        return new FileOutputStream(name);
    }

    public VirtualFile getFile(String path) {
        return switch (path) {
            case "/dev/stdin" -> new Device(this, path, TFileDescriptor.in);
            case "/dev/stdout" -> new Device(this, path, TFileDescriptor.out);
            case "/dev/stderr" -> new Device(this, path, TFileDescriptor.err);
            default -> super.getFile(path);
        };
    }

    private static final class Device extends VirtualFileImpl {
        private final VirtualFileAccessor stream;

        Device(Disk disk, String path, VirtualFileAccessor stream) {
            super(disk, path);
            this.stream = stream;
        }

        public boolean exists() {
            return true;
        }

        public boolean isFile() {
            return true;
        }

        public VirtualFileAccessor createAccessor(boolean reads, boolean writes, boolean appends) {
            return stream;
        }
    }
}
