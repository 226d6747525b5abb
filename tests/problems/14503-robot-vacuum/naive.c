// All four turns in one go, and the answer by counting the room afterwards.
#include "naive.h"

enum { SIDE = 50, CLEAN = 2 };

void naive_vacuum(FILE *in, FILE *out) {
    int room[SIDE * SIDE] = {0};
    int rows = naive_read_int(in);
    int cols = naive_read_int(in);
    int place = naive_read_int(in) * cols;
    place += naive_read_int(in);
    int way = naive_read_int(in);
    for (int each = 0; each < rows * cols; each++) {
        room[each] = naive_read_int(in);
    }
    const int steps[] = {-cols, 1, cols, -1};
    while (room[place] != 1) {
        room[place] = CLEAN;
        int turns = 1;
        while (turns <= 4 && room[place + steps[(way + 3 * turns) % 4]] != 0) {
            turns++;
        }
        way = turns <= 4 ? (way + 3 * turns) % 4 : way;
        place += turns <= 4 ? steps[way] : -steps[way];
    }
    int cleaned = 0;
    for (int each = 0; each < rows * cols; each++) {
        cleaned += room[each] == CLEAN;
    }
    fprintf(out, "%d\n", cleaned);
}
