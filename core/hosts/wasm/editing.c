// The exports that make a new input. In the page they are a module of their own.
#include "engine/editing.h"
#include "engine/generate.h"
#include "hosts/wasm/exchange.h"

static Text written;

// The request is the action, and for some a space and a direction.
EXPORTED(int, snakedice_edit, int step, int first, int second, int third, size_t length) {
    Slice rest = request_text(length);
    Edit edit = {.action = slice_cut(&rest, ' '), .values = {first, second, third}};
    Run *run = open_run();
    if (!run || !direction_from_name(run->problem, rest, &edit.direction)) {
        return BAD_CALL;
    }
    text_clear(&written);
    EditResult result = edit_run(run, step, edit, &written);
    Json *json = begin_reply();
    if (result.made) {
        json_string(json, "input", written.data);
        json_int(json, "step", result.step);
    }
    if (result.remark.id) {
        report_sentence(board_phrases(), "edit", &result.remark, "remark", json);
    }
    return end_reply();
}

// The request is the name of the size.
EXPORTED(int, snakedice_generate, int problem_number, uint32_t seed, size_t length) {
    const Problem *problem = problem_numbered(problem_number);
    Sizing sizing;
    if (!problem || !sizing_from_name(request_text(length), &sizing)) {
        return BAD_CALL;
    }
    text_clear(&written);
    generate_input(problem, sizing, seed, &written);
    Json *json = begin_reply();
    json_string(json, "input", written.data);
    return end_reply();
}
