package snakedice.warm;

/** What the program reaches in place of Runtime. */
public final class ProgramRuntime {
    private static final ProgramRuntime INSTANCE = new ProgramRuntime();

    private ProgramRuntime() {
    }

    public static ProgramRuntime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        ProgramSystem.exit(status);
    }

    public void halt(int status) {
        ProgramSystem.exit(status);
    }

    public void gc() {
        Runtime.getRuntime().gc();
    }

    public long totalMemory() {
        return Runtime.getRuntime().totalMemory();
    }

    public long freeMemory() {
        return Runtime.getRuntime().freeMemory();
    }

    public long maxMemory() {
        return Runtime.getRuntime().maxMemory();
    }
}
