// Word tokens, counted tests and answers of letters, as people paste them.
#include "support.h"

#define ONE "1\n2\nF+ R-\n"
#define TOP "wwo\nwwo\nggo\n"
#define WHITE "www\nwww\nwww\n"
#define TESTS "2\nF+ R-\n1\nU+\n"

typedef struct {
    const char *text;
    const char *notes; // how their summary starts
} Form;

// With no `tidy`, each form must be unreadable.
static void check(const Form *forms, int count, const char *tidy) {
    for (const Form *form = forms; form < forms + count; form++) {
        const Reading *reading = read_slice(problem_with_id("5373"), slice_of(form->text));
        if (reading->outcome != (tidy ? OUTCOME_VALID : OUTCOME_UNREADABLE) ||
            strncmp(note_summary(reading), form->notes, strlen(form->notes)) != 0 ||
            (tidy && strcmp(tidy_text(reading), tidy) != 0)) {
            fail_msg("%s\nis %s: %s\nexpected: %s", form->text, outcome_name(reading->outcome),
                     note_summary(reading), form->notes);
        }
        assert_notes_are_sentences(reading);
    }
}

static void moves_are_found_among_decoration(void **state) {
    (void)state;
    static const Form forms[] = {
        {"1\n2\nf+ r-", ""},
        {"1\n2\nF+\nR-", ""},
        {"1 2 F+ R-", "1:3 read_in_order"},
        {"1\n2\nF+, R−", "3:3 marks_left_out"},
        {"1\n2\n['F+', 'R-']", "3:1 marks_left_out"},
        {"-- 1\n-- 2\n-- F+ R-", "1:1 marks_left_out"},
        {"- 1\n- 2\n- F+ R-", "1:1 marks_left_out"},
        {"\"1\\n2\\n\" +\n\"F+ R-\\n\" +\n\"\";", "1:1 marks_left_out"},
        {"1 1\n2 2\n3 F+ R-", "1:1 line_numbers_left_out"},
        {"T = 1\nn = 2\nmoves = F+ R-", "1:1 left_out"},
        {"1\n2\nF+ R-입니다", "3:6 left_out"},
        {"1\n2\nF+ R- // my boy", "3:7 left_out"},
        {"wow\n" ONE, "1:1 left_out"},
        {ONE "full", "4:1 left_out"},
        {ONE "I saw a boy", "4:1 left_out"},
    };
    check(forms, COUNT_OF(forms), ONE);
    static const Form titled[] = {{"2\n// test 1\n2\nF+ R-\n// test 2\n1\nU+", "2:1 left_out"}};
    check(titled, COUNT_OF(titled), "2\n" TESTS);
}

static void a_posted_answer_of_letters_is_compared(void **state) {
    (void)state;
    static const Form forms[] = {
        {ONE TOP, "4:1 posted_all_agree"},
        {ONE "wwo\nwwo\nbbb", "6:1 posted_differs_at"},
        {ONE "rrr\nrrr\nrrr", "4:1 posted_differs_at"},
        {ONE "WWO\nWWO\nGGO", "4:1 posted_differs_at"},
        {ONE "w w o\nw w o\ng g o", "4:1 posted_differs_at"},
        {ONE "wwo\nwwo", "4:1 posted_length_differs"},
        {"예제 입력 1\n" ONE "예제 출력 1\n" TOP, "6:1 posted_all_agree"},
        {ONE "출력 1\n" TOP, "5:1 posted_all_agree"},
        {ONE "정답은 wwo / wwo / ggo 입니다", "4:5 posted_all_agree"},
        {ONE "답: " TOP, "4:4 posted_all_agree"},
        {ONE "내 출력\n" WHITE "정답\n" TOP, "9:1 posted_all_agree"},
        {ONE TOP "\nmine gives\n" WHITE, "4:1 posted_all_agree"},
        {"정답\n" TOP "입력\n" ONE, "2:1 posted_all_agree"},
        {"1\n2\nF+ R- -> wwo/wwo/ggo", "3:10 posted_all_agree"},
        {"// 1\n// 2\n// F+ R-\n// wwo\n// wwo\n// ggo", "4:4 posted_all_agree"},
    };
    check(forms, COUNT_OF(forms), ONE);
    static const Form terminal[] = {{"2\n2\nF+ R-\n" TOP "1\nU+\n" WHITE, "4:1 posted_all_agree"}};
    check(terminal, COUNT_OF(terminal), "2\n" TESTS);

    const Reading *reading = read_slashed("5373", "1/2/F+ R-/wwo/wwo/ggg");
    assert_string_equal(reading->notes.list[0].message.slots[1].string, "ggo");
}

static void a_wrong_count_is_blamed_and_not_what_follows_it(void **state) {
    (void)state;
    static const Form forms[] = {
        {"1\n3\nF+ R-\n" TOP, "3:4 moves_too_few"},
        {"1\n3\nrrr\nrrr\nrrr", "2:1 moves_too_few"},
        {"1\n2\nF+", "3:1 moves_too_few"},
        {"1 3 F+ R-", "1:8 moves_too_few"},
        {"2\n3\nF+ R-\n1\nU+", "3:4 moves_too_few"},
        {"2\n1\nF+ R-\n1\nU+", "3:4 moves_too_many"},
        {"3\n" TESTS TOP WHITE, "1:1 groups_too_few"},
        {"2\n1\nU+", "1:1 groups_too_few"},
        {"1\n" TESTS, "1:1 groups_too_many"},
        {"1\n2\nF+ R-\n\n1\nU+", "1:1 groups_too_many"},
        {TESTS, "1:1 group_count_missing"},
        {"1\n" ONE, "2:1 moves_too_few"},
        {ONE TOP ONE, "7:1 several_inputs"},
    };
    check(forms, COUNT_OF(forms), NULL);
}

static void a_malformed_move_is_blamed_and_not_the_count(void **state) {
    (void)state;
    static const Form forms[] = {
        {"1\n2\nF+ X-", "3:4 not_a_move"}, {"1\n2\nF+ R'", "3:4 not_a_move"},
        {"1\n2\nF+R-", "3:1 not_a_move"},  {"1\n2\nF + R -", "3:1 not_a_move"},
        {"1\n3\nR B R", "3:1 not_a_move"},
    };
    check(forms, COUNT_OF(forms), NULL);
}

// Without its moves, "1 / 2" is also a board of 2048.
static void the_moves_decide_whose_input_it_is(void **state) {
    (void)state;
    const Reading *reading = read_slice(problem_with_id("14503"), slice_of(ONE));
    assert_string_equal(reading->notes.list[0].message.slots[0].string, "5373");
    assert_string_not_equal(reading->notes.list[1].message.id, "other_problem");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_found_among_decoration),
        cmocka_unit_test(a_posted_answer_of_letters_is_compared),
        cmocka_unit_test(a_wrong_count_is_blamed_and_not_what_follows_it),
        cmocka_unit_test(a_malformed_move_is_blamed_and_not_the_count),
        cmocka_unit_test(the_moves_decide_whose_input_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
