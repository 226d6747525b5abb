package org.teavm.classlib.java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Scanner's everyday methods, without regular expressions or locales. TeaVM drops the T. */
public final class TScanner implements Iterator<String>, Closeable {
    private final StringBuilder text = new StringBuilder();
    private final char[] piece = new char[1024];
    private Reader source;
    private int position;
    private boolean isClosed;

    public TScanner(InputStream source) {
        this.source = new InputStreamReader(source);
    }

    public TScanner(InputStream source, String charset) {
        this(source);
    }

    public TScanner(File source) throws FileNotFoundException {
        this(new FileInputStream(source));
    }

    public TScanner(File source, String charset) throws FileNotFoundException {
        this(source);
    }

    public TScanner(Readable source) {
        this.source = (Reader)source;
    }

    public TScanner(String source) {
        text.append(source);
    }

    public boolean hasNext() {
        return has(tokenStart());
    }

    public String next() {
        String token = peek();
        position = tokenStart() + token.length();
        return token;
    }

    public boolean hasNextInt() {
        Long value = hasNext() ? asLong(peek()) : null;
        return value != null && value == value.intValue();
    }

    public int nextInt() {
        long value = peekLong();
        if (value != (int)value) {
            throw new InputMismatchException("For input string: \"" + peek() + "\"");
        }
        next();
        return (int)value;
    }

    public boolean hasNextLong() {
        return hasNext() && asLong(peek()) != null;
    }

    public long nextLong() {
        long value = peekLong();
        next();
        return value;
    }

    public boolean hasNextDouble() {
        return hasNext() && asDouble(peek()) != null;
    }

    public double nextDouble() {
        if (asDouble(peek()) == null) {
            throw new InputMismatchException();
        }
        return asDouble(next());
    }

    public boolean hasNextLine() {
        return has(position);
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int end = position;
        while (has(end) && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        String line = text.substring(position, end);
        boolean isPair = has(end + 1) && text.charAt(end) == '\r' && text.charAt(end + 1) == '\n';
        position = end + (isPair ? 2 : 1);
        return line;
    }

    public void close() {
        isClosed = true;
    }

    private long peekLong() {
        Long value = asLong(peek());
        if (value == null) {
            throw new InputMismatchException();
        }
        return value;
    }

    private static Long asLong(String token) {
        try {
            return Long.parseLong(token);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private static Double asDouble(String token) {
        try {
            return Double.parseDouble(token);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private String peek() {
        int start = tokenStart();
        if (!has(start)) {
            throw new NoSuchElementException();
        }
        int end = start;
        while (has(end) && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    private int tokenStart() {
        int start = position;
        while (has(start) && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** Reads ahead in pieces as a JDK does, so that a second Scanner finds the input gone. */
    private boolean has(int index) {
        if (isClosed) {
            throw new IllegalStateException("Scanner closed");
        }
        while (index >= text.length() && source != null) {
            try {
                int count = source.read(piece);
                if (count < 0) {
                    source = null;
                } else {
                    text.append(piece, 0, count);
                }
            } catch (IOException unreadable) {
                source = null;
            }
        }
        return index < text.length();
    }
}
