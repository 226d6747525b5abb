package snakedice;

/** Runs the student's main, and reports an uncaught exception as a JDK does. */
public final class Launcher {
    private static final int MOST_FRAMES = 64;

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            // Never reached. TeaVM keeps a class's name only if it sees the class get to report.
            report("", new ArrayIndexOutOfBoundsException());
            report("", new ClassCastException());
            report("", new NullPointerException());
            reportOverflow();
        }
        try {
            callMain(arguments);
        } catch (Throwable thrown) {
            report("main", thrown);
            Additions.exit(1);
        }
    }

    /** Given its body once the main class is known. */
    private static native void callMain(String[] arguments);

    /** Called from outside once the program is stopped, while its frames are still on record. */
    public static void reportOverflow() {
        report("main", new StackOverflowError());
    }

    static void report(String thread, Throwable thrown) {
        StringBuilder text = new StringBuilder("Exception in thread \"");
        text.append(thread).append("\" ").append(thrown.toString()).append('\n');
        StackTraceElement[] frames = thrown.getStackTrace();
        for (int index = 0; index < frames.length && index < MOST_FRAMES; index++) {
            StackTraceElement frame = frames[index];
            if (!isInternal(frame)) {
                text.append("\tat ").append(frame.toString()).append('\n');
            }
        }
        System.err.print(text.toString());
    }

    private static boolean isInternal(StackTraceElement frame) {
        String owner = frame.getClassName();
        return owner.isEmpty() || owner.startsWith("snakedice.") ||
            owner.startsWith("org.teavm.") || owner.equals("java.lang.Throwable") ||
            owner.endsWith("Exception") || owner.endsWith("Error");
    }
}
