package org.teavm.classlib.java.util;

/** StringJoiner, which the library lacks. */
public final class TStringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;
    private StringBuilder joined;

    public TStringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        emptyValue = this.prefix + this.suffix;
    }

    public TStringJoiner setEmptyValue(CharSequence value) {
        emptyValue = value.toString();
        return this;
    }

    public TStringJoiner add(CharSequence item) {
        joined = joined == null ? new StringBuilder() : joined.append(delimiter);
        joined.append(String.valueOf(item));
        return this;
    }

    public TStringJoiner merge(TStringJoiner other) {
        return other.joined == null ? this : add(other.joined.toString());
    }

    public int length() {
        return toString().length();
    }

    public String toString() {
        return joined == null ? emptyValue : prefix + joined + suffix;
    }
}
