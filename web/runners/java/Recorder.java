package snakedice;

/**
 * What a recorded program calls. The native methods are those of recorder.ts, which keeps a stack
 * of values: one call pushes a value, and a later one says where it was written.
 */
public final class Recorder {
    /** record-classes.ts adds this to the student's classes. */
    public interface Fields {
        void list$fields(int object);
    }

    /** The launcher calls it before main. */
    public static native void begin();

    /** Returns the depth of the new frame. */
    public static native int enter(int name);

    public static native void result(int value);

    public static native void leave();

    /** Returns false, so that it can come before a condition. */
    public static native boolean line(int depth, int place);

    static native void pushValue(int tag, int payload);

    public static native void push(long value);

    public static native void push(float value);

    public static native void push(double value);

    static native void letter(int code);

    /** Of the letters since the last text. */
    static native void pushText(int tag);

    static native void setLocal(int local);

    public static native void setGlobal(int name);

    public static native void setField(int object, int name);

    static native void setElement(int object, int index);

    /** Takes its first value, and the letters of its type. Returns the object. */
    static native int create(int shape, int length, int hiddenElements);

    /** Takes all of its elements. */
    static native void setContents(int object, int count);

    /** Takes `count` values. Returns false if the object must be listed instead. */
    static native boolean edit(int object, int how, int index, int size, int count);

    public static void push(int value) {
        pushValue(Heap.INTEGER, value);
    }

    public static void push(boolean value) {
        pushValue(Heap.BOOLEAN, value ? 1 : 0);
    }

    public static void push(char value) {
        pushValue(Heap.CHARACTER, value);
    }

    public static void push(Object value) {
        Heap.push(value);
    }

    public static int local(int value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static long local(long value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static short local(short value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static byte local(byte value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static char local(char value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static boolean local(boolean value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static float local(float value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static double local(double value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    public static <T> T local(T value, int local) {
        push(value);
        setLocal(local);
        return value;
    }

    // These give the value of i++, once the new one is recorded.
    public static int first(int before, int after) {
        return before;
    }

    public static long first(long before, long after) {
        return before;
    }

    public static char first(char before, char after) {
        return before;
    }

    public static double first(double before, double after) {
        return before;
    }

    public static <T> T first(T before, T after) {
        return before;
    }
}
