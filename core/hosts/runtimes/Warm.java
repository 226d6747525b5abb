package snakedice;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs one Java program many times in one JVM, loading its classes anew each time.
 *
 * <p>Usage: snakedice.Warm CLASSES MAIN_CLASS. Writes "ready" to descriptor 4, then answers each
 * byte on descriptor 3 with one run and a line "STATUS 0". Exits without an answer where a run
 * could differ from a fresh process or affect the next.
 */
public final class Warm {
    private static final int CANNOT_SERVE = 70;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ThreadGroup PROGRAM_THREADS = new ThreadGroup("main");
    private static final String OUTPUT_ENCODING = outputEncoding();

    /** Decides how much of an unflushed System.out.write(int) is lost. */
    private static final int OUTPUT_BUFFER_BYTES = 128;

    private static volatile Run current;

    private Warm() {
    }

    public static void main(String[] arguments) {
        try (InputStream requests = new FileInputStream("/dev/fd/3");
             OutputStream replies = new FileOutputStream("/dev/fd/4")) {
            readClasses(new File(arguments[0]), "");
            replies.write("ready\n".getBytes(StandardCharsets.US_ASCII));
            while (requests.read() >= 0) {
                current = new Run(arguments[1]);
                int status = current.execute();
                replies.write((status + " 0\n").getBytes(StandardCharsets.US_ASCII));
            }
        } catch (Throwable obstacle) {
            giveUp(obstacle);
        }
    }

