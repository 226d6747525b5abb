#include "gears.h"

void gears_fill(Input *input, int south_percent, Random *random) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        for (int place = 0; place < GEAR_TEETH; place++) {
            input->poles[gear][place] = random_chance(random, south_percent);
        }
    }
    for (int index = 0; index < input->command_count; index++) {
        input->commands[index].gear = random_between(random, 0, GEAR_COUNT - 1);
        input->commands[index].turn = random_chance(random, 50) ? CLOCKWISE : ANTICLOCKWISE;
    }
}

void gears_generate(Sizing sizing, Random *random, Text *out) {
    Dimension commands = {1, 3, 6, 12, GEARS_MAX_COMMANDS};
    Input input = {.command_count = pick_dimension(sizing, random, commands)};
    gears_fill(&input, 50, random);
    gears_write(&input, out);
}
