// The exports of judge.wasm that write and read what a link says of a program.
#include "hosts/wasm/exchange.h"
#include "judge/claim.h"

// The request has four parts, with a line break after each but the last: a link to the open input,
// a language, a verdict, and the program's output. A part may be empty, and a number -1.
EXPORTED(int, snakedice_add_claim, int moment, int line, int step, size_t length) {
    const Run *run = open_run();
    Slice output = request_text(length);
    Slice plain = slice_cut(&output, '\n');
    static char input_buffer[LINK_MAX_BYTES];
    Text input = text_over(input_buffer, sizeof input_buffer);
    if (!run || !link_ends_in_check(plain) || link_read(plain, &input).status != LINK_INPUT) {
        return BAD_CALL;
    }
    Claim claim = claim_empty();
    claim.language = language_named(slice_cut(&output, '\n'));
    claim.moment = moment;
    claim.line = line;
    claim.step = step;
    Verdict verdict;
    if (verdict_named(slice_cut(&output, '\n'), &verdict)) {
        claim_set_verdict(&claim, verdict, text_slice(&run->answer), output);
    }
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    text_add_bytes(&link, plain.data, plain.length);
    bool fits = claim_add_to_link(&claim, &link);
    Json *json = begin_reply();
    json_string(json, "link", link.data);
    json_bool(json, "long", link.length > LINK_SAFE_LENGTH);
    json_bool(json, "local", link_is_local(text_slice(&link)));
    json_bool(json, "tooLarge", !fits);
    return end_reply();
}

static void report_number(Json *json, const char *key, int number) {
    if (number >= 0) {
        json_int(json, key, number);
    }
}

// The request is a link, whose input must be open.
EXPORTED(int, snakedice_read_claim, size_t length) {
    const Run *run = open_run();
    if (!run) {
        return BAD_CALL;
    }
    static char input_buffer[LINK_MAX_BYTES];
    Text input = text_over(input_buffer, sizeof input_buffer);
    static char buffer[LINK_MAX_BYTES + 1];
    Text plain = text_over(buffer, sizeof buffer);
    Link link = link_read_escaped(request_text(length), &plain, &input);
    Claim claim = claim_read(&link);
    Json *json = begin_reply();
    if (claim.has_verdict) {
        json_string(json, "verdict", verdict_name(claim.verdict));
    }
    if (claim.difference >= 0) {
        json_int(json, "difference", claim.difference);
        json_string(json, "printed", claim.printed);
        json_slice(json, "expected", claim_expected(&claim, text_slice(&run->answer)));
    }
    if (claim.language != LANGUAGE_OTHER) {
        json_string(json, "language", language_name(claim.language));
    }
    report_number(json, "moment", claim.moment);
    report_number(json, "line", claim.line);
    report_number(json, "step", claim.step <= run->last_step ? claim.step : -1);
    return end_reply();
}
