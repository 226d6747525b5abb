// Each day numbers all the unions by recursive floods, and only then writes the averages.
#include "naive.h"

enum { MAX_SIDE = 50 };

typedef struct {
    int side, low, high;
    int people[MAX_SIDE][MAX_SIDE];
} Land;

// A country with no open border has a number too, as a union of one.
typedef struct {
    int count;
    int number[MAX_SIDE][MAX_SIDE]; // From 1; 0 until a flood comes.
    int total[MAX_SIDE * MAX_SIDE + 1];
    int countries[MAX_SIDE * MAX_SIDE + 1];
} Unions;

static int is_open(const Land *land, int people, int other_people) {
    int difference = abs(people - other_people);
    return land->low <= difference && difference <= land->high;
}

// Adds a country, and all that open borders lead to, to the newest union.
static void join(const Land *land, int row, int col, Unions *unions) {
    unions->number[row][col] = unions->count;
    unions->total[unions->count] += land->people[row][col];
    unions->countries[unions->count]++;
    for (int way = 0; way < 4; way++) {
        int next_row = row + NAIVE_ROW_STEP[way];
        int next_col = col + NAIVE_COL_STEP[way];
        if (naive_inside(next_row, next_col, land->side, land->side) &&
            !unions->number[next_row][next_col] &&
            is_open(land, land->people[row][col], land->people[next_row][next_col])) {
            join(land, next_row, next_col, unions);
        }
    }
}

static void find_unions(const Land *land, Unions *unions) {
    unions->count = 0;
    for (int row = 0; row < land->side; row++) {
        for (int col = 0; col < land->side; col++) {
            unions->number[row][col] = 0;
        }
    }
    for (int row = 0; row < land->side; row++) {
        for (int col = 0; col < land->side; col++) {
            if (!unions->number[row][col]) {
                unions->count++;
                unions->total[unions->count] = 0;
                unions->countries[unions->count] = 0;
                join(land, row, col, unions);
            }
        }
    }
}

// Returns whether any border was open.
static int pass_day(Land *land) {
    Unions unions;
    find_unions(land, &unions);
    for (int row = 0; row < land->side; row++) {
        for (int col = 0; col < land->side; col++) {
            int number = unions.number[row][col];
            land->people[row][col] = unions.total[number] / unions.countries[number];
        }
    }
    return unions.count < land->side * land->side;
}

void naive_population(FILE *in, FILE *out) {
    Land land;
    land.side = naive_read_int(in);
    land.low = naive_read_int(in);
    land.high = naive_read_int(in);
    for (int row = 0; row < land.side; row++) {
        for (int col = 0; col < land.side; col++) {
            land.people[row][col] = naive_read_int(in);
        }
    }
    int days = 0;
    while (pass_day(&land)) {
        days++;
    }
    fprintf(out, "%d\n", days);
}
