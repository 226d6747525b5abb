// Recursion from gear to gear, each of which shifts its own string on the way back.
#include "naive.h"

#include <string.h>

enum { GEARS = 4, TEETH = 8 };

static void turn(char gears[GEARS][TEETH + 1], int gear, int way, int from) {
    if (gear > 0 && from != gear - 1 && gears[gear - 1][2] != gears[gear][6]) {
        turn(gears, gear - 1, -way, gear);
    }
    if (gear + 1 < GEARS && from != gear + 1 && gears[gear][2] != gears[gear + 1][6]) {
        turn(gears, gear + 1, -way, gear);
    }
    char old[TEETH];
    memcpy(old, gears[gear], TEETH);
    for (int place = 0; place < TEETH; place++) {
        gears[gear][(place + way + TEETH) % TEETH] = old[place];
    }
}

void naive_gears(FILE *in, FILE *out) {
    char gears[GEARS][TEETH + 1];
    if (fscanf(in, "%8s %8s %8s %8s", gears[0], gears[1], gears[2], gears[3]) != GEARS) {
        abort();
    }
    for (int commands = naive_read_int(in); commands > 0; commands--) {
        int gear = naive_read_int(in) - 1;
        turn(gears, gear, naive_read_int(in), gear);
    }
    int score = 0;
    for (int gear = GEARS - 1; gear >= 0; gear--) {
        score = 2 * score + (gears[gear][0] == '1');
    }
    fprintf(out, "%d\n", score);
}
