// Seeded inputs. One seed gives one input, on every platform.
#ifndef SNAKEDICE_GENERATE_H
#define SNAKEDICE_GENERATE_H

#include "base/problem.h"

// Accepts "tiny", "mid" and "max".
bool sizing_from_name(Slice name, Sizing *sizing);

void generate_input(const Problem *problem, Sizing sizing, uint32_t seed, Text *out);

#endif
