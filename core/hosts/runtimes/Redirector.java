package snakedice.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Points a class at ProgramSystem and ProgramRuntime by editing only its constant pool. */
final class Redirector {
    private static final String RUNTIME = "java/lang/Runtime";
    private static final String PROGRAM_RUNTIME = internalName(ProgramRuntime.class);
    private static final List<String> RUNTIME_MEMBERS =
        Arrays.asList("getRuntime", "exit", "halt", "gc", "totalMemory", "freeMemory", "maxMemory");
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
