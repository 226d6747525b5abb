#include "base/encoding.h"

// Returns how many bytes the character takes, or 0 if they are not UTF-8.
static size_t decode_utf8_character(const uint8_t *bytes, size_t left, uint32_t *code_point) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = bytes[0];
    if (value < 0x80) {
        *code_point = value;
        return 1;
    }
    size_t count = 2 + (size_t)(value >= 0xE0) + (value >= 0xF0);
    if (value < 0xC0 || value > 0xF4 || count > left) {
        return 0;
    }
    value &= 0x7FU >> count;
    for (size_t index = 1; index < count; index++) {
        if ((bytes[index] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[index] & 0x3FU);
    }
    if (value < smallest[count] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *code_point = value;
    return count;
}

static bool is_utf8(const uint8_t *bytes, size_t length) {
    uint32_t code_point;
    for (size_t at = 0, count; at < length; at += count) {
        count = decode_utf8_character(bytes + at, length - at, &code_point);
        if (count == 0) {
            return false;
        }
    }
    return true;
}

static bool is_cp949(const uint8_t *bytes, size_t length) {
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] >= 0x80 &&
            (bytes[at] == 0x80 || bytes[at] == 0xFF || ++at == length || bytes[at] < 'A')) {
            return false;
        }
    }
    return true;
}

// Without a byte order mark, UTF-16 still shows by the zero half of every digit and space.
Encoding encoding_of(Slice bytes) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    if (bytes.length >= 2 && data[0] + data[1] == 0xFF + 0xFE) {
        return data[0] == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    }
    size_t zeros[2] = {0, 0};
    for (size_t at = 0; at < bytes.length; at++) {
        zeros[at % 2] += data[at] == 0;
    }
    if (zeros[0] + zeros[1] > bytes.length / 4) {
        return zeros[1] > zeros[0] ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    }
    return !is_utf8(data, bytes.length) && is_cp949(data, bytes.length) ? ENCODING_CP949
                                                                        : ENCODING_UTF8;
}

const char *encoding_label(Encoding encoding) {
    static const char *const labels[] = {"utf-8", "utf-16le", "utf-16be", "euc-kr"};
    return labels[encoding];
}

// The whole table would weigh more than the rest of the core. Reading needs only the full-width
// forms, and the syllables of the words that announce an input or an answer.
static uint16_t cp949_character(unsigned code) {
    static const uint16_t syllables[][2] = {
        {0xC0DF, u'잘'}, {0xB8F8, u'못'}, {0xBFC3, u'올'}, {0xB9D9, u'바'}, {0xB8A5, u'른'},
        {0xB0AA, u'값'}, {0xB0E1, u'결'}, {0xB0FA, u'과'}, {0xB1DB, u'글'}, {0xB1E2, u'기'},
        {0xB3AA, u'나'}, {0xB3BB, u'내'}, {0xB4C2, u'는'}, {0xB4CF, u'니'}, {0xB4D9, u'다'},
        {0xB4E4, u'답'}, {0xB4EB, u'대'}, {0xB4F1, u'댓'}, {0xB5E5, u'드'}, {0xB7C2, u'력'},
        {0xB7CA, u'례'}, {0xB8B0, u'린'}, {0xB9AE, u'문'}, {0xB9DD, u'반'}, {0xBAAF, u'변'},
        {0xBAB9, u'복'}, {0xBBE7, u'사'}, {0xBBF3, u'상'}, {0xBDBA, u'스'}, {0xBDC3, u'시'},
        {0xBDC7, u'실'}, {0xBFB9, u'예'}, {0xBFC0, u'오'}, {0xC0BA, u'은'}, {0xC0C7, u'의'},
        {0xC0CC, u'이'}, {0xC0D4, u'입'}, {0xC1A4, u'정'}, {0xC1A6, u'제'}, {0xC3E2, u'출'},
        {0xC4C9, u'케'}, {0xC4DA, u'코'}, {0xC5D7, u'테'}, {0xC6AE, u'트'}, {0xC6B2, u'틀'},
        {0xC7D8, u'해'}};
    if (code == 0xA1A1) {
        return 0x3000;
    }
    if (code >= 0xA3A1 && code <= 0xA3FE) {
        return (uint16_t)(code - 0xA3A1 + 0xFF01);
    }
    for (int index = 0; index < COUNT_OF(syllables); index++) {
        if (syllables[index][0] == code) {
            return syllables[index][1];
        }
    }
    return REPLACEMENT_CHARACTER;
}

// Returns how many bytes the character takes.
static size_t decode_character(const uint8_t *bytes, size_t left, Encoding encoding,
                               uint32_t *code_point) {
    *code_point = REPLACEMENT_CHARACTER;
    if (encoding == ENCODING_UTF8 || (encoding == ENCODING_CP949 && bytes[0] < 0x80)) {
        size_t count = decode_utf8_character(bytes, left, code_point);
        // Western Windows files have a no-break space here.
        *code_point = count == 0 && bytes[0] == 0xA0 ? 0xA0 : *code_point;
        return count > 0 ? count : 1;
    }
    if (left >= 2) {
        bool is_little = encoding == ENCODING_UTF16LE;
        unsigned pair = (unsigned)bytes[is_little] << 8 | bytes[!is_little];
        *code_point = encoding == ENCODING_CP949 ? cp949_character(pair) : pair;
    }
    return 2;
}

int decode_to_utf16(Slice bytes, Encoding encoding, uint16_t *units) {
    int count = 0;
    for (size_t at = 0; at < bytes.length;) {
        uint32_t code_point;
        at += decode_character((const uint8_t *)bytes.data + at, bytes.length - at, encoding,
                               &code_point);
        if (code_point > 0xFFFF) {
            units[count++] = (uint16_t)(0xD7C0 + (code_point >> 10));
            code_point = 0xDC00 | (code_point & 0x3FF);
        }
        units[count++] = (uint16_t)code_point;
    }
    return count;
}
