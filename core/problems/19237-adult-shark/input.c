#include "scents.h"

static const Binding BINDINGS[] = {
    {BIND_BOARD("cell", sea)},
    {BIND("count", count)},
    {BIND("duration", duration)},
    {BIND_ITEMS("heading", sharks, heading)},
    {BIND_NESTED("up", sharks, lists[SCENTS_UP - 1])},
    {BIND_NESTED("down", sharks, lists[SCENTS_DOWN - 1])},
    {BIND_NESTED("left", sharks, lists[SCENTS_LEFT - 1])},
    {BIND_NESTED("right", sharks, lists[SCENTS_RIGHT - 1])},
    {0},
};

bool scents_is_permutation(const uint8_t *list) {
    unsigned seen = 0;
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        seen |= 1U << list[rank];
    }
    return seen >> 1 == (1U << SCENTS_WAYS) - 1;
}

bool scents_is_boxed_in(const Board *sea, Cell cell) {
    bool is_boxed_in = BOARD_AT(sea, cell) != 0;
    for (int way = SCENTS_UP; way <= SCENTS_RIGHT; way++) {
        Cell next = neighbour(cell, scents_direction(way));
        is_boxed_in &= !board_has(sea, next) || BOARD_AT(sea, next) != 0;
    }
    return is_boxed_in;
}

// This runs for every shark, and board_find would take longer than the whole game in wasm.
static void check_cell(Reader *reader, const Input *input, Cell cell) {
    int number = BOARD_AT(&input->sea, cell);
    for (int row = 0; number && row <= cell.row; row++) {
        const int *line = input->sea.at[row];
        int end = row < cell.row ? input->sea.cols : cell.col;
        for (int col = 0; col < end; col++) {
            if (line[col] == number) {
                read_reject(reader, read_value_span(reader),
                            MESSAGE("shark_twice", NUMBER("shark", number), NUMBER("row", row + 1),
                                    NUMBER("col", col + 1)));
                return;
            }
        }
    }
}

static void check_lists(Reader *reader, const Input *input) {
    for (int index = 0; index < input->count * SCENTS_WAYS; index++) {
        int shark = index / SCENTS_WAYS;
        int list = index % SCENTS_WAYS;
        if (!scents_is_permutation(input->sharks[shark].lists[list])) {
            read_reject(reader, read_header_span(reader),
                        MESSAGE("way_repeated", NUMBER("shark", shark + 1),
                                WORDS("facing", scents_sign(list + 1))));
            return;
        }
    }
}

static void check_sharks(Reader *reader, Input *input) {
    const Board *sea = &input->sea;
    Span header = read_header_span(reader);
    int present = board_count(sea, RANGE(1, input->count));
    if (present < 2) {
        read_reject(reader, header, PLAIN_MESSAGE("too_few_sharks"));
    } else if (present < input->count) {
        int missing = 1;
        while (board_has(sea, board_find(sea, missing))) {
            missing++;
        }
        read_warn(reader, header, MESSAGE("shark_missing", NUMBER("shark", missing)));
    }
    FOR_EACH_CELL(cell, sea) {
        if (scents_is_boxed_in(sea, cell)) {
            read_warn(reader, header, MESSAGE("boxed_in", NUMBER("shark", BOARD_AT(sea, cell))));
            break;
        }
    }
    check_lists(reader, input);
}

DEFINE_PROBLEM(scents, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = check_sharks},
               .repair = scents_repair, .edit = scents_edit, .generate = scents_generate,
               .view_setup = scents_view_setup, .mark = scents_mark);
