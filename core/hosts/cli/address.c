#include "hosts/cli/address.h"

#include "hosts/cli/output.h"
#include "settings.h"

#include <ctype.h>
#include <string.h>

enum { MAX_ADDRESS_BYTES = 4096 };

static bool is_address(const char *text) {
    static const char *const schemes[] = {"http://", "https://", "file://"};
    for (int index = 0; index < COUNT_OF(schemes); index++) {
        size_t length = strlen(schemes[index]);
        if (strncmp(text, schemes[index], length) == 0) {
            return text[length] != '\0' && strlen(text) <= MAX_ADDRESS_BYTES;
        }
    }
    return false;
}

// Spaces and Korean folder names would otherwise end the link early in a terminal or a chat.
static void add_escaped(Text *out, const char *text, const char *kept) {
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (isalnum(byte) || strchr(kept, byte)) {
            text_add_char(out, *text);
        } else {
            char escape[4];
            snprintf(escape, sizeof escape, "%%%02X", byte);
            text_add(out, escape);
        }
    }
}

const char *page_address(const Call *call) {
    static char buffer[3 * MAX_ADDRESS_BYTES + 8];
    Text address = text_over(buffer, sizeof buffer);
    const char *base = call->options[OPTION_BASE];
    if (base && !is_address(base)) {
        print_error(call, MESSAGE("bad_base", WORDS("word", base)));
        return NULL;
    }
    // `link` uses the public address, for sharing. `open` uses the local page.
    if (!base && strcmp(call->command->name, "open") != 0) {
        base = SNAKEDICE_PUBLIC_URL;
    }
    if (base && *base) {
        add_escaped(&address, base, "-._~/:?#[]@!$&'()*+,;=%");
    } else {
        text_add(&address, "file://");
        add_escaped(&address, local_page(), "-._~/:");
    }
    return address.data;
}
