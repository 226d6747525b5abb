package snakedice;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Stack;

/** Called just after the student's code has written to an object, or had the library do so. */
public final class Writes {
    // As in shadow.ts.
    private static final int ADD = 0, REMOVE = 1, REPLACE = 2, LAST = -1;

    public static void element(Object array, int index) {
        Heap.Known target = Heap.known.get(array);
        if (target != null && index < target.limit) {
            ArrayParts.pushElement(target, index);
            Recorder.setElement(target.number, index);
        }
    }

    /** 0 if the recording has not met it. */
    public static int numberOf(Object object) {
        Heap.Known target = Heap.known.get(object);
        return target == null ? 0 : target.number;
    }

    public static void changed(Object object) {
        list(Heap.known.get(object));
        list(Heap.known.get(Heap.bases.get(object)));
    }

    /** For a call that does not show what it changes. */
    public static void changedAny() {
        for (Heap.Known each : new ArrayList<>(Heap.known.values())) {
            if (!(each.object instanceof Recorder.Fields)) {
                Heap.list(each);
            }
        }
    }

    public static void view(Object view, Object of) {
        Object base = Heap.bases.get(of);
        if (view != null) {
            Heap.bases.put(view, base == null ? of : base);
        }
    }

    public static void add(Object collection, int index, Object element) {
        edit(collection, ADD, index, element, null, 1);
    }

    public static void set(Object list, int index, Object element) {
        edit(list, REPLACE, index, element, null, 1);
    }

    public static void remove(Object collection, int index) {
        edit(collection, REMOVE, index, null, null, 0);
    }

    public static void push(Object stack, Object element) {
        add(stack, stack instanceof Stack ? LAST : 0, element);
    }

    public static void pop(Object stack) {
        remove(stack, stack instanceof Stack ? LAST : 0);
    }

    public static void put(Object map, Object key, Object value) {
        edit(map, ADD, LAST, key, value, 2);
    }

    private static void list(Heap.Known target) {
        if (target != null) {
            Heap.list(target);
        }
    }

    private static void edit(Object object, int how, int index, Object first, Object second,
                             int count) {
        Heap.Known target = Heap.known.get(object);
        if (target == null || target.shape == Heap.RECORD || Heap.bases.containsKey(object)) {
            changed(object);
            return;
        }
        for (int at = 0; at < count; at++) {
            Heap.push(at == 0 ? first : second);
        }
        int size =
            object instanceof Map<?, ?> map ? 2 * map.size() : ((Collection<?>)object).size();
        if (!Recorder.edit(target.number, how, index, size, count)) {
            Heap.list(target);
        }
    }
}
