// A stack in every cell, and a search of the board for each piece that acts.
#include "naive.h"

enum { MAX_SIDE = 12, MAX_PIECES = 10, LAST_TURN = 1000, WINNING_HEIGHT = 4 };
enum { WHITE, RED, BLUE };

typedef struct {
    int colour, height;
    int pieces[MAX_PIECES]; // From bottom to top.
} Cell;

typedef struct {
    int side, count;
    int way[MAX_PIECES];
    Cell cells[MAX_SIDE][MAX_SIDE];
} Game;

typedef struct {
    int row, col, level;
} Place;

static void read_game(FILE *in, Game *game) {
    static const int WAYS[] = {0, 1, 3, 0, 2};
    game->side = naive_read_int(in);
    game->count = naive_read_int(in);
    for (int row = 0; row < game->side; row++) {
        for (int col = 0; col < game->side; col++) {
            game->cells[row][col].colour = naive_read_int(in);
        }
    }
    for (int piece = 0; piece < game->count; piece++) {
        int row = naive_read_int(in) - 1;
        int col = naive_read_int(in) - 1;
        game->way[piece] = WAYS[naive_read_int(in)];
        game->cells[row][col].pieces[0] = piece;
        game->cells[row][col].height = 1;
    }
}

static Place find_piece(const Game *game, int piece) {
    for (int row = 0; row < game->side; row++) {
        for (int col = 0; col < game->side; col++) {
            const Cell *cell = &game->cells[row][col];
            for (int level = 0; level < cell->height; level++) {
                if (cell->pieces[level] == piece) {
                    return (Place){row, col, level};
                }
            }
        }
    }
    abort();
}

// The next cell that way, or NULL if it is blocked.
static Cell *target_of(Game *game, Place from, int way) {
    int row = from.row + NAIVE_ROW_STEP[way];
    int col = from.col + NAIVE_COL_STEP[way];
    if (!naive_inside(row, col, game->side, game->side) || game->cells[row][col].colour == BLUE) {
        return NULL;
    }
    return &game->cells[row][col];
}

// Moves the pieces from `level` upwards.
static void move_load(Cell *source, int level, Cell *target) {
    int size = source->height - level;
    for (int moved = 0; moved < size; moved++) {
        int from = target->colour == RED ? source->height - 1 - moved : level + moved;
        target->pieces[target->height++] = source->pieces[from];
    }
    source->height = level;
}

// Returns whether the act ends the game.
static int act(Game *game, int piece) {
    Place place = find_piece(game, piece);
    Cell *target = target_of(game, place, game->way[piece]);
    if (!target) {
        game->way[piece] = (game->way[piece] + 2) % 4;
        target = target_of(game, place, game->way[piece]);
    }
    if (!target) {
        return 0;
    }
    move_load(&game->cells[place.row][place.col], place.level, target);
    return target->height >= WINNING_HEIGHT;
}

static int play(Game *game) {
    for (int turn = 1; turn <= LAST_TURN; turn++) {
        for (int piece = 0; piece < game->count; piece++) {
            if (act(game, piece)) {
                return turn;
            }
        }
    }
    return -1;
}

void naive_newgame(FILE *in, FILE *out) {
    Game game = {0};
    read_game(in, &game);
    fprintf(out, "%d\n", play(&game));
}
