// A posted answer of letters, such as "rww". Unlike one of numbers it cannot be data, so it needs
// no label and no gap, and may stand between the tests as it does in a terminal.
#ifndef SNAKEDICE_ANSWER_WORDS_H
#define SNAKEDICE_ANSWER_WORDS_H

#include "engine/paste/stretch.h"
#include "format/cursor.h"

// The words of the answer's letters that end a line, but for a few foreign ones: "rww / rww
// 입니다". It is empty if there are none.
Stretch find_answer_words(Stretch line);

// Gives them their role, and makes marks of what separates them.
void assign_answer_words(Stretch words);

// The answer's words from `start`. They end at the first other word past the offset `data_end`.
// The cursor has no source if there are none.
Cursor answer_words_from(Cursor start, int data_end);

#endif
