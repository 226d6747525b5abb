// The WebAssembly exports. A caller puts a call's text in the request buffer and passes its
// length. The call returns the length of its reply, or -1 if it made no sense. See docs/formats.md.
#include "base/encoding.h"
#include "engine/editing.h"
#include "engine/generate.h"
#include "engine/link.h"
#include "engine/outline.h"
#include "engine/report.h"
#include "problems/registry.h"

#include <string.h>

#define EXPORTED(type, name, ...) \
    type name(__VA_ARGS__);       \
    __attribute__((used, export_name(#name))) type name(__VA_ARGS__)

enum { BAD_CALL = -1, MOST_MESSAGES = 100 };

static char request[SOURCE_MAX_BYTES + 1];
static char reply_buffer[2 * SOURCE_MAX_BYTES];
static char input_buffer[RECORD_MAX_TEXT_BYTES];
static char phrase_table[128 * 1024];
static Reading reading;
static Run run;

static Text reply;
static Json json;

static Phrases phrases(void) {
    return (Phrases){.common = phrase_table};
}

static void begin_reply(void) {
    reply = text_over(reply_buffer, sizeof reply_buffer);
    json = json_into(&reply);
    json_begin_object(&json, NULL);
}

static int end_reply(void) {
    json_end_object(&json);
    return reply.overflowed ? BAD_CALL : (int)reply.length;
}

static Slice request_text(size_t length) {
    return (Slice){request, length < sizeof request ? length : sizeof request};
}

static const Problem *problem_numbered(int number) {
    char buffer[12];
    Text id = text_over(buffer, sizeof buffer);
    text_add_int(&id, number);
    return find_problem(slice_of(id.data));
}

static bool has_run(void) {
    return reading.problem && reading.outcome != OUTCOME_UNREADABLE;
}

EXPORTED(char *, snakedice_request, void) {
    return request;
}

EXPORTED(size_t, snakedice_request_capacity, void) {
    return sizeof request;
}

EXPORTED(const char *, snakedice_reply, void) {
    return reply_buffer;
}

EXPORTED(int, snakedice_problems, void) {
    begin_reply();
    Problems problems = all_problems();
    json_begin_array(&json, "problems");
    for (int index = 0; index < problems.count; index++) {
        json_begin_object(&json, NULL);
        json_string(&json, "id", problems.list[index]->id);
        json_string(&json, "name", problems.list[index]->name);
        json_end_object(&json);
    }
    json_end_array(&json);
    return end_reply();
}

EXPORTED(int, snakedice_set_phrases, size_t length) {
    enum { TERMINATORS = 3 }; // end the table even if the caller stopped inside a key
    if (length > sizeof phrase_table - TERMINATORS) {
        return BAD_CALL;
    }
    memcpy(phrase_table, request, length);
    memset(phrase_table + length, 0, TERMINATORS);
    begin_reply();
    return end_reply();
}

// The request is "key\0name\0value\0name\0value\0".
EXPORTED(int, snakedice_say, size_t length) {
    if (length == 0 || length > sizeof request || request[length - 1] != '\0') {
        return BAD_CALL;
    }
    Slice rest = request_text(length);
    Message message = PLAIN_MESSAGE(slice_cut(&rest, '\0').data);
    while (rest.length > 0) {
        Slice name = slice_cut(&rest, '\0');
        Slice value = rest.length > 0 ? slice_cut(&rest, '\0') : slice_of("");
        Slot slot = WORDS(name.data, value.data);
        uint32_t count = 0;
        slice_to_number(value, INT32_MAX, &count);
        slot.number = (int)count;
        message_add(&message, slot);
    }
    begin_reply();
    report_sentence(phrases(), NULL, &message, "text", &json);
    return end_reply();
}

EXPORTED(int, snakedice_encoding, size_t length) {
    begin_reply();
    json_string(&json, "encoding", encoding_label(encoding_of(request_text(length))));
    return end_reply();
}

EXPORTED(int, snakedice_open, int problem_number, size_t length, int pick) {
    const Problem *problem = problem_numbered(problem_number);
    if (!problem || pick < 0) {
        return BAD_CALL;
    }
    read_text(&reading, (ReadRequest){problem, all_problems(), pick}, request_text(length));
    begin_reply();
    report_reading(&reading, phrases(), MOST_MESSAGES, &json);
    report_outline(&reading, phrases(), &json);
    if (has_run()) {
        run_open(&run, problem, reading.input.bytes);
        report_result(&run, &json);
        report_setup(&run, &json);
        report_marks(&run, &json);
    }
    return end_reply();
}

EXPORTED(int, snakedice_tidy, void) {
    if (!has_run()) {
        return BAD_CALL;
    }
    Text input = text_over(input_buffer, sizeof input_buffer);
    record_write(&reading.record, &input);
    begin_reply();
    json_string(&json, "input", input.data);
    return end_reply();
}

// The request is the action, and for some a space and a direction.
EXPORTED(int, snakedice_edit, int step, int first, int second, int third, size_t length) {
    Slice rest = request_text(length);
    Edit edit = {.action = slice_cut(&rest, ' '), .values = {first, second, third}};
    if (!has_run() || !direction_from_name(rest, &edit.direction)) {
        return BAD_CALL;
    }
    Text input = text_over(input_buffer, sizeof input_buffer);
    EditResult result = edit_run(&run, step, &edit, &input);
    begin_reply();
    if (result.made) {
        json_string(&json, "input", input.data);
        json_int(&json, "step", result.step);
    }
    if (result.remark.id) {
        report_sentence(phrases(), "edit", &result.remark, "remark", &json);
    }
    return end_reply();
}

EXPORTED(int, snakedice_seek, int step) {
    if (!has_run()) {
        return BAD_CALL;
    }
    run_seek(&run, step);
    begin_reply();
    report_step(&run, phrases(), &json);
    return end_reply();
}

// The request is the page's address, then perhaps a line break and a title. A `loop_to` of -1
// makes an ordinary link, 0 one to the embedded player, and more one that loops.
EXPORTED(int, snakedice_write_link, int step, size_t length, int loop_from, int loop_to) {
    if (!has_run() || step < 0 || step > run.last_step) {
        return BAD_CALL;
    }
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    Slice title = request_text(length);
    Slice base = slice_cut(&title, '\n');
    link_write(&(LinkRequest){.base = base,
                              .problem_id = reading.problem->id,
                              .record = &reading.record,
                              .step = step,
                              .title = title,
                              .embeds = loop_to >= 0,
                              .loop = {loop_from, loop_to}},
               &link);
    begin_reply();
    json_string(&json, "link", link.data);
    json_bool(&json, "local", link_is_local(slice_of(link.data)));
    return link.overflowed ? BAD_CALL : end_reply();
}

EXPORTED(int, snakedice_read_link, size_t length) {
    Text input = text_over(input_buffer, sizeof input_buffer);
    Link link = link_read(request_text(length), &input);
    const Problem *problem = find_problem(link.problem_id);
    begin_reply();
    json_string(&json, "status", link_status_name(link.status));
    json_string(&json, "problem", problem ? problem->id : NULL);
    json_string(&json, "input", input.data);
    json_int(&json, "step", link.step);
    json_string(&json, "title", link.title);
    json_slice(&json, "example", link.example_id);
    json_slice(&json, "view", link.view);
    json_int(&json, "from", link.loop.from);
    json_int(&json, "to", link.loop.to);
    return end_reply();
}

// The request is the name of the size.
EXPORTED(int, snakedice_generate, int problem_number, uint32_t seed, size_t length) {
    const Problem *problem = problem_numbered(problem_number);
    Sizing sizing;
    if (!problem || !sizing_from_name(request_text(length), &sizing)) {
        return BAD_CALL;
    }
    Text input = text_over(input_buffer, sizeof input_buffer);
    generate_input(problem, sizing, seed, &input);
    begin_reply();
    json_string(&json, "input", input.data);
    return end_reply();
}
