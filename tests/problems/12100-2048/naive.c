// The textbook solution: a search that copies the board for each of the 1,364 moves.
#include "naive.h"

enum { SIDE = 20, MOVES = 5 };

typedef struct {
    int side;
    int cells[SIDE][SIDE];
} Game;

// The cell of a line that is `depth` cells from the edge that the tiles move towards.
static int *cell_at(Game *game, int way, int line, int depth) {
    int along = way == 0 || way == 3 ? depth : game->side - 1 - depth;
    return way % 2 == 0 ? &game->cells[along][line] : &game->cells[line][along];
}

static void move(Game *game, int way) {
    for (int line = 0; line < game->side; line++) {
        int tiles[SIDE];
        int count = 0;
        for (int depth = 0; depth < game->side; depth++) {
            int *cell = cell_at(game, way, line, depth);
            if (*cell != 0) {
                tiles[count++] = *cell;
                *cell = 0;
            }
        }
        for (int next = 0, depth = 0; next < count; depth++) {
            int tile = tiles[next++];
            if (next < count && tiles[next] == tile) {
                tile += tiles[next++];
            }
            *cell_at(game, way, line, depth) = tile;
        }
    }
}

static int largest_tile(const Game *game, int moves) {
    int largest = 0;
    if (moves == 0) {
        for (int row = 0; row < game->side; row++) {
            for (int col = 0; col < game->side; col++) {
                largest = game->cells[row][col] > largest ? game->cells[row][col] : largest;
            }
        }
        return largest;
    }
    for (int way = 0; way < 4; way++) {
        Game moved = *game;
        move(&moved, way);
        int tile = largest_tile(&moved, moves - 1);
        largest = tile > largest ? tile : largest;
    }
    return largest;
}

void naive_tiles(FILE *in, FILE *out) {
    Game game = {.side = naive_read_int(in)};
    for (int row = 0; row < game.side; row++) {
        for (int col = 0; col < game.side; col++) {
            game.cells[row][col] = naive_read_int(in);
        }
    }
    fprintf(out, "%d\n", largest_tile(&game, MOVES));
}
