// A grid of cells with a flag for a cloud. Each rule is one pass over the whole grid.
#include "naive.h"

typedef struct {
    int water, has_cloud, is_wet;
} Cell;

typedef struct {
    int size;
    Cell *cells;
} Field;

// Clockwise from left.
static const int ROW_STEP[] = {0, -1, -1, -1, 0, 1, 1, 1};
static const int COL_STEP[] = {-1, -1, 0, 1, 1, 1, 0, -1};

static Cell *cell_at(Field field, int row, int col) {
    return &field.cells[row * field.size + col];
}

static int wrap(int place, int size) {
    return (place % size + size) % size;
}

static void drift_and_rain(Field field, int way, int distance) {
    for (int row = 0; row < field.size; row++) {
        for (int col = 0; col < field.size; col++) {
            Cell *from = cell_at(field, row, col);
            Cell *to = cell_at(field, wrap(row + ROW_STEP[way] * distance, field.size),
                               wrap(col + COL_STEP[way] * distance, field.size));
            to->is_wet = from->has_cloud;
            if (to->is_wet) {
                to->water++;
            }
            from->has_cloud = 0;
        }
    }
}

static int has_water(Field field, int row, int col) {
    return naive_inside(row, col, field.size, field.size) && cell_at(field, row, col)->water > 0;
}

static void copy_water(Field field) {
    for (int row = 0; row < field.size; row++) {
        for (int col = 0; col < field.size; col++) {
            if (cell_at(field, row, col)->is_wet) {
                int gain = has_water(field, row - 1, col - 1) + has_water(field, row - 1, col + 1) +
                           has_water(field, row + 1, col - 1) + has_water(field, row + 1, col + 1);
                cell_at(field, row, col)->water += gain;
            }
        }
    }
}

static void raise_clouds(Field field) {
    for (int row = 0; row < field.size; row++) {
        for (int col = 0; col < field.size; col++) {
            Cell *cell = cell_at(field, row, col);
            if (!cell->is_wet && cell->water >= 2) {
                cell->water -= 2;
                cell->has_cloud = 1;
            }
        }
    }
}

void naive_clouds(FILE *in, FILE *out) {
    int size = naive_read_int(in);
    int commands = naive_read_int(in);
    Field field = {size, calloc((size_t)size * (size_t)size, sizeof(Cell))};
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            cell_at(field, row, col)->water = naive_read_int(in);
            cell_at(field, row, col)->has_cloud = row >= size - 2 && col < 2;
        }
    }
    for (int command = 0; command < commands; command++) {
        int way = naive_read_int(in) - 1;
        int distance = naive_read_int(in);
        drift_and_rain(field, way, distance);
        copy_water(field);
        raise_clouds(field);
    }
    int total = 0;
    for (int index = 0; index < size * size; index++) {
        total += field.cells[index].water;
    }
    free(field.cells);
    fprintf(out, "%d\n", total);
}
