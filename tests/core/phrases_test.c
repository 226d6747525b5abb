#include "support.h"

static const char TABLE[] = "apples\0{count} {count|apple|apples}\0"
                            "left\0{count|only # is|only # are|none is} left\0"
                            "particles\0{value:이/가} {value:으로/로}\0"
                            "nested\0<{field}>\0"
                            "field.row\0row {item}\0";

static void assert_says(Message message, const char *expected) {
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text sentence = text_over(buffer, sizeof buffer);
    phrase_write((Phrases){.common = TABLE}, NULL, &message, &sentence);
    assert_string_equal(sentence.data, expected);
}

static void english_nouns_agree_with_their_number(void **state) {
    (void)state;
    assert_says(MESSAGE("apples", NUMBER("count", 0)), "0 apples");
    assert_says(MESSAGE("apples", NUMBER("count", 1)), "1 apple");
    assert_says(MESSAGE("left", NUMBER("count", 2)), "only 2 are left");
    assert_says(MESSAGE("left", NUMBER("count", 0)), "none is left");
}

static void korean_particles_follow_the_spoken_ending(void **state) {
    (void)state;
    static const char *const by_digit[] = {"0이 0으로", "1이 1로", "2가 2로",    "3이 3으로",
                                           "4가 4로",   "5가 5로", "6이 6으로",  "7이 7로",
                                           "8이 8로",   "9가 9로", "10이 10으로"};
    for (int number = 0; number < COUNT_OF(by_digit); number++) {
        assert_says(MESSAGE("particles", NUMBER("value", number)), by_digit[number]);
    }
    assert_says(MESSAGE("particles", WORDS("value", "동쪽")), "동쪽이 동쪽으로");
    assert_says(MESSAGE("particles", WORDS("value", "열")), "열이 열로");
    assert_says(MESSAGE("particles", WORDS("value", "사과")), "사과가 사과로");
    assert_says(MESSAGE("particles", WORDS("value", "N")), "N이 N으로");
    assert_says(MESSAGE("particles", WORDS("value", "K")), "K가 K로");
}

static void terms_are_filled_but_words_are_not(void **state) {
    (void)state;
    assert_says(MESSAGE("nested", TERM("field", "row"), NUMBER("item", 3)), "<row 3>");
    assert_says(MESSAGE("nested", WORDS("field", "{item}"), NUMBER("item", 3)), "<{item}>");
}

static void what_is_missing_shows(void **state) {
    (void)state;
    assert_says(PLAIN_MESSAGE("nested"), "<{field}>");
    assert_says(PLAIN_MESSAGE("absent"), "[absent]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_nouns_agree_with_their_number),
        cmocka_unit_test(korean_particles_follow_the_spoken_ending),
        cmocka_unit_test(terms_are_filled_but_words_are_not),
        cmocka_unit_test(what_is_missing_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
