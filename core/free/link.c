#include "free/link.h"

#include "engine/packing.h"

#include <string.h>

bool free_link_write(Slice base, Slice document, Text *out) {
    text_set(out, slice_cut(&base, '#'));
    text_add(out, "#view=free&f=");
    text_add_int(out, FREE_LINK_VERSION);
    text_add(out, "&d=");
    bool fits = document.length < FREE_DOCUMENT_MAX_BYTES;
    if (fits) {
        pack_text(document, out);
        link_add_check(out);
    }
    if (!fits || out->overflowed || out->length >= LINK_MAX_BYTES) {
        text_clear(out);
    }
    return out->length > 0;
}

LinkStatus free_link_read(Slice address, Text *document) {
    static Text plain;
    static Text checked;
    static Memory buffer;
    if (address.length > LINK_MAX_BYTES) {
        return LINK_DAMAGED;
    }
    text_clear(&plain);
    link_unescape(address, &plain);
    Link link = {.checked = text_slice(&plain)};
    slice_cut(&link.checked, '#');
    uint32_t version = 0;
    const char *check = strstr(plain.data, "&c=");
    if (!slice_to_number(link_parameter(&link, "f"), UINT32_MAX, &version)) {
        return check || link_parameter(&link, "d").length > 0 ? LINK_DAMAGED : LINK_EMPTY;
    }
    if (version > FREE_LINK_VERSION) {
        return LINK_NEWER;
    }
    text_set(&checked, (Slice){plain.data, check ? (size_t)(check - plain.data) : plain.length});
    link_add_check(&checked);
    if (checked.length > plain.length) {
        return LINK_CUT;
    }
    // A few packed characters can stand for any length of text.
    Text unpacked =
        text_over(memory_fit(&buffer, FREE_DOCUMENT_MAX_BYTES), FREE_DOCUMENT_MAX_BYTES);
    if (memcmp(checked.data, plain.data, checked.length) != 0 ||
        !unpack_text(link_parameter(&link, "d"), &unpacked)) {
        return LINK_DAMAGED;
    }
    text_set(document, text_slice(&unpacked));
    return LINK_INPUT;
}
