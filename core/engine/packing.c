#include "engine/packing.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// Inputs are nearly all numbers, so these get a symbol each and any other byte is escaped.
static const char COMMON[] = "0123456789 \n-";
enum { SYMBOL_SPACE = 10, SYMBOL_NEWLINE = 11, SYMBOL_ESCAPE = 13, SYMBOL_END = 14 };

// What came before a symbol: a line break, a space, the first character of a value, or more.
enum { AFTER_NEWLINE, AFTER_SPACE, AFTER_ONE, AFTER_MORE, CONTEXT_COUNT };

// The interval is five characters wide, and settled characters leave at the top.
enum { DIGIT_BITS = 6, WINDOW_DIGITS = 5, TOP_SHIFT = 24, WINDOW_MASK = (1 << 30) - 1 };

typedef struct {
    uint32_t seen[2];
} BitCounts;

// Packing and unpacking walk the same model, and differ only in where each bit comes from.
typedef struct {
    uint32_t low;
    uint32_t high;
    Text *out;  // while packing
    Slice rest; // while unpacking: the characters not yet in `window`
    uint32_t window;
    int overrun; // how many characters past the end were taken as zero
    int context;
    BitCounts symbols[CONTEXT_COUNT][16];
    BitCounts escaped[256];
} Coder;

static void pull_digit(Coder *coder) {
    uint32_t digit = 0;
    if (coder->rest.length > 0) {
        digit = (uint32_t)(strchr(DIGITS, *coder->rest.data++) - DIGITS);
        coder->rest.length--;
    } else {
        coder->overrun++;
    }
    coder->window = (coder->window << DIGIT_BITS | digit) & WINDOW_MASK;
}

static unsigned code_bit(Coder *coder, BitCounts *counts, unsigned bit) {
    uint64_t zeros = 2 * (uint64_t)counts->seen[0] + 1;
    uint64_t total = zeros + 2 * (uint64_t)counts->seen[1] + 1;
    uint32_t split = coder->low + (uint32_t)((coder->high - coder->low) * zeros / total);
    if (!coder->out) {
        bit = coder->window > split;
    }
    if (bit) {
        coder->low = split + 1;
    } else {
        coder->high = split;
    }
    counts->seen[bit]++;
    while (coder->low >> TOP_SHIFT == coder->high >> TOP_SHIFT) {
        if (coder->out) {
            text_add_char(coder->out, DIGITS[coder->low >> TOP_SHIFT]);
        } else {
            pull_digit(coder);
        }
        coder->low = coder->low << DIGIT_BITS & WINDOW_MASK;
        coder->high = (coder->high << DIGIT_BITS | 63) & WINDOW_MASK;
    }
    return bit;
}

// Codes `value` from its top bit down, each bit in the light of those above it.
static unsigned code_tree(Coder *coder, BitCounts *tree, int bits, unsigned value) {
    unsigned node = 1;
    for (int shift = bits - 1; shift >= 0; shift--) {
        node = node << 1 | code_bit(coder, &tree[node], value >> shift & 1);
    }
    return node - (1U << bits);
}

static unsigned code_symbol(Coder *coder, unsigned symbol) {
    symbol = code_tree(coder, coder->symbols[coder->context], 4, symbol);
    if (symbol == SYMBOL_NEWLINE || symbol == SYMBOL_SPACE) {
        coder->context = symbol == SYMBOL_NEWLINE ? AFTER_NEWLINE : AFTER_SPACE;
    } else {
        coder->context = coder->context < AFTER_ONE ? AFTER_ONE : AFTER_MORE;
    }
    return symbol;
}

void pack_text(Slice text, Text *out) {
    Coder coder = {.high = WINDOW_MASK, .out = out};
    for (size_t index = 0; index < text.length; index++) {
        const char *common = memchr(COMMON, text.data[index], sizeof COMMON - 1);
        code_symbol(&coder, common ? (unsigned)(common - COMMON) : SYMBOL_ESCAPE);
        if (!common) {
            code_tree(&coder, coder.escaped, 8, (unsigned char)text.data[index]);
        }
    }
    code_symbol(&coder, SYMBOL_END);
    // The top digits differ, so this one followed by zeros lies inside the interval.
    text_add_char(out, DIGITS[coder.high >> TOP_SHIFT]);
}

bool unpack_text(Slice packed, Text *out) {
    for (size_t index = 0; index < packed.length; index++) {
        if (!memchr(DIGITS, packed.data[index], sizeof DIGITS - 1)) {
            return false;
        }
    }
    Coder coder = {.high = WINDOW_MASK, .rest = packed};
    for (int digit = 0; digit < WINDOW_DIGITS; digit++) {
        pull_digit(&coder);
    }
    while (coder.overrun < WINDOW_DIGITS && !out->overflowed) {
        unsigned symbol = code_symbol(&coder, 0);
        if (symbol > SYMBOL_ESCAPE) {
            return symbol == SYMBOL_END && coder.overrun == WINDOW_DIGITS - 1;
        }
        if (symbol == SYMBOL_ESCAPE) {
            text_add_char(out, (char)code_tree(&coder, coder.escaped, 8, 0));
        } else {
            text_add_char(out, COMMON[symbol]);
        }
    }
    return false;
}
