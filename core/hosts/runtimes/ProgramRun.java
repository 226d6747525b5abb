package snakedice.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.util.Arrays;

/** One run of the program, with its own classes, main thread and standard streams. */
final class ProgramRun implements Runnable {
    private static final ThreadGroup PROGRAM_THREADS = new ThreadGroup("main");
    private static final String OUTPUT_ENCODING = outputEncoding();

    /** Decides how much of an unflushed System.out.write(int) is lost. */
    private static final int OUTPUT_BUFFER_BYTES = 128;

    private static final long POLL_MILLISECONDS = 5;
    private static final long UNWIND_MILLISECONDS = 500;

    // Opened anew, so that closing them leaves the real descriptors open.
    private final FileInputStream input = new FileInputStream("/dev/fd/0");
    private final FileOutputStream output = new FileOutputStream("/dev/fd/1", true);
    private final FileOutputStream errors = new FileOutputStream("/dev/fd/2", true);

    private final ClassLoader loader = new ProgramLoader();
    private final Class<?> mainClass;
    private final Method main;
    private volatile boolean mainThrew;
    private volatile Integer exitStatus;

    ProgramRun(String mainClassName) throws IOException, ReflectiveOperationException {
        mainClass = loader.loadClass(mainClassName);
        main = mainClass.getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
            throw new NoSuchMethodException("static void main");
        }
        main.setAccessible(true);
    }

    int execute() throws IOException, InterruptedException {
        ProgramSystem.current = this;
        installStreams();
        Thread mainThread = new Thread(PROGRAM_THREADS, this, "main");
        mainThread.setContextClassLoader(loader);
        mainThread.start();
        for (Thread thread; exitStatus == null && (thread = liveThread(false)) != null;) {
            thread.join(POLL_MILLISECONDS);
        }
        end(mainThrew ? 1 : 0);
        awaitRemainingThreads();
        return exitStatus & 0xFF;
    }

    @Override
    public void run() {
        try {
            Class.forName(mainClass.getName(), true, loader);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapper) {
            reportUncaught(wrapper.getCause());
        } catch (Throwable error) {
            reportUncaught(error);
        }
    }

    /** The first call settles the status, and nothing can be printed after it. */
    synchronized void end(int status) {
        if (exitStatus != null) {
            return;
        }
        try {
            output.close();
            errors.close();
            input.close();
        } catch (Throwable cause) {
            Warm.giveUp(cause);
        }
        exitStatus = status;
    }

    private void installStreams() throws IOException {
        ProgramSystem.in = input.getFD();
        ProgramSystem.out = output.getFD();
        ProgramSystem.err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(printerTo(output));
        System.setErr(printerTo(errors));
    }

    private static PrintStream printerTo(OutputStream file) throws IOException {
        return new PrintStream(new BufferedOutputStream(file, OUTPUT_BUFFER_BYTES), true,
                               OUTPUT_ENCODING);
    }

    private void reportUncaught(Throwable error) {
        mainThrew = true;
        if (exitStatus != null) {
            return;
        }
        StackTraceElement[] frames = error.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && !ProgramLoader.isProgramClass(frames[kept - 1].getClassName())) {
            kept--;
        }
        error.setStackTrace(Arrays.copyOf(frames, kept));
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }

    private static Thread liveThread(boolean includeDaemons) {
        Thread[] threads = new Thread[2 * PROGRAM_THREADS.activeCount() + 16];
        int count = PROGRAM_THREADS.enumerate(threads);
        for (int index = 0; index < count; index++) {
            if (includeDaemons || !threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    private static void awaitRemainingThreads() throws InterruptedException {
        long deadline = System.nanoTime() + UNWIND_MILLISECONDS * 1_000_000;
        for (Thread thread; (thread = liveThread(true)) != null;) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("a thread outlives the program");
            }
            thread.interrupt();
            thread.join(POLL_MILLISECONDS);
        }
    }

    private static int javaVersion() {
        return (int)Double.parseDouble(System.getProperty("java.specification.version"));
    }

    private static String outputEncoding() {
        String usual = javaVersion() >= 18 ? System.getProperty("native.encoding")
                                           : Charset.defaultCharset().name();
        return System.getProperty(javaVersion() >= 19 ? "stdout.encoding" : "sun.stdout.encoding",
                                  usual);
    }
}
