// Seeded inputs. One seed gives one input, on every platform.
#ifndef SNAKEDICE_GENERATE_H
#define SNAKEDICE_GENERATE_H

#include "engine/problem.h"

// Accepts "tiny", "mid" and "max".
bool sizing_from_name(Slice name, Sizing *sizing);

// `memory` is for the input on its way.
void generate_sized(const Problem *problem, Sizing sizing, Random *random, Memory *memory,
                    Text *out);

void generate_input(const Problem *problem, Sizing sizing, uint32_t seed, Text *out);

#endif
