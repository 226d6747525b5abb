package snakedice;

/** Reads an array of any type for a recording, without reflection. */
final class ArrayParts {
    static final int WHOLE = Integer.MAX_VALUE;
    private static final int MOST_ELEMENTS = 100_000;

    /** -1 for what is not an array. */
    static int length(Object object) {
        if (object instanceof int[] array) {
            return array.length;
        } else if (object instanceof boolean[] array) {
            return array.length;
        } else if (object instanceof char[] array) {
            return array.length;
        } else if (object instanceof long[] array) {
            return array.length;
        } else if (object instanceof byte[] array) {
            return array.length;
        } else if (object instanceof short[] array) {
            return array.length;
        } else if (object instanceof double[] array) {
            return array.length;
        } else if (object instanceof float[] array) {
            return array.length;
        } else if (object instanceof Object[] array) {
            return array.length;
        }
        return -1;
    }

    static int shownLength(Heap.Known array) {
        return Math.min(length(array.object), array.limit);
    }

    static void pushElement(Heap.Known target, int index) {
        Object object = target.object;
        if (object instanceof int[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof boolean[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof char[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof long[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof byte[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof short[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof double[] array) {
            Recorder.push(array[index]);
        } else if (object instanceof float[] array) {
            Recorder.push(array[index]);
        } else {
            Heap.push(((Object[])object)[index], target.limit);
        }
    }

    /** The value that most elements of a new array are likely to have. */
    static void pushBlank(Object object) {
        if (object instanceof Object[] || length(object) <= 0) {
            Recorder.pushValue(Heap.NONE, 0);
        } else if (object instanceof boolean[]) {
            Recorder.push(false);
        } else if (object instanceof char[]) {
            Recorder.push('\0');
        } else if (object instanceof double[] || object instanceof float[]) {
            Recorder.push(0.0);
        } else {
            Recorder.push(0);
        }
    }

    /** How many elements it has in all, going by its first rows, or 0 if that is not too many. */
    static int sizeIfHuge(Object object) {
        long size = 1;
        for (Object part = object; length(part) >= 0 && size < WHOLE; part = firstRow(part)) {
            size *= length(part);
        }
        return size > MOST_ELEMENTS ? (int)Math.min(size, WHOLE) : 0;
    }

    /** For each dimension of a huge array. */
    static int limitFor(Object array) {
        Object row = firstRow(array);
        return row == null ? 128 * 128 : firstRow(row) == null ? 128 : 32;
    }

    private static Object firstRow(Object object) {
        return object instanceof Object[] rows && rows.length > 0 && rows[0] != rows &&
                length(rows[0]) >= 0
            ? rows[0]
            : null;
    }
}
