#include "judge/claim.h"
#include "support.h"

static char restored[LINK_MAX_BYTES];

static Text plain_link(const char *code) {
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    link_write(&(LinkRequest){.base = slice_of("https://example.org/"),
                              .problem_id = "16928",
                              .record = &read_slashed("16928", "1 1/2 3/5 4")->record,
                              .code = slice_of(code)},
               &link);
    return link;
}

static Link open_link(Slice address) {
    Text text = text_over(restored, sizeof restored);
    return link_read(address, &text);
}

static Claim through_a_link(Claim claim) {
    Text link = plain_link("print(9)");
    assert_true(claim_add_to_link(&claim, &link));
    Link opened = open_link(text_slice(&link));
    assert_int_equal(opened.status, LINK_INPUT);
    assert_true(slice_equals(opened.view, "judge"));
    assert_string_equal(restored, "1 1\n2 3\n5 4\n");
    return claim_read(&opened);
}

static Claim wrong_answer(const char *expected, const char *output) {
    Claim claim = claim_empty();
    claim_set_verdict(&claim, VERDICT_WRONG_ANSWER, slice_of(expected), slice_of(output));
    return claim;
}

// With a sound check, as anybody can make one.
static Claim written_by_hand(const char *parameters) {
    Text link = plain_link("");
    link_remove_check(&link);
    text_add(&link, parameters);
    link_add_check(&link);
    Link opened = open_link(text_slice(&link));
    assert_int_equal(opened.status, LINK_INPUT);
    return claim_read(&opened);
}

static void a_link_keeps_the_first_wrong_value_and_the_place(void **state) {
    (void)state;
    Claim sent = wrong_answer("5\n7\n8\n", "5 9 1");
    sent.language = LANGUAGE_PYTHON;
    sent.moment = 0;
    sent.line = 42;
    sent.step = 3;
    Claim read = through_a_link(sent);
    assert_true(read.has_verdict && read.verdict == VERDICT_WRONG_ANSWER);
    assert_int_equal(read.difference, 1);
    assert_string_equal(read.printed, "9");
    assert_int_equal(read.language, LANGUAGE_PYTHON);
    assert_true(read.moment == 0 && read.line == 42 && read.step == 3);
    assert_true(slice_equals(claim_expected(&read, slice_of("5\n7\n8\n")), "7"));
    assert_int_equal(claim_expected(&read, slice_of("5\n")).length, 0);
}

static void what_is_not_said_stays_unsaid(void **state) {
    (void)state;
    Claim read = through_a_link(claim_empty());
    assert_false(read.has_verdict);
    assert_true(read.difference < 0 && read.moment < 0 && read.line < 0 && read.step < 0);
    assert_int_equal(read.language, LANGUAGE_OTHER);
    read = through_a_link(wrong_answer("7", ""));
    assert_true(read.difference == 0 && read.printed[0] == '\0');
}

static void a_printed_value_is_short_and_printable(void **state) {
    (void)state;
    assert_string_equal(through_a_link(wrong_answer("7", "\x1B&c=\xFF답")).printed,
                        "\uFFFD&c=\uFFFD답");
    char output[1000] = {0};
    memset(output, '1', sizeof output - 1);
    Claim read = through_a_link(wrong_answer("7", output));
    assert_string_equal(read.printed + CLAIM_MAX_PRINTED_CHARACTERS, "…");
}

static void nonsense_counts_as_not_given(void **state) {
    (void)state;
    Claim read = written_by_hand("&r=brilliant&d=0&g=cobol&k=-3&l=0&f=99999999999");
    assert_false(read.has_verdict);
    assert_true(read.difference < 0 && read.moment < 0 && read.line < 0 && read.step < 0);
    assert_int_equal(read.language, LANGUAGE_OTHER);
    read = written_by_hand("&r=wrong_answer&d=0&o=!!");
    assert_true(read.has_verdict && read.difference < 0);
}

static void the_check_covers_the_claim(void **state) {
    (void)state;
    Text link = plain_link("");
    text_add(&link, "&r=accepted&l=3");
    Link opened = open_link(text_slice(&link));
    assert_false(claim_read(&opened).has_verdict);

    Claim claim = claim_empty();
    claim.line = 3;
    link = plain_link("");
    claim_add_to_link(&claim, &link);
    strstr(link.data, "&l=3")[strlen("&l=")] = '4';
    assert_int_equal(open_link(text_slice(&link)).status, LINK_DAMAGED);
}

static void a_claim_that_does_not_fit_leaves_no_link(void **state) {
    (void)state;
    Text link = plain_link("");
    link.capacity = link.length + 8;
    Claim claim = wrong_answer("7", "9");
    assert_false(claim_add_to_link(&claim, &link));
    assert_int_equal(link.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_keeps_the_first_wrong_value_and_the_place),
        cmocka_unit_test(what_is_not_said_stays_unsaid),
        cmocka_unit_test(a_printed_value_is_short_and_printable),
        cmocka_unit_test(nonsense_counts_as_not_given),
        cmocka_unit_test(the_check_covers_the_claim),
        cmocka_unit_test(a_claim_that_does_not_fit_leaves_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
