// Each sticker is a point in space, and a move rotates the points of one layer. There are no tables
// of strips.
#include "naive.h"

#include <string.h>

enum { STICKERS = 54 };

// The axes point right, up and to the front. A sticker is 3 out along its face's axis, and -2, 0 or
// 2 along the others.
typedef struct {
    int at[3];
    char color;
} Sticker;

static const char FACES[] = "RLUDFB";

static void solve_cube(Sticker *stickers) {
    for (int index = 0; index < STICKERS; index++) {
        int face = index / 9;
        int axis = face / 2;
        stickers[index].color = "bgwyro"[face];
        stickers[index].at[axis] = face % 2 ? -3 : 3;
        stickers[index].at[(axis + 1) % 3] = index % 3 * 2 - 2;
        stickers[index].at[(axis + 2) % 3] = index / 3 % 3 * 2 - 2;
    }
}

static void rotate_layer(Sticker *stickers, const char *move) {
    int face = (int)(strchr(FACES, move[0]) - FACES);
    int axis = face / 2;
    int outwards = face % 2 ? -1 : 1;
    int sense = move[1] == '+' ? outwards : -outwards;
    for (int index = 0; index < STICKERS; index++) {
        int *at = stickers[index].at;
        if (at[axis] * outwards >= 2) {
            int first = at[(axis + 1) % 3];
            at[(axis + 1) % 3] = sense * at[(axis + 2) % 3];
            at[(axis + 2) % 3] = -sense * first;
        }
    }
}

void naive_cube(FILE *in, FILE *out) {
    for (int tests = naive_read_int(in); tests > 0; tests--) {
        Sticker stickers[STICKERS];
        solve_cube(stickers);
        for (int moves = naive_read_int(in); moves > 0; moves--) {
            char move[3];
            if (fscanf(in, "%2s", move) != 1) {
                abort();
            }
            rotate_layer(stickers, move);
        }
        char top[] = "...\n...\n...\n";
        for (int index = 0; index < STICKERS; index++) {
            const int *at = stickers[index].at;
            if (at[1] == 3) {
                top[(at[2] / 2 + 1) * 4 + at[0] / 2 + 1] = stickers[index].color;
            }
        }
        fputs(top, out);
    }
}
