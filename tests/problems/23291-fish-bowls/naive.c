// Every bowl carries its own place, and two bowls touch if their places are one apart.
#include "naive.h"

enum { MAX_BOWLS = 100 };

// Row 0 is the floor, and column 0 is the leftmost column of the pile.
typedef struct {
    int row, col, fish;
} Bowl;

typedef struct {
    int count;
    Bowl bowls[MAX_BOWLS];
} Pile;

static int fewest_fish(const Pile *pile) {
    int fewest = pile->bowls[0].fish;
    for (int index = 0; index < pile->count; index++) {
        if (pile->bowls[index].fish < fewest) {
            fewest = pile->bowls[index].fish;
        }
    }
    return fewest;
}

static int most_fish(const Pile *pile) {
    int most = 0;
    for (int index = 0; index < pile->count; index++) {
        if (pile->bowls[index].fish > most) {
            most = pile->bowls[index].fish;
        }
    }
    return most;
}

static int height_of(const Pile *pile, int col) {
    int height = 0;
    for (int index = 0; index < pile->count; index++) {
        height += pile->bowls[index].col == col;
    }
    return height;
}

// The number of columns that are at least `height` high.
static int columns_reaching(const Pile *pile, int height) {
    int columns = 0;
    for (int index = 0; index < pile->count; index++) {
        columns += pile->bowls[index].row == height - 1;
    }
    return columns;
}

static void feed(Pile *pile) {
    int fewest = fewest_fish(pile);
    for (int index = 0; index < pile->count; index++) {
        if (pile->bowls[index].fish == fewest) {
            pile->bowls[index].fish++;
        }
    }
}

// Turns the first `width` columns a quarter clockwise and sets them on the single bowls.
static void roll_once(Pile *pile, int width) {
    for (int index = 0; index < pile->count; index++) {
        Bowl *bowl = &pile->bowls[index];
        if (bowl->col < width) {
            int old_row = bowl->row;
            bowl->row = width - bowl->col;
            bowl->col = old_row;
        } else {
            bowl->col -= width;
        }
    }
}

static void roll(Pile *pile) {
    roll_once(pile, 1);
    for (;;) {
        int width = columns_reaching(pile, 2);
        int singles = columns_reaching(pile, 1) - width;
        if (singles < height_of(pile, 0)) {
            return;
        }
        roll_once(pile, width);
    }
}

// Turns the left half by 180 degrees and sets it on the right half.
static void fold(Pile *pile) {
    int half = columns_reaching(pile, 1) / 2;
    int height = height_of(pile, 0);
    for (int index = 0; index < pile->count; index++) {
        Bowl *bowl = &pile->bowls[index];
        if (bowl->col < half) {
            bowl->row = 2 * height - 1 - bowl->row;
            bowl->col = half - 1 - bowl->col;
        } else {
            bowl->col -= half;
        }
    }
}

static int touch(Bowl first, Bowl second) {
    return abs(first.row - second.row) + abs(first.col - second.col) == 1;
}

static void share(Pile *pile) {
    const Pile before = *pile;
    for (int giver = 0; giver < before.count; giver++) {
        for (int taker = 0; taker < before.count; taker++) {
            int difference = before.bowls[giver].fish - before.bowls[taker].fish;
            if (difference > 0 && touch(before.bowls[giver], before.bowls[taker])) {
                pile->bowls[giver].fish -= difference / 5;
                pile->bowls[taker].fish += difference / 5;
            }
        }
    }
}

static int by_column_then_row(const void *first, const void *second) {
    const Bowl *one = first;
    const Bowl *other = second;
    return one->col != other->col ? one->col - other->col : one->row - other->row;
}

static void line_up(Pile *pile) {
    qsort(pile->bowls, (size_t)pile->count, sizeof(Bowl), by_column_then_row);
    for (int index = 0; index < pile->count; index++) {
        pile->bowls[index].row = 0;
        pile->bowls[index].col = index;
    }
}

void naive_bowls(FILE *in, FILE *out) {
    Pile pile = {.count = naive_read_int(in)};
    int allowed_spread = naive_read_int(in);
    for (int index = 0; index < pile.count; index++) {
        pile.bowls[index] = (Bowl){.row = 0, .col = index, .fish = naive_read_int(in)};
    }
    int rounds = 0;
    while (most_fish(&pile) - fewest_fish(&pile) > allowed_spread) {
        feed(&pile);
        roll(&pile);
        share(&pile);
        line_up(&pile);
        fold(&pile);
        fold(&pile);
        share(&pile);
        line_up(&pile);
        rounds++;
    }
    fprintf(out, "%d\n", rounds);
}
