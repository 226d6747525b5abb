// Every heater blows anew in every round, and its wind is followed by recursion.
#include "naive.h"

enum { MAX_SIDE = 20, MAX_ROUNDS = 100, FIRST_STRENGTH = 5, WATCHED = 5 };
enum { NORTH, EAST, SOUTH, WEST };

typedef struct {
    int rows, cols;
    int code[MAX_SIDE][MAX_SIDE];
    int heat[MAX_SIDE][MAX_SIDE];
    char wall[MAX_SIDE][MAX_SIDE][4];
} Room;

static int can_step(const Room *room, int row, int col, int way) {
    return !room->wall[row][col][way] &&
           naive_inside(row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way], room->rows,
                        room->cols);
}

// The wind steps forward out of (row, col), if it can, and arrives with `strength`.
static void blow(Room *room, char reached[][MAX_SIDE], int row, int col, int way, int strength) {
    if (strength == 0 || !can_step(room, row, col, way)) {
        return;
    }
    row += NAIVE_ROW_STEP[way];
    col += NAIVE_COL_STEP[way];
    if (reached[row][col]) {
        return;
    }
    reached[row][col] = 1;
    room->heat[row][col] += strength;
    blow(room, reached, row, col, way, strength - 1);
    for (int turn = 1; turn <= 3; turn += 2) {
        int side = (way + turn) % 4;
        if (can_step(room, row, col, side)) {
            blow(room, reached, row + NAIVE_ROW_STEP[side], col + NAIVE_COL_STEP[side], way,
                 strength - 1);
        }
    }
}

static void blow_all(Room *room) {
    static const int WAYS[] = {0, EAST, WEST, NORTH, SOUTH};
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            int code = room->code[row][col];
            if (code != 0 && code != WATCHED) {
                char reached[MAX_SIDE][MAX_SIDE] = {0};
                blow(room, reached, row, col, WAYS[code], FIRST_STRENGTH);
            }
        }
    }
}

static void give_to_colder(const Room *before, Room *room, int row, int col) {
    for (int way = 0; way < 4; way++) {
        if (!can_step(before, row, col, way)) {
            continue;
        }
        int near_row = row + NAIVE_ROW_STEP[way];
        int near_col = col + NAIVE_COL_STEP[way];
        int difference = before->heat[row][col] - before->heat[near_row][near_col];
        if (difference > 0) {
            room->heat[row][col] -= difference / 4;
            room->heat[near_row][near_col] += difference / 4;
        }
    }
}

static void even_out(Room *room) {
    const Room before = *room;
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            give_to_colder(&before, room, row, col);
        }
    }
}

static void cool_rim(Room *room) {
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            int on_rim = row == 0 || row == room->rows - 1 || col == 0 || col == room->cols - 1;
            if (on_rim && room->heat[row][col] > 0) {
                room->heat[row][col]--;
            }
        }
    }
}

static int is_warm(const Room *room, int goal) {
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            if (room->code[row][col] == WATCHED && room->heat[row][col] < goal) {
                return 0;
            }
        }
    }
    return 1;
}

static void read_wall(FILE *in, Room *room) {
    int row = naive_read_int(in) - 1;
    int col = naive_read_int(in) - 1;
    if (naive_read_int(in) == 0) {
        room->wall[row][col][NORTH] = 1;
        room->wall[row - 1][col][SOUTH] = 1;
    } else {
        room->wall[row][col][EAST] = 1;
        room->wall[row][col + 1][WEST] = 1;
    }
}

static int count_rounds(Room *room, int goal) {
    for (int round = 1; round <= MAX_ROUNDS; round++) {
        blow_all(room);
        even_out(room);
        cool_rim(room);
        if (is_warm(room, goal)) {
            return round;
        }
    }
    return MAX_ROUNDS + 1;
}

void naive_heaters(FILE *in, FILE *out) {
    Room room = {0};
    room.rows = naive_read_int(in);
    room.cols = naive_read_int(in);
    int goal = naive_read_int(in);
    for (int row = 0; row < room.rows; row++) {
        for (int col = 0; col < room.cols; col++) {
            room.code[row][col] = naive_read_int(in);
        }
    }
    for (int left = naive_read_int(in); left > 0; left--) {
        read_wall(in, &room);
    }
    fprintf(out, "%d\n", count_rounds(&room, goal));
}
