// Each rule is a pass of its own over the sharks or the cells.
#include "naive.h"

enum { MAX_SIDE = 20, LAST_SECOND = 1000, NOBODY = 0 };

typedef struct {
    int row, col, way, alive;
    int prefers[4][4];
} Shark;

typedef struct {
    int owner, counter;
} Scent;

typedef struct {
    int side, count, duration;
    Shark *sharks; // By number, from 1.
    Scent scents[MAX_SIDE][MAX_SIDE];
} Sea;

static int read_way(FILE *in) {
    static const int WAYS[] = {0, 0, 2, 3, 1};
    return WAYS[naive_read_int(in)];
}

static void read_sharks(FILE *in, Sea *sea) {
    static const int LIST_ORDER[] = {0, 2, 3, 1};
    for (int row = 0; row < sea->side; row++) {
        for (int col = 0; col < sea->side; col++) {
            int number = naive_read_int(in);
            if (number != NOBODY) {
                sea->sharks[number] = (Shark){.row = row, .col = col, .alive = 1};
            }
        }
    }
    for (int number = 1; number <= sea->count; number++) {
        sea->sharks[number].way = read_way(in);
    }
    for (int number = 1; number <= sea->count; number++) {
        for (int list = 0; list < 4; list++) {
            for (int rank = 0; rank < 4; rank++) {
                sea->sharks[number].prefers[LIST_ORDER[list]][rank] = read_way(in);
            }
        }
    }
}

// The most preferred way to a neighbour whose scent has this owner, or -1.
static int first_way_to(const Sea *sea, const Shark *shark, int owner) {
    for (int rank = 0; rank < 4; rank++) {
        int way = shark->prefers[shark->way][rank];
        int row = shark->row + NAIVE_ROW_STEP[way];
        int col = shark->col + NAIVE_COL_STEP[way];
        if (naive_inside(row, col, sea->side, sea->side) && sea->scents[row][col].owner == owner) {
            return way;
        }
    }
    return -1;
}

static void move_sharks(Sea *sea) {
    for (int number = 1; number <= sea->count; number++) {
        Shark *shark = &sea->sharks[number];
        if (!shark->alive) {
            continue;
        }
        int way = first_way_to(sea, shark, NOBODY);
        if (way < 0) {
            way = first_way_to(sea, shark, number);
        }
        if (way < 0) {
            abort(); // No valid input leaves a shark without a move.
        }
        shark->way = way;
        shark->row += NAIVE_ROW_STEP[way];
        shark->col += NAIVE_COL_STEP[way];
    }
}

static void remove_losers(Sea *sea) {
    char taken[MAX_SIDE][MAX_SIDE] = {{0}};
    for (int number = 1; number <= sea->count; number++) {
        Shark *shark = &sea->sharks[number];
        if (shark->alive) {
            shark->alive = !taken[shark->row][shark->col];
            taken[shark->row][shark->col] = 1;
        }
    }
}

static void fade_scents(Sea *sea) {
    for (int row = 0; row < sea->side; row++) {
        for (int col = 0; col < sea->side; col++) {
            Scent *scent = &sea->scents[row][col];
            if (scent->counter > 0) {
                scent->counter--;
            }
            if (scent->counter == 0) {
                scent->owner = NOBODY;
            }
        }
    }
}

static void lay_scents(Sea *sea) {
    for (int number = 1; number <= sea->count; number++) {
        const Shark *shark = &sea->sharks[number];
        if (shark->alive) {
            sea->scents[shark->row][shark->col] = (Scent){number, sea->duration};
        }
    }
}

static int count_alive(const Sea *sea) {
    int alive = 0;
    for (int number = 1; number <= sea->count; number++) {
        alive += sea->sharks[number].alive;
    }
    return alive;
}

static int play(Sea *sea) {
    lay_scents(sea);
    for (int second = 1; second <= LAST_SECOND; second++) {
        move_sharks(sea);
        remove_losers(sea);
        fade_scents(sea);
        lay_scents(sea);
        if (count_alive(sea) == 1) {
            return second;
        }
    }
    return -1;
}

void naive_scents(FILE *in, FILE *out) {
    Sea sea = {0};
    sea.side = naive_read_int(in);
    sea.count = naive_read_int(in);
    sea.duration = naive_read_int(in);
    sea.sharks = calloc((size_t)sea.count + 1, sizeof(Shark));
    read_sharks(in, &sea);
    fprintf(out, "%d\n", play(&sea));
    free(sea.sharks);
}
