// One 10 x 10 grid for the whole L, on which each block slides out of red one cell at a time.
#include "naive.h"

// A line is a row of green or a column of blue, numbered as in the whole grid.
enum { SIDE = 10, WIDTH = 4, FIRST_LINE = 4, PALE_LINES = 2 };

typedef enum { GREEN, BLUE } Colour;

typedef struct {
    int tiles[SIDE][SIDE];
} Grid;

// Both ends are the same cell in a block of one tile.
typedef struct {
    int row, col, last_row, last_col;
} Block;

static int fits(const Grid *grid, Block block) {
    return naive_inside(block.last_row, block.last_col, SIDE, SIDE) &&
           !grid->tiles[block.row][block.col] && !grid->tiles[block.last_row][block.last_col];
}

static Block stepped(Block block, Colour colour) {
    if (colour == GREEN) {
        block.row++;
        block.last_row++;
    } else {
        block.col++;
        block.last_col++;
    }
    return block;
}

static void slide(Grid *grid, Colour colour, Block block) {
    while (fits(grid, stepped(block, colour))) {
        block = stepped(block, colour);
    }
    grid->tiles[block.row][block.col] = 1;
    grid->tiles[block.last_row][block.last_col] = 1;
}

static int *cell_of(Grid *grid, Colour colour, int line, int place) {
    return colour == GREEN ? &grid->tiles[line][place] : &grid->tiles[place][line];
}

static int count_tiles(Grid *grid, Colour colour, int line) {
    int tiles = 0;
    for (int place = 0; place < WIDTH; place++) {
        tiles += *cell_of(grid, colour, line, place);
    }
    return tiles;
}

// The lines before it move on by one. Red is empty, so the first line becomes empty.
static void remove_line(Grid *grid, Colour colour, int removed) {
    for (int line = removed; line >= FIRST_LINE; line--) {
        for (int place = 0; place < WIDTH; place++) {
            *cell_of(grid, colour, line, place) = *cell_of(grid, colour, line - 1, place);
        }
    }
}

// Returns the points.
static int remove_full_lines(Grid *grid, Colour colour) {
    int points = 0;
    for (int line = FIRST_LINE; line < SIDE; line++) {
        if (count_tiles(grid, colour, line) == WIDTH) {
            remove_line(grid, colour, line);
            points++;
        }
    }
    return points;
}

static void push_out_overflow(Grid *grid, Colour colour) {
    int used = 0;
    for (int line = FIRST_LINE; line < FIRST_LINE + PALE_LINES; line++) {
        used += count_tiles(grid, colour, line) > 0;
    }
    for (; used > 0; used--) {
        remove_line(grid, colour, SIDE - 1);
    }
}

// Returns the points.
static int play(Grid *grid, Colour colour, Block block) {
    slide(grid, colour, block);
    int points = remove_full_lines(grid, colour);
    push_out_overflow(grid, colour);
    return points;
}

void naive_domino(FILE *in, FILE *out) {
    Grid grid = {0};
    int score = 0;
    for (int left = naive_read_int(in); left > 0; left--) {
        int type = naive_read_int(in);
        int row = naive_read_int(in);
        int col = naive_read_int(in);
        Block block = {row, col, row + (type == 3), col + (type == 2)};
        score += play(&grid, GREEN, block);
        score += play(&grid, BLUE, block);
    }
    int tiles = 0;
    for (int line = FIRST_LINE; line < SIDE; line++) {
        tiles += count_tiles(&grid, GREEN, line) + count_tiles(&grid, BLUE, line);
    }
    fprintf(out, "%d\n%d\n", score, tiles);
}
