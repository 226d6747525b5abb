package snakedice.warm;

import java.io.FileDescriptor;

/** What the program reaches in place of System.exit and FileDescriptor's three fields. */
public final class ProgramSystem {
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    static volatile ProgramRun current;

    private ProgramSystem() {
    }

    public static void exit(int status) {
        current.end(status);
        throw new Exited();
    }

    /** Unwinds a thread that asked to exit. Catching it is harmless, as the streams are closed. */
    private static final class Exited extends Error {
        private static final long serialVersionUID = 1;

        Exited() {
            super(null, null, false, false);
        }
    }
}
