package snakedice.warm;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** An entry of a class file's constant pool: a text, or some 16-bit words. */
final class Constant {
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
