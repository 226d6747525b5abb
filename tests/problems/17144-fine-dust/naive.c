// The textbook solution: a fresh grid for each spreading, and the wind carried cell by cell.
#include "naive.h"

#include <string.h>

enum { SIDE = 50 };

typedef struct {
    int rows;
    int cols;
    int dust[SIDE][SIDE];
} Room;

static void spread(Room *room) {
    int gained[SIDE][SIDE];
    memset(gained, 0, sizeof gained);
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            for (int way = 0; way < 4 && room->dust[row][col] > 0; way++) {
                int to_row = row + NAIVE_ROW_STEP[way];
                int to_col = col + NAIVE_COL_STEP[way];
                if (naive_inside(to_row, to_col, room->rows, room->cols) &&
                    room->dust[to_row][to_col] >= 0) {
                    gained[to_row][to_col] += room->dust[row][col] / 5;
                    gained[row][col] -= room->dust[row][col] / 5;
                }
            }
        }
    }
    for (int row = 0; row < room->rows; row++) {
        for (int col = 0; col < room->cols; col++) {
            room->dust[row][col] += gained[row][col];
        }
    }
}

// It walks with the wind, turning at each wall, until it meets the purifier.
static void blow(Room *room, int row, int turn) {
    int carried = 0;
    for (int col = 1, way = 1; room->dust[row][col] >= 0;) {
        int found = room->dust[row][col];
        room->dust[row][col] = carried;
        carried = found;
        if (!naive_inside(row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way], room->rows,
                          room->cols)) {
            way = (way + turn) % 4;
        }
        row += NAIVE_ROW_STEP[way];
        col += NAIVE_COL_STEP[way];
    }
}

void naive_dust(FILE *in, FILE *out) {
    Room room = {0};
    room.rows = naive_read_int(in);
    room.cols = naive_read_int(in);
    int seconds = naive_read_int(in);
    int lower = 1;
    for (int place = 0; place < room.rows * room.cols; place++) {
        int amount = room.dust[place / room.cols][place % room.cols] = naive_read_int(in);
        lower = amount < 0 ? place / room.cols : lower;
    }
    for (; seconds > 0; seconds--) {
        spread(&room);
        blow(&room, lower - 1, 3);
        blow(&room, lower, 1);
    }
    int total = 2;
    for (int place = 0; place < room.rows * room.cols; place++) {
        total += room.dust[place / room.cols][place % room.cols];
    }
    fprintf(out, "%d\n", total);
}
