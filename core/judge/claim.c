#include "judge/claim.h"

#include "base/encoding.h"
#include "engine/packing.h"

Claim claim_empty(void) {
    return (Claim){
        .difference = -1, .language = LANGUAGE_OTHER, .moment = -1, .line = -1, .step = -1};
}

static void set_printed(Claim *claim, Slice value) {
    uint16_t units[CLAIM_PRINTED_BYTES];
    int count = utf8_to_utf16(slice_take(&value, CLAIM_PRINTED_BYTES - 1), units);
    Text printed = text_over(claim->printed, sizeof claim->printed);
    if (!add_printable(units, count, CLAIM_MAX_PRINTED_CHARACTERS, &printed)) {
        text_add(&printed, "…");
    }
}

void claim_set_verdict(Claim *claim, Verdict verdict, Slice expected, Slice output) {
    claim->has_verdict = true;
    claim->verdict = verdict;
    if (verdict == VERDICT_WRONG_ANSWER) {
        Difference difference = first_difference(expected, output);
        claim->difference = difference.index;
        set_printed(claim, difference.index >= 0 ? difference.actual : slice_of(""));
    }
}

static void add_number(Text *out, const char *prefix, int number) {
    if (number >= 0) {
        text_add(out, prefix);
        text_add_int(out, number);
    }
}

bool claim_add_to_link(const Claim *claim, Text *link) {
    if (!link_ends_in_check(text_slice(link))) {
        text_clear(link);
        return false;
    }
    link_remove_check(link);
    if (claim->has_verdict) {
        text_add(link, "&r=");
        text_add(link, verdict_name(claim->verdict));
    }
    add_number(link, "&d=", claim->difference);
    if (claim->printed[0]) {
        text_add(link, "&o=");
        pack_text(slice_of(claim->printed), link);
    }
    if (claim->language != LANGUAGE_OTHER) {
        text_add(link, "&g=");
        text_add(link, language_name(claim->language));
    }
    add_number(link, "&k=", claim->moment);
    add_number(link, "&l=", claim->line);
    add_number(link, "&f=", claim->step);
    link_add_check(link);
    text_add(link, "&view=judge");
    bool fits = !link->overflowed && link->length < LINK_MAX_BYTES;
    if (!fits) {
        text_clear(link);
    }
    return fits;
}

static int read_number(const Link *link, const char *key, uint32_t least) {
    uint32_t number;
    return slice_to_number(link_parameter(link, key), LINK_MAX_STEP, &number) && number >= least
               ? (int)number
               : -1;
}

static void read_difference(const Link *link, Claim *claim) {
    char buffer[CLAIM_PRINTED_BYTES];
    Text printed = text_over(buffer, sizeof buffer);
    Slice packed = link_parameter(link, "o");
    claim->difference =
        packed.length == 0 || unpack_text(packed, &printed) ? read_number(link, "d", 0) : -1;
    if (claim->difference >= 0) {
        set_printed(claim, text_slice(&printed));
    }
}

Claim claim_read(const Link *link) {
    Claim claim = claim_empty();
    claim.has_verdict = verdict_named(link_parameter(link, "r"), &claim.verdict);
    if (claim.has_verdict && claim.verdict == VERDICT_WRONG_ANSWER) {
        read_difference(link, &claim);
    }
    claim.language = language_named(link_parameter(link, "g"));
    claim.moment = read_number(link, "k", 0);
    claim.line = read_number(link, "l", 1);
    claim.step = read_number(link, "f", 0);
    return claim;
}

Slice claim_expected(const Claim *claim, Slice answer) {
    Slice value = next_token(&answer);
    for (int index = 0; index < claim->difference && value.length > 0; index++) {
        value = next_token(&answer);
    }
    return value;
}
