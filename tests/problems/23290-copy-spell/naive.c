// Counts of fish by cell and direction. The shark walks each of its paths on a copy of the sea.
#include "naive.h"

enum { SIDE = 4, WAYS = 8, PATHS = 64 };

typedef struct {
    int fish[SIDE][SIDE][WAYS];
    int smells_until[SIDE][SIDE]; // The last round in which the cell blocks fish.
    int shark_row, shark_col;
    int round;
} Sea;

// Clockwise from left.
static const int FISH_ROW_STEP[] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int FISH_COL_STEP[] = {-1, -1, 0, 1, 1, 1, 0, -1};

// Up, left, down, right.
static const int SHARK_ROW_STEP[] = {-1, 0, 1, 0};
static const int SHARK_COL_STEP[] = {0, -1, 0, 1};

static int is_open(const Sea *sea, int row, int col) {
    return naive_inside(row, col, SIDE, SIDE) && sea->smells_until[row][col] < sea->round &&
           !(row == sea->shark_row && col == sea->shark_col);
}

// Puts `count` fish where they get to from the given cell and direction.
static void land_fish(Sea *sea, int row, int col, int way, int count) {
    for (int turns = 0; turns < WAYS; turns++) {
        int next_way = (way + WAYS - turns) % WAYS;
        int next_row = row + FISH_ROW_STEP[next_way];
        int next_col = col + FISH_COL_STEP[next_way];
        if (is_open(sea, next_row, next_col)) {
            sea->fish[next_row][next_col][next_way] += count;
            return;
        }
    }
    sea->fish[row][col][way] += count;
}

static void swim(Sea *sea, const Sea *noted) {
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            for (int way = 0; way < WAYS; way++) {
                int count = noted->fish[row][col][way];
                sea->fish[row][col][way] -= count;
                land_fish(sea, row, col, way, count);
            }
        }
    }
}

// Returns how many fish were eaten.
static int eat(Sea *sea, int row, int col) {
    int eaten = 0;
    for (int way = 0; way < WAYS; way++) {
        eaten += sea->fish[row][col][way];
        sea->fish[row][col][way] = 0;
    }
    if (eaten > 0) {
        sea->smells_until[row][col] = sea->round + 2;
    }
    return eaten;
}

// The steps are the digits of `path` in base 4. Returns the catch, or -1 if it leaves the grid.
static int walk(Sea *sea, int path) {
    const int steps[] = {path / 16, path / 4 % 4, path % 4};
    int caught = 0;
    for (int step = 0; step < 3; step++) {
        sea->shark_row += SHARK_ROW_STEP[steps[step]];
        sea->shark_col += SHARK_COL_STEP[steps[step]];
        if (!naive_inside(sea->shark_row, sea->shark_col, SIDE, SIDE)) {
            return -1;
        }
        caught += eat(sea, sea->shark_row, sea->shark_col);
    }
    return caught;
}

static void hunt(Sea *sea) {
    int best_path = 0;
    int best_catch = -1;
    for (int path = 0; path < PATHS; path++) {
        Sea trial = *sea;
        int caught = walk(&trial, path);
        if (caught > best_catch) {
            best_catch = caught;
            best_path = path;
        }
    }
    walk(sea, best_path);
}

static void add_copies(Sea *sea, const Sea *noted) {
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            for (int way = 0; way < WAYS; way++) {
                sea->fish[row][col][way] += noted->fish[row][col][way];
            }
        }
    }
}

static int count_fish(const Sea *sea) {
    int total = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            for (int way = 0; way < WAYS; way++) {
                total += sea->fish[row][col][way];
            }
        }
    }
    return total;
}

void naive_copyspell(FILE *in, FILE *out) {
    Sea sea = {0};
    int count = naive_read_int(in);
    int rounds = naive_read_int(in);
    for (int index = 0; index < count; index++) {
        int row = naive_read_int(in) - 1;
        int col = naive_read_int(in) - 1;
        int way = naive_read_int(in) - 1;
        sea.fish[row][col][way]++;
    }
    sea.shark_row = naive_read_int(in) - 1;
    sea.shark_col = naive_read_int(in) - 1;
    for (sea.round = 1; sea.round <= rounds; sea.round++) {
        Sea noted = sea;
        swim(&sea, &noted);
        hunt(&sea);
        add_copies(&sea, &noted);
    }
    fprintf(out, "%d\n", count_fish(&sea));
}
