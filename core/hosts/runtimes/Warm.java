package snakedice.warm;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Runs one Java program many times in one JVM, loading its classes anew each time.
 *
 * <p>Usage: snakedice.warm.Warm CLASSES MAIN_CLASS. Writes "ready" to descriptor 4, then answers
 * each byte on descriptor 3 with one run and a line "STATUS 0". Exits without an answer where a run
 * could differ from a fresh process or affect the next.
 */
public final class Warm {
    private static final int CANNOT_SERVE = 70;

    private Warm() {
    }

    public static void main(String[] arguments) {
        try (InputStream requests = new FileInputStream("/dev/fd/3");
             OutputStream replies = new FileOutputStream("/dev/fd/4")) {
            ProgramLoader.readClasses(new File(arguments[0]), "");
            replies.write("ready\n".getBytes(StandardCharsets.US_ASCII));
            while (requests.read() >= 0) {
                int status = new ProgramRun(arguments[1]).execute();
                replies.write((status + " 0\n").getBytes(StandardCharsets.US_ASCII));
            }
        } catch (Throwable cause) {
            giveUp(cause);
        }
    }

    static void giveUp(Throwable cause) {
        try {
            new PrintStream(new FileOutputStream(FileDescriptor.err)).println(cause);
        } finally {
            Runtime.getRuntime().halt(CANNOT_SERVE);
        }
    }
}