    private static void giveUp(Throwable obstacle) {
        try {
            new PrintStream(new FileOutputStream(FileDescriptor.err)).println(obstacle);
        } finally {
            Runtime.getRuntime().halt(CANNOT_SERVE);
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

    private static void readClasses(File folder, String packagePrefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = packagePrefix + file.getName();
            if (file.isDirectory()) {
                readClasses(file, name + ".");
            } else if (name.endsWith(".class") && !name.startsWith(Warm.class.getName())) {
                CLASSES.put(name.substring(0, name.lastIndexOf('.')),
                            Files.readAllBytes(file.toPath()));
            }
        }
    }

    /** What the program reaches in place of System.exit and FileDescriptor's three fields. */
    public static final class ProgramSystem {
        public static FileDescriptor in;
        public static FileDescriptor out;
        public static FileDescriptor err;

        private ProgramSystem() {
        }

        public static void exit(int status) {
            current.end(status);
            throw new Exited();
        }
    }

    /** What the program reaches in place of Runtime. */
    public static final class ProgramRuntime {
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

    /** Unwinds a thread that asked to exit. Catching it is harmless, as the streams are closed. */
    private static final class Exited extends Error {
        private static final long serialVersionUID = 1;

        Exited() {
            super(null, null, false, false);
        }
    }

    /** One run of the program, with its own classes, main thread and standard streams. */
    private static final class Run implements Runnable {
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

        Run(String mainClassName) throws IOException, ReflectiveOperationException {
            mainClass = loader.loadClass(mainClassName);
            main = mainClass.getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                throw new NoSuchMethodException("static void main");
            }
            main.setAccessible(true);
        }

        int execute() throws IOException, InterruptedException {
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
            } catch (Throwable obstacle) {
                giveUp(obstacle);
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
            while (kept > 0 && !CLASSES.containsKey(frames[kept - 1].getClassName())) {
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
    }

    private static final class ProgramLoader extends ClassLoader {
        private static final Map<String, byte[]> REDIRECTED = new HashMap<>();

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] bytes = redirected(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private static byte[] redirected(String name) {
            try {
                if (!REDIRECTED.containsKey(name)) {
                    REDIRECTED.put(name, new Redirector().rewrite(CLASSES.get(name)));
                }
            } catch (IOException | UnsupportedOperationException obstacle) {
                giveUp(obstacle);
            }
            return REDIRECTED.get(name);
        }
    }

    /** An entry of a class file's constant pool: a text, or some 16-bit words. */
    private static final class Constant {
        static final int TEXT = 1;
        static final int LONG = 5;
        static final int DOUBLE = 6;
        static final int CLASS = 7;
        static final int FIELD = 9;
        static final int METHOD = 10;
        static final int METHOD_HANDLE = 15;

        /** By tag, from section 4.4 of the JVM specification. */
        private static final int[] WORD_COUNTS = {0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2,
                                                  2, 2, 0, 0, 1, 1, 2, 2, 1, 1};

        final int tag;
        final int[] words;
        int handleKind;
        String text;

        Constant(int tag) {
            this.tag = tag;
            words = new int[WORD_COUNTS[tag]];
        }

        static Constant read(DataInputStream source) throws IOException {
            Constant constant = new Constant(source.readUnsignedByte());
            if (constant.tag == TEXT) {
                constant.text = source.readUTF();
            } else if (constant.tag == METHOD_HANDLE) {
                constant.handleKind = source.readUnsignedByte();
            }
            for (int index = 0; index < constant.words.length; index++) {
                constant.words[index] = source.readUnsignedShort();
            }
            return constant;
        }

        void write(DataOutputStream target) throws IOException {
            target.writeByte(tag);
            if (tag == TEXT) {
                target.writeUTF(text);
            } else if (tag == METHOD_HANDLE) {
                target.writeByte(handleKind);
            }
            for (int word : words) {
                target.writeShort(word);
            }
        }
    }

    /** Points a class at ProgramSystem and ProgramRuntime by editing only its constant pool. */
    private static final class Redirector {
        private static final String RUNTIME = "java/lang/Runtime";
        private static final String PROGRAM_RUNTIME = internalName(ProgramRuntime.class);
        private static final List<String> RUNTIME_MEMBERS = Arrays.asList(
            "getRuntime", "exit", "halt", "gc", "totalMemory", "freeMemory", "maxMemory");
        private static final List<String> SYSTEM_MEMBERS =
            Arrays.asList("java/lang/System.exit", "java/io/FileDescriptor.in",
                          "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");

        /** Methods of the standard library whose effect would last into the next run. */
        private static final List<String> LASTING_MEMBERS =
            Arrays.asList("setProperty", "setProperties", "getProperties", "clearProperty",
                          "setDefault", "setDefaultUncaughtExceptionHandler", "setSecurityManager",
                          "setAccessible", "getSystemClassLoader");

        /** Null where the format leaves a gap: at 0, and after a long or a double. */
        private final List<Constant> pool = new ArrayList<>();

        byte[] rewrite(byte[] original) throws IOException {
            DataInputStream source = new DataInputStream(new ByteArrayInputStream(original));
            long magicAndVersion = source.readLong();
            readPool(source);
            redirectPool();

            ByteArrayOutputStream rewritten = new ByteArrayOutputStream();
            DataOutputStream target = new DataOutputStream(rewritten);
            target.writeLong(magicAndVersion);
            target.writeShort(pool.size());
            for (Constant constant : pool) {
                if (constant != null) {
                    constant.write(target);
                }
            }
            target.write(original, original.length - source.available(), source.available());
            return rewritten.toByteArray();
        }

        private void readPool(DataInputStream source) throws IOException {
            int count = source.readUnsignedShort();
            pool.add(null);
            while (pool.size() < count) {
                Constant constant = Constant.read(source);
                pool.add(constant);
                if (constant.tag == Constant.LONG || constant.tag == Constant.DOUBLE) {
                    pool.add(null);
                }
            }
        }

        private void redirectPool() {
            int programSystem = addClass(internalName(ProgramSystem.class));
            for (Constant each : pool) {
                if (each != null && (each.tag == Constant.FIELD || each.tag == Constant.METHOD)) {
                    redirectMember(each, programSystem);
                }
            }
            for (Constant each : pool) {
                if (each != null && each.tag == Constant.TEXT) {
                    each.text = each.text.equals(RUNTIME)
                                    ? PROGRAM_RUNTIME
                                    : each.text.replace(RUNTIME + ";", PROGRAM_RUNTIME + ";");
                }
            }
        }

        private void redirectMember(Constant member, int programSystem) {
            String owner = nameAt(member.words[0]);
            String name = nameAt(member.words[1]);
            if (SYSTEM_MEMBERS.contains(owner + "." + name)) {
                member.words[0] = programSystem;
            } else if (owner.equals(RUNTIME)
                           ? !RUNTIME_MEMBERS.contains(name)
                           : owner.startsWith("java/") && LASTING_MEMBERS.contains(name)) {
                throw new UnsupportedOperationException(owner + "." + name);
            }
        }

        /** Both a class and a name-and-type hold their name in the first word. */
        private String nameAt(int index) {
            return pool.get(pool.get(index).words[0]).text;
        }

        private int addClass(String name) {
            Constant text = new Constant(Constant.TEXT);
            text.text = name;
            pool.add(text);
            Constant reference = new Constant(Constant.CLASS);
            reference.words[0] = pool.size() - 1;
            pool.add(reference);
            return pool.size() - 1;
        }

        private static String internalName(Class<?> type) {
            return type.getName().replace('.', '/');
        }
    }
}
