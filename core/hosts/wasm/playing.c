// The exports that read, play and share an input.
#include "base/encoding.h"
#include "engine/link.h"
#include "engine/outline.h"
#include "engine/packing.h"
#include "hosts/wasm/exchange.h"
#include "problems/registry.h"

enum { MOST_MESSAGES = 100 };

static Reading reading;
static Run run;
static int coordinate_shift;

Phrases board_phrases(void) {
    Phrases shifted = phrases();
    shifted.shift = coordinate_shift;
    return shifted;
}

Run *open_run(void) {
    return reading.problem && reading.outcome != OUTCOME_UNREADABLE ? &run : NULL;
}

EXPORTED(int, snakedice_problems, void) {
    Json *json = begin_reply();
    Problems problems = all_problems();
    json_begin_array(json, "problems");
    for (int index = 0; index < problems.count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "id", problems.list[index]->id);
        json_string(json, "name", problems.list[index]->name);
        json_end_object(json);
    }
    json_end_array(json);
    return end_reply();
}

// The request is "key\0name\0value\0name\0value\0".
EXPORTED(int, snakedice_say, size_t length) {
    Slice rest = request_text(length);
    if (length == 0 || length > rest.length || rest.data[length - 1] != '\0') {
        return BAD_CALL;
    }
    Message message = PLAIN_MESSAGE(slice_cut(&rest, '\0').data);
    while (rest.length > 0 && message_slot_count(&message) < MESSAGE_MAX_SLOTS) {
        Slice name = slice_cut(&rest, '\0');
        Slice value = rest.length > 0 ? slice_cut(&rest, '\0') : slice_of("");
        Slot slot = WORDS(name.data, value.data);
        uint32_t count = 0;
        // A number with a leading zero is shown as it was given.
        if (slice_to_number(value, INT32_MAX, &count) &&
            (value.length == 1 || *value.data != '0')) {
            slot.kind = SLOT_NUMBER;
        }
        slot.number = (int)count;
        message_add(&message, slot);
    }
    Json *json = begin_reply();
    report_sentence(board_phrases(), NULL, &message, "text", json);
    return end_reply();
}

EXPORTED(int, snakedice_set_shift, int shift) {
    if (shift < -1 || shift > 1) {
        return BAD_CALL;
    }
    coordinate_shift = shift;
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_encoding, size_t length) {
    Json *json = begin_reply();
    json_string(json, "encoding", encoding_label(encoding_of(request_text(length))));
    return end_reply();
}

EXPORTED(int, snakedice_open, int problem_number, size_t length, int pick) {
    const Problem *problem = problem_numbered(problem_number);
    if (!problem || pick < 0) {
        return BAD_CALL;
    }
    read_text(&reading, (ReadRequest){problem, all_problems(), pick}, request_text(length));
    Json *json = begin_reply();
    report_reading(&reading, phrases(), MOST_MESSAGES, json);
    report_outline(&reading, phrases(), json);
    if (open_run()) {
        open_and_report_marks(&run, &reading, json);
        report_result(&run, json);
        report_setup(&run, json);
    }
    return end_reply();
}

EXPORTED(int, snakedice_tidy, void) {
    if (!open_run()) {
        return BAD_CALL;
    }
    static Text written;
    text_clear(&written);
    record_write(&reading.record, &written);
    Json *json = begin_reply();
    json_string(json, "input", written.data);
    return end_reply();
}

EXPORTED(int, snakedice_seek, int step) {
    if (!open_run()) {
        return BAD_CALL;
    }
    run_seek(&run, step);
    Json *json = begin_reply();
    report_step(&run, board_phrases(), json);
    return end_reply();
}

// The request is the page's address, then perhaps a line break and a title, and then another and
// code. A `loop_to` of -1 makes an ordinary link, 0 one to the embedded player, and more one that
// loops. If the input is too large for one, the link is empty.
EXPORTED(int, snakedice_write_link, int step, size_t length, int loop_from, int loop_to) {
    if (!open_run() || step < 0 || step > run.last_step) {
        return BAD_CALL;
    }
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    Slice code = request_text(length);
    Slice base = slice_cut(&code, '\n');
    Slice title = slice_cut(&code, '\n');
    bool fits = link_write(&(LinkRequest){.base = base,
                                          .problem_id = reading.problem->id,
                                          .record = &reading.record,
                                          .step = step,
                                          .title = title,
                                          .code = code,
                                          .embeds = loop_to >= 0,
                                          .loop = {.from = loop_from, .to = loop_to}},
                           &link);
    Json *json = begin_reply();
    json_string(json, "link", link.data);
    json_bool(json, "long", link.length > LINK_SAFE_LENGTH);
    json_bool(json, "local", link_is_local(slice_of(link.data)));
    json_bool(json, "tooLarge", !fits);
    return end_reply();
}

EXPORTED(int, snakedice_read_link, size_t length) {
    static char unpacked[LINK_MAX_BYTES];
    Text input = text_over(unpacked, sizeof unpacked);
    static char buffer[LINK_MAX_BYTES + 1];
    Text plain = text_over(buffer, sizeof buffer);
    Link link = link_read_escaped(request_text(length), &plain, &input);
    const Problem *problem = find_problem(link.problem_id);
    Json *json = begin_reply();
    json_string(json, "status", link_status_name(link.status));
    json_string(json, "problem", problem ? problem->id : NULL);
    json_string(json, "input", input.data);
    json_int(json, "step", link.step);
    json_string(json, "title", link.title);
    json_slice(json, "example", link.example_id);
    json_slice(json, "view", link.view);
    json_slice(json, "mistake", link.mistake_id);
    json_int(json, "variant", link.variant);
    text_clear(&input);
    json_string(json, "code",
                link.packed_code.data && unpack_text(link.packed_code, &input) ? input.data : "");
    json_int(json, "from", link.loop.from);
    json_int(json, "to", link.loop.to);
    json_bool(json, "loops", !link.loop.stops);
    return end_reply();
}
