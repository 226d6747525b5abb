#include "debugger/compare/samples.h"

// The variables are listed from so many runs, and a larger board is not learnt from.
enum { LISTED_RUNS = 5, MOST_CELLS = 256, MOST_NUMBERS = 3000000 };

// All of a problem's grids have the same sides. NULL if it has none.
static const Cell *grid_sides(const Example *example) {
    const Compared *compared = &example->right.compared;
    for (int layer = 0; layer < compared->count; layer++) {
        if (is_grid_layer(&compared->layers[layer])) {
            return &compared->layers[layer].sides;
        }
    }
    return NULL;
}

static int cells_of(const Example *example) {
    const Cell *sides = grid_sides(example);
    return sides ? sides->row * sides->col : 1;
}

static void find_visits(Samples *samples, Probe probe, const Examples *examples) {
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        int wanted =
            cells_of(example) > MOST_CELLS ? 0 : smaller(example->right.count, MOST_VISITS);
        int count = wanted > 0 ? probe_visits(probe, example, samples->visits[run], wanted) : 0;
        samples->visit_counts[run] = smaller(count, wanted);
    }
}

// A list may be empty at one visit, so several are looked at. The small inputs come last in the
// examples, and leave room for the most margins.
static void list_variables(Samples *samples, const Examples *examples) {
    samples->inventory.count = 0;
    for (int run = examples->count - 1, listed = 0; run >= 0 && listed < LISTED_RUNS; run--) {
        const Example *example = &examples->list[run];
        if (samples->visit_counts[run] > 1 || (run == 0 && samples->visit_counts[run] > 0)) {
            Visit visit =
                samples->visits[run][smaller(1 + listed % 3, samples->visit_counts[run] - 1)];
            recording_seek(example->recording, visit.moment);
            inventory_add(&samples->inventory, example->recording, visit.frame, grid_sides(example),
                          example->right.compared.inset);
            listed++;
        }
    }
}

int width_of(const Projection *projection, const Example *example) {
    return is_grid_projection(projection) ? cells_of(example) : 1;
}

static int stride_of(const Inventory *inventory, const Example *example) {
    int stride = 0;
    for (int index = 0; index < inventory->count; index++) {
        stride += width_of(&inventory->projections[index], example);
    }
    return stride;
}

// Returns how many there are.
static size_t lay_out_numbers(Samples *samples, const Examples *examples) {
    size_t size = 0;
    for (int run = 0; run < examples->count; run++) {
        samples->starts[run] = size;
        size += (size_t)samples->visit_counts[run] *
                (size_t)stride_of(&samples->inventory, &examples->list[run]);
    }
    return size;
}

static void read_numbers(Samples *samples, const Examples *examples) {
    Inventory *inventory = &samples->inventory;
    size_t size = lay_out_numbers(samples, examples);
    for (; size > MOST_NUMBERS; size = lay_out_numbers(samples, examples)) {
        inventory->count = inventory->count * 3 / 4;
    }
    int *numbers = memory_fit(&samples->numbers, size * sizeof(int));
    for (int run = 0; run < examples->count; run++) {
        const Example *example = &examples->list[run];
        Cell sides = grid_sides(example) ? *grid_sides(example) : (Cell){1, 1};
        for (int visit = 0; visit < samples->visit_counts[run]; visit++) {
            recording_seek(example->recording, samples->visits[run][visit].moment);
            for (const Projection *projection = inventory->projections;
                 projection < inventory->projections + inventory->count; projection++) {
                project(example->recording, samples->visits[run][visit].frame, projection, sides,
                        numbers, NULL);
                numbers += is_grid_projection(projection) ? sides.row * sides.col : 1;
            }
        }
    }
}

void samples_take(Samples *samples, Probe probe, const Examples *examples) {
    find_visits(samples, probe, examples);
    list_variables(samples, examples);
    read_numbers(samples, examples);
}

void series_start(const Samples *samples, const Examples *examples, Series *series) {
    for (int run = 0; run < examples->count; run++) {
        series[run] = (Series){(const int *)samples->numbers.bytes + samples->starts[run],
                               stride_of(&samples->inventory, &examples->list[run]),
                               samples->visit_counts[run],
                               samples->visit_counts[run] > 0 &&
                                   samples->visits[run][samples->visit_counts[run] - 1].is_exit};
    }
}

void series_pass(const Projection *projection, const Examples *examples, Series *series) {
    for (int run = 0; run < examples->count; run++) {
        series[run].numbers +=
            series[run].count > 0 ? width_of(projection, &examples->list[run]) : 0;
    }
}
