#include "changes.h"

void assert_changes(const char *id, const Change *changes, int count) {
    static Text text;
    for (const Change *change = changes; change < changes + count; change++) {
        Edit edit = {.action = slice_of(change->action), .direction = change->direction};
        memcpy(edit.values, change->values, sizeof edit.values);
        text_clear(&text);
        EditResult result =
            edit_run(play(read_slashed(id, change->before)), change->step, edit, &text);
        assert_string_equal(result.made ? slashed(text.data) : result.remark.id, change->after);
        assert_int_equal(result.step, change->step_after);
        if (result.remark.id) {
            assert_is_sentence(problem_with_id(id), "edit", &result.remark);
        }
    }
}
