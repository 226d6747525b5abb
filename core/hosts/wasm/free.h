// The problem that a user brings, as the exports of the judge see it.
#ifndef SNAKEDICE_WASM_FREE_H
#define SNAKEDICE_WASM_FREE_H

#include "judge/judging.h"

// It stands for that problem wherever an export of the judge takes a problem's number.
enum { FREE_PROBLEM_NUMBER = 0 };

// NULL if there is no such problem.
const Judging *judging_numbered(int number);

#endif
