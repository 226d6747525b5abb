#include "engine/paste/labels.h"

enum { LONGEST_LABEL = 32 };

static const uint16_t *const WRONG_WORDS[] = {u"오답",    u"틀린",  u"내 ", u"나의", u"잘못",
                                              u"제 코드", u"wrong", u"my",  u"got",  NULL};
static const uint16_t *const RIGHT_WORDS[] = {u"정답",   u"기댓값",   u"기대",    u"예상",
                                              u"올바른", u"expected", u"correct", NULL};
static const uint16_t *const ACTUAL_WORDS[] = {u"실제", u"actual", NULL};
static const uint16_t *const ANSWER_WORDS[] = {u"답", u"answer", u"ans", NULL};
static const uint16_t *const REPLY_WORDS[] = {u"답변", u"답글", NULL};
static const uint16_t *const OUTPUT_WORDS[] = {u"출력",   u"결과",   u"output", u"out",
                                               u"stdout", u"result", NULL};
static const uint16_t *const INPUT_WORDS[] = {u"입력",  u"반례",           u"input",
                                              u"stdin", u"counterexample", NULL};
static const uint16_t *const EXAMPLE_WORDS[] = {u"예제",    u"예시",   u"테스트", u"케이스",
                                                u"example", u"sample", u"test",   u"testcase",
                                                u"case",    u"ex",     u"tc",     NULL};

Label label_of(Stretch stretch) {
    if (stretch.end - stretch.begin > LONGEST_LABEL || stretch_mentions(&stretch, REPLY_WORDS)) {
        return LABEL_NONE;
    }
    if (stretch_mentions(&stretch, RIGHT_WORDS)) {
        return LABEL_ANSWER;
    }
    bool is_answer = stretch_mentions(&stretch, ANSWER_WORDS);
    bool is_output = stretch_mentions(&stretch, OUTPUT_WORDS);
    // "틀린 입력" and "입력과 출력" are followed by an input.
    if (stretch_mentions(&stretch, INPUT_WORDS)) {
        return LABEL_INPUT;
    }
    if (is_answer || is_output) {
        Label right = is_answer ? LABEL_ANSWER : LABEL_OUTPUT;
        // An "actual output" is what the program printed, but an "actual answer" is the right one.
        bool is_actual_output = !is_answer && stretch_mentions(&stretch, ACTUAL_WORDS);
        return is_actual_output || stretch_mentions(&stretch, WRONG_WORDS) ? LABEL_WRONG_OUTPUT
                                                                           : right;
    }
    return label_names_example(stretch) ? LABEL_EXAMPLE : LABEL_NONE;
}

bool label_names_example(Stretch stretch) {
    return stretch_mentions(&stretch, EXAMPLE_WORDS);
}
