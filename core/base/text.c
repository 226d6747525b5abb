#include "base/text.h"

#include "base/memory.h"

#include <string.h>

Text text_over(char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (Text){.data = buffer, .capacity = capacity, .is_fixed = true};
}

void text_clear(Text *text) {
    text->length = 0;
    text->overflowed = false;
    text_add_bytes(text, "", 0);
}

void text_release(Text *text) {
    memory_release(&(Memory){text->data, text->capacity});
    *text = (Text){0};
}

void text_set(Text *text, Slice contents) {
    text_clear(text);
    text_add_bytes(text, contents.data, contents.length);
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    if (!text->is_fixed && count >= text->capacity - text->length) {
        Memory memory = {text->data, text->capacity};
        text->data = memory_fit(&memory, text->length + count + 1);
        text->capacity = memory.capacity;
    }
    if (text->overflowed || count >= text->capacity - text->length) {
        text->overflowed = true;
        return;
    }
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    text_add_bytes(text, &character, 1);
}

void text_add_int(Text *text, int64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    uint64_t magnitude = number < 0 ? 0U - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (number < 0) {
        digits[--first] = '-';
    }
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_add_code_point(Text *text, uint32_t code_point) {
    static const uint8_t lead_marks[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t trailing = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point > 0xFFFF);
    char bytes[4];
    for (size_t index = trailing; index > 0; index--) {
        bytes[index] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(lead_marks[trailing] | code_point);
    text_add_bytes(text, bytes, trailing + 1);
}

void text_add_line(Text *text, const int *numbers, int count) {
    for (int index = 0; index < count; index++) {
        text_add_int(text, numbers[index]);
        text_add_char(text, index + 1 < count ? ' ' : '\n');
    }
}

Slice slice_of(const char *string) {
    return (Slice){string, strlen(string)};
}

bool same_slice(Slice first, Slice second) {
    return first.length == second.length &&
           (first.length == 0 || memcmp(first.data, second.data, first.length) == 0);
}

bool slice_equals(Slice slice, const char *string) {
    return strlen(string) == slice.length && memcmp(slice.data, string, slice.length) == 0;
}

bool slice_contains(Slice slice, const char *string) {
    size_t length = strlen(string);
    for (size_t at = 0; at + length <= slice.length; at++) {
        if (slice.data[at] == string[0] && memcmp(slice.data + at, string, length) == 0) {
            return true;
        }
    }
    return false;
}

Slice slice_take(Slice *rest, size_t count) {
    Slice front = {rest->data, count < rest->length ? count : rest->length};
    *rest = (Slice){rest->data + front.length, rest->length - front.length};
    return front;
}

Slice slice_cut(Slice *rest, char separator) {
    const char *found = memchr(rest->data, separator, rest->length);
    Slice front = {rest->data, found ? (size_t)(found - rest->data) : rest->length};
    size_t taken = front.length + (found ? 1 : 0);
    *rest = (Slice){rest->data + taken, rest->length - taken};
    return front;
}

bool slice_to_number(Slice slice, uint32_t largest, uint32_t *number) {
    uint64_t value = 0;
    for (size_t index = 0; index < slice.length; index++) {
        char digit = slice.data[index];
        if (digit < '0' || digit > '9') {
            return false;
        }
        value = value * 10 + (uint64_t)(digit - '0');
        if (value > largest) {
            return false;
        }
    }
    *number = (uint32_t)value;
    return slice.length > 0;
}

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

Slice next_token(Slice *rest) {
    size_t start = 0;
    while (start < rest->length && is_space(rest->data[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->length && !is_space(rest->data[end])) {
        end++;
    }
    Slice token = {rest->data + start, end - start};
    *rest = (Slice){rest->data + end, rest->length - end};
    return token;
}

int count_tokens(Slice text) {
    int count = 0;
    while (next_token(&text).length > 0) {
        count++;
    }
    return count;
}

bool take_integer(Slice *rest, int *number) {
    Slice token = next_token(rest);
    size_t signs = token.length > 0 && token.data[0] == '-';
    uint32_t magnitude = 0;
    bool is_number = slice_to_number((Slice){token.data + signs, token.length - signs},
                                     INT32_MAX / 2, &magnitude);
    *number = signs ? -(int)magnitude : (int)magnitude;
    return is_number;
}
