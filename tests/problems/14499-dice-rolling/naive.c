/*
 * 14499 without a face permutation table: a number stays on its face, and a roll rotates the
 * outward normal of every face in space.
 */
#include "naive.h"

enum { MAX_SIDE = 20, FACE_COUNT = 6 };
enum { ORDER_EAST = 1, ORDER_WEST, ORDER_NORTH, ORDER_SOUTH };

/* The horizontal axes point the way columns and rows grow, so a move is also a step on the map. */
typedef struct {
    int east;
    int south;
    int up;
} Vector;

typedef struct {
    Vector normal;
    int number;
} Face;

static Vector move_of(int order) {
    switch (order) {
    case ORDER_EAST:
        return (Vector){.east = 1};
    case ORDER_WEST:
        return (Vector){.east = -1};
    case ORDER_NORTH:
        return (Vector){.south = -1};
    case ORDER_SOUTH:
        return (Vector){.south = 1};
    default:
        abort();
    }
}

/*
 * A quarter turn in the upright plane of the move: what pointed up now points ahead, what pointed
 * ahead now points down, and the sideways part stays.
 */
static Vector tipped(Vector normal, Vector move) {
    const int ahead = normal.east * move.east + normal.south * move.south;
    const int sideways_east = normal.east - ahead * move.east;
    const int sideways_south = normal.south - ahead * move.south;
    return (Vector){
        .east = sideways_east + normal.up * move.east,
        .south = sideways_south + normal.up * move.south,
        .up = -ahead,
    };
}

/* `up` is 1 for the top face and -1 for the bottom one. */
static Face *face_pointing(Face *faces, int up) {
    for (int i = 0; i < FACE_COUNT; i++) {
        if (faces[i].normal.up == up) {
            return &faces[i];
        }
    }
    abort(); /* Quarter turns always leave one face up and one down. */
}

void naive_dice(FILE *in, FILE *out) {
    const int row_count = naive_read_int(in);
    const int col_count = naive_read_int(in);
    int row = naive_read_int(in);
    int col = naive_read_int(in);
    const int order_count = naive_read_int(in);

    int map[MAX_SIDE][MAX_SIDE];
    for (int map_row = 0; map_row < row_count; map_row++) {
        for (int map_col = 0; map_col < col_count; map_col++) {
            map[map_row][map_col] = naive_read_int(in);
        }
    }

    Face faces[FACE_COUNT] = {
        {.normal = {.east = 1}},   {.normal = {.east = -1}}, {.normal = {.south = 1}},
        {.normal = {.south = -1}}, {.normal = {.up = 1}},    {.normal = {.up = -1}},
    };

    for (int played = 0; played < order_count; played++) {
        const Vector move = move_of(naive_read_int(in));
        const int next_row = row + move.south;
        const int next_col = col + move.east;
        if (next_row < 0 || next_row >= row_count || next_col < 0 || next_col >= col_count) {
            continue;
        }
        row = next_row;
        col = next_col;
        for (int i = 0; i < FACE_COUNT; i++) {
            faces[i].normal = tipped(faces[i].normal, move);
        }

        Face *bottom = face_pointing(faces, -1);
        if (map[row][col] == 0) {
            map[row][col] = bottom->number;
        } else {
            bottom->number = map[row][col];
            map[row][col] = 0;
        }
        fprintf(out, "%d\n", face_pointing(faces, 1)->number);
    }
}
