package snakedice.warm;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/** Loads the program's classes anew for each run, so that their static fields start fresh. */
final class ProgramLoader extends ClassLoader {
    private static final String OWN_PACKAGE = "snakedice.warm.";
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Map<String, byte[]> REDIRECTED = new HashMap<>();

    static void readClasses(File folder, String packagePrefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = packagePrefix + file.getName();
            if (file.isDirectory()) {
                readClasses(file, name + ".");
            } else if (name.endsWith(".class") && !name.startsWith(OWN_PACKAGE)) {
                CLASSES.put(name.substring(0, name.lastIndexOf('.')),
                            Files.readAllBytes(file.toPath()));
            }
        }
    }

    static boolean isProgramClass(String name) {
        return CLASSES.containsKey(name);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
        if (!isProgramClass(name)) {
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
        } catch (IOException | UnsupportedOperationException cause) {
            Warm.giveUp(cause);
        }
        return REDIRECTED.get(name);
    }
}
