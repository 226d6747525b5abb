#include "engine/editing.h"
#include "judge/draft.h"
#include "support.h"

extern const Judging cube_judging;

static void assert_cut(int axis, Chunk chunk, const char *expected) {
    static Draft draft;
    static Text out;
    draft_open(&draft, &cube_judging, &read_slashed("5373", "3/2/U+ D-/3/F+ B+ L-/1/R+")->record);
    draft_cut(&draft, &draft.axes[axis], chunk, true);
    text_clear(&out);
    draft_write(&draft, &out);
    assert_string_equal(slashed(out.data), expected);
}

// The axes are T, and then each n from the last.
static void shrinking_cuts_whole_tests_and_single_moves(void **state) {
    (void)state;
    assert_cut(0, (Chunk){1, 1}, "2/2/U+ D-/1/R+");
    assert_cut(0, (Chunk){0, 2}, "1/1/R+");
    assert_cut(2, (Chunk){1, 1}, "3/2/U+ D-/2/F+ L-/1/R+");
    assert_cut(3, (Chunk){0, 1}, "3/1/D-/3/F+ B+ L-/1/R+");
}

static void assert_edit(int step, const char *action, const char *expected, int shown) {
    static Text out;
    text_clear(&out);
    Edit edit = {.action = slice_of(action), .values = {3, -1}};
    EditResult result = edit_run(play(read_slashed("5373", "2/2/U+ D-/1/R+")), step, edit, &out);
    assert_string_equal(slashed(out.data), expected);
    assert_int_equal(result.step, shown);
}

static void an_edit_is_made_at_the_present_move(void **state) {
    (void)state;
    assert_edit(1, "add", "2/3/U+ B- D-/1/R+", 2);
    assert_edit(4, "add", "2/2/U+ D-/2/B- R+", 5);
    assert_edit(0, "add_test", "3/2/U+ D-/1/R+/1/B-", 8);
    assert_edit(2, "remove", "2/1/U+/1/R+", 1);
    assert_edit(5, "remove", "1/2/U+ D-", 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_cuts_whole_tests_and_single_moves),
        cmocka_unit_test(an_edit_is_made_at_the_present_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
