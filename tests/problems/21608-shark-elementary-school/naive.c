// Each pupil compares every free seat, in reading order, with the best one so far.
#include "naive.h"

enum { MAX_SIDE = 20, FRIENDS = 4, FREE = 0 };

typedef struct {
    int side;
    int seat[MAX_SIDE][MAX_SIDE];
    int likes[MAX_SIDE * MAX_SIDE + 1][FRIENDS];
} Classroom;

// How many seats next to (row, col) hold `who`, which is a pupil or FREE.
static int count_neighbours(const Classroom *room, int row, int col, int who) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        int next_row = row + NAIVE_ROW_STEP[way];
        int next_col = col + NAIVE_COL_STEP[way];
        if (naive_inside(next_row, next_col, room->side, room->side)) {
            count += room->seat[next_row][next_col] == who;
        }
    }
    return count;
}

static int count_liked(const Classroom *room, int row, int col, int pupil) {
    int count = 0;
    for (int index = 0; index < FRIENDS; index++) {
        count += count_neighbours(room, row, col, room->likes[pupil][index]);
    }
    return count;
}

static void sit_down(Classroom *room, int pupil) {
    int best_row = 0;
    int best_col = 0;
    int best_liked = -1;
    int best_vacant = -1;
    for (int row = 0; row < room->side; row++) {
        for (int col = 0; col < room->side; col++) {
            if (room->seat[row][col] != FREE) {
                continue;
            }
            int liked = count_liked(room, row, col, pupil);
            int vacant = count_neighbours(room, row, col, FREE);
            if (liked > best_liked || (liked == best_liked && vacant > best_vacant)) {
                best_row = row;
                best_col = col;
                best_liked = liked;
                best_vacant = vacant;
            }
        }
    }
    room->seat[best_row][best_col] = pupil;
}

static int total_score(const Classroom *room) {
    static const int SCORES[] = {0, 1, 10, 100, 1000};
    int total = 0;
    for (int row = 0; row < room->side; row++) {
        for (int col = 0; col < room->side; col++) {
            total += SCORES[count_liked(room, row, col, room->seat[row][col])];
        }
    }
    return total;
}

void naive_classroom(FILE *in, FILE *out) {
    Classroom room = {0};
    room.side = naive_read_int(in);
    for (int left = room.side * room.side; left > 0; left--) {
        int pupil = naive_read_int(in);
        for (int index = 0; index < FRIENDS; index++) {
            room.likes[pupil][index] = naive_read_int(in);
        }
        sit_down(&room, pupil);
    }
    fprintf(out, "%d\n", total_score(&room));
}
