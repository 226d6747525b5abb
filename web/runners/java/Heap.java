package snakedice;

import java.awt.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;

/** The objects that a recording has met, and their contents. It runs none of the student's code. */
final class Heap {
    // The tags of docs/recording-format.md.
    static final int ABSENT = 0, NONE = 1, INTEGER = 2, BOOLEAN = 3, CHARACTER = 4, STRING = 5,
                     OBJECT = 6, OTHER = 7;
    // In the order of SHAPES in shadow.ts.
    static final int ARRAY = 0, LIST = 1, QUEUE = 2, PRIORITY_QUEUE = 3, SET = 4, SORTED_SET = 5,
                     MAP = 6, SORTED_MAP = 7, ENTRY = 8, RECORD = 9, HIDDEN = -1;
    // The first two of a plan's names.
    private static final int X = 0, Y = 1;
    private static final int LONGEST_TEXT = 1000;

    static final class Known {
        Object object;
        int number;
        int shape;
        /** Of an array, the length to which it and its rows are cut. */
        int limit;
    }

    static final IdentityHashMap<Object, Known> known = new IdentityHashMap<>();
    /** For an iterator, a sublist or the like, what it changes. */
    static final IdentityHashMap<Object, Object> bases = new IdentityHashMap<>();
    /** They wait here, since a linked list would be too deep for recursion. */
    private static final ArrayList<Known> unlisted = new ArrayList<>();
    private static boolean isListing;

    static void push(Object value) {
        push(value, ArrayParts.WHOLE);
    }

    static void push(Object value, int limit) {
        if (value == null) {
            Recorder.pushValue(NONE, 0);
        } else if (!pushScalar(value)) {
            Known found = known.get(value);
            found = found == null ? meet(value, limit) : found;
            Recorder.pushValue(found == null ? ABSENT : OBJECT, found == null ? 0 : found.number);
        }
    }

    static void list(Known target) {
        Object object = target.object;
        int count = 0;
        if (target.shape == ARRAY) {
            for (int length = ArrayParts.shownLength(target); count < length; count++) {
                ArrayParts.pushElement(target, count);
            }
        } else if (object instanceof Recorder.Fields fields) {
            fields.list$fields(target.number);
            return;
        } else if (object instanceof Point point) {
            Recorder.push(point.x);
            Recorder.setField(target.number, X);
            Recorder.push(point.y);
            Recorder.setField(target.number, Y);
            return;
        } else if (object instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                count += pushEntry(entry);
            }
        } else if (object instanceof Map.Entry<?, ?> entry) {
            count = pushEntry(entry);
        } else {
            for (Object element : (Collection<?>)object) {
                push(element);
                count++;
            }
        }
        Recorder.setContents(target.number, count);
    }

    private static int pushEntry(Map.Entry<?, ?> entry) {
        push(entry.getKey());
        push(entry.getValue());
        return 2;
    }

    private static boolean pushScalar(Object value) {
        if (value instanceof Integer number) {
            Recorder.push(number.intValue());
        } else if (value instanceof Character letter) {
            Recorder.push(letter.charValue());
        } else if (value instanceof Boolean truth) {
            Recorder.push(truth.booleanValue());
        } else if (value instanceof String text) {
            pushText(STRING, text);
        } else if (value instanceof Enum<?> constant) {
            pushText(OTHER, constant.name());
        } else if (value instanceof Long number) {
            Recorder.push(number.longValue());
        } else if (value instanceof Short number) {
            Recorder.push(number.intValue());
        } else if (value instanceof Byte number) {
            Recorder.push(number.intValue());
        } else if (value instanceof Double number) {
            Recorder.push(number.doubleValue());
        } else if (value instanceof Float number) {
            Recorder.push(number.floatValue());
        } else if (value instanceof BigInteger number) {
            pushText(OTHER, number.toString());
        } else {
            return false;
        }
        return true;
    }

    private static void pushText(int tag, String text) {
        spell(text);
        Recorder.pushText(tag);
    }

    private static void spell(String text) {
        for (int at = 0; text != null && at < text.length() && at < LONGEST_TEXT; at++) {
            Recorder.letter(text.charAt(at));
        }
    }

    private static int shapeOf(Object object) {
        if (ArrayParts.length(object) >= 0) {
            return ARRAY;
        } else if (object instanceof Recorder.Fields || object instanceof Point) {
            return RECORD;
        } else if (bases.containsKey(object) && ArrayParts.length(bases.get(object)) < 0) {
            // It changes with its base, and may throw once that has changed.
            return HIDDEN;
        } else if (object instanceof Queue || object instanceof Stack) {
            return object instanceof PriorityQueue ? PRIORITY_QUEUE : QUEUE;
        } else if (object instanceof Set) {
            return object instanceof SortedSet ? SORTED_SET : SET;
        } else if (object instanceof Map) {
            return object instanceof SortedMap ? SORTED_MAP : MAP;
        }
        return object instanceof List ? LIST : object instanceof Map.Entry ? ENTRY : HIDDEN;
    }

    private static Known meet(Object object, int limit) {
        int shape = shapeOf(object);
        if (shape == HIDDEN) {
            return null;
        }
        Known met = new Known();
        met.object = object;
        met.shape = shape;
        int hiddenElements = limit == ArrayParts.WHOLE ? ArrayParts.sizeIfHuge(object) : 0;
        met.limit = hiddenElements > 0 ? ArrayParts.limitFor(object) : limit;
        ArrayParts.pushBlank(object);
        spell(object.getClass().getName());
        int length = shape == ARRAY ? ArrayParts.shownLength(met) : shape == ENTRY ? 2 : 0;
        met.number = Recorder.create(shape, length, hiddenElements);
        known.put(object, met);
        unlisted.add(met);
        if (!isListing) {
            isListing = true;
            for (int index = 0; index < unlisted.size(); index++) {
                list(unlisted.get(index));
            }
            unlisted.clear();
            isListing = false;
        }
        return met;
    }
}
