#include "base/random.h"

static uint64_t next_bits(Random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

Random random_from_seed(uint32_t seed) {
    return (Random){.state = seed};
}

int random_between(Random *random, int min, int max) {
    uint64_t choices = (uint64_t)((int64_t)max - min + 1);
    return min + (int)(((next_bits(random) >> 32) * choices) >> 32);
}

int random_edgy(Random *random, int min, int max) {
    switch (random_between(random, 0, 3)) {
    case 0:
        return min;
    case 1:
        return max;
    default:
        return random_between(random, min, max);
    }
}

bool random_chance(Random *random, int percent) {
    return random_between(random, 0, 99) < percent;
}
