// Every plate really moves to the next position, with its robot. Positions count from 1.
#include "naive.h"

#include <string.h>

enum { MAX_PLATES = 200 };

typedef struct {
    int durability, has_robot;
} Plate;

static void turn(Plate *belt, int length) {
    Plate last = belt[2 * length];
    memmove(&belt[2], &belt[1], (size_t)(2 * length - 1) * sizeof(Plate));
    belt[1] = last;
    belt[length].has_robot = 0;
}

static int can_take_robot(const Plate *plate) {
    return !plate->has_robot && plate->durability >= 1;
}

static void put_robot(Plate *plate) {
    plate->has_robot = 1;
    plate->durability--;
}

static void walk(Plate *belt, int length) {
    for (int position = length - 1; position >= 1; position--) {
        if (belt[position].has_robot && can_take_robot(&belt[position + 1])) {
            belt[position].has_robot = 0;
            put_robot(&belt[position + 1]);
            belt[length].has_robot = 0;
        }
    }
}

static int count_worn_out(const Plate *belt, int length) {
    int count = 0;
    for (int position = 1; position <= 2 * length; position++) {
        count += belt[position].durability == 0;
    }
    return count;
}

void naive_conveyor(FILE *in, FILE *out) {
    Plate belt[MAX_PLATES + 1] = {0};
    int length = naive_read_int(in);
    int limit = naive_read_int(in);
    for (int position = 1; position <= 2 * length; position++) {
        belt[position].durability = naive_read_int(in);
    }
    int rounds = 0;
    do {
        rounds++;
        turn(belt, length);
        walk(belt, length);
        if (can_take_robot(&belt[1])) {
            put_robot(&belt[1]);
        }
    } while (count_worn_out(belt, length) < limit);
    fprintf(out, "%d\n", rounds);
}
