#include "discs.h"

static const char *const WAYS[] = {"clockwise", "anticlockwise"};

static Message narrate_turn(const Input *input, const State *state) {
    DiscCommand command = input->commands[state->command - 1];
    int count = input->numbers.rows / command.every;
    const char *id = state->count == 0 ? "turned_empty" : count > 1 ? "turned" : "turned_alone";
    return MESSAGE(id, NUMBER("item", state->command), NUMBER("every", command.every),
                   NUMBER("count", count), TERM("way", WAYS[command.way]),
                   NUMBER("places", command.places));
}

static int count_lowered(const State *state) {
    return board_count(&state->changes, RANGE(-DISCS_GREATEST, -1));
}

// With two places a disc, passing from the last to the first is nothing special.
static bool links_last_to_first(const State *state, Cell cell) {
    return cell.col == state->numbers.cols - 1 && cell.col > 1 &&
           state->links[cell.row][cell.col] & DISCS_NEXT_PLACE;
}

// The sentence's example is a pair across the last place if there is one, as that is easy to miss.
static Message narrate_match(const State *state) {
    Cell example = {-1, -1};
    FOR_EACH_CELL(cell, &state->numbers) {
        if (state->links[cell.row][cell.col] &&
            (example.row < 0 || links_last_to_first(state, cell))) {
            example = cell;
        }
    }
    return MESSAGE(links_last_to_first(state, example) ? "matched_round" : "matched",
                   NUMBER("count", count_lowered(state)), NUMBER("disc", example.row + 1),
                   NUMBER("place", example.col + 1),
                   NUMBER("number", BOARD_AT(&state->numbers, example)));
}

static Message narrate_average(Mean mean) {
    int low = mean.total / mean.divisor;
    return MESSAGE(mean.total % mean.divisor ? "averaged" : "averaged_whole",
                   NUMBER("total", mean.total), NUMBER("divisor", mean.divisor), NUMBER("low", low),
                   NUMBER("high", low + 1));
}

static Message narrate_level(const State *state) {
    int lowered = count_lowered(state);
    int raised = board_count(&state->changes, RANGE(1, 1));
    int kept = state->count - lowered - raised;
    const char *id = kept == 0 ? "levelled" : kept < state->count ? "levelled_some" : "stayed";
    return MESSAGE(id, NUMBER("lowered", lowered), NUMBER("raised", raised), NUMBER("kept", kept),
                   NUMBER("sum", state->sum));
}

Message discs_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case DISCS_START:
        return MESSAGE("started", NUMBER("sum", state->sum));
    case DISCS_TURN:
        return narrate_turn(input, state);
    case DISCS_MATCH:
        return narrate_match(state);
    case DISCS_ERASE:
        return MESSAGE("erased", NUMBER("count", count_lowered(state)), NUMBER("sum", state->sum));
    case DISCS_AVERAGE:
        return narrate_average(state->mean);
    case DISCS_LEVEL:
        return narrate_level(state);
    default:
        return MESSAGE("finished", NUMBER("sum", state->sum));
    }
}

const char *discs_mark(const State *state) {
    return state->phase == DISCS_ERASE ? "erased" : state->phase == DISCS_LEVEL ? "levelled" : NULL;
}

void discs_view_setup(const Input *input, View *view) {
    int greatest = 1;
    FOR_EACH_CELL(cell, &input->numbers) {
        greatest = larger(greatest, BOARD_AT(&input->numbers, cell));
    }
    SHOW(view, AS_NUMBER("rows", input->numbers.rows), AS_NUMBER("cols", input->numbers.cols),
         AS_NUMBER("greatest", greatest));
    begin_list(view, "commands");
    for (int index = 0; index < input->command_count; index++) {
        DiscCommand command = input->commands[index];
        SHOW_ITEM(view, AS_NUMBER("every", command.every), AS_WORD("way", WAYS, command.way),
                  AS_NUMBER("places", command.places));
    }
    end_list(view);
}

static void show_links(const State *state, View *view) {
    static const char *const sides[] = {"place", "disc"};
    static const int bits[] = {DISCS_NEXT_PLACE, DISCS_NEXT_DISC};
    begin_list(view, "links");
    FOR_EACH_CELL(cell, &state->numbers) {
        for (int side = 0; state->phase == DISCS_MATCH && side < COUNT_OF(bits); side++) {
            if (state->links[cell.row][cell.col] & bits[side]) {
                SHOW_ITEM(view, AS_CELL("from", cell), AS_WORD("next", sides, side));
            }
        }
    }
    end_list(view);
}

// As lists, so that the numbers stay the only grid, which is what a student's program prints.
static void show_changes(const State *state, View *view) {
    bool has_changes = state->phase >= DISCS_MATCH && state->phase <= DISCS_LEVEL;
    begin_list(view, "changes");
    for (int row = 0; has_changes && row < state->changes.rows; row++) {
        SHOW(view, AS_SEQUENCE(NULL, state->changes.at[row], state->changes.cols));
    }
    end_list(view);
}

void discs_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_NUMBER("command", state->command), AS_NUMBER("sum", state->sum),
         AS_NUMBER("count", state->count), AS_BOARD("numbers", &state->numbers),
         AS_SEQUENCE("spun", state->spun, state->phase == DISCS_TURN ? state->numbers.rows : 0));
    show_links(state, view);
    show_changes(state, view);
    if (state->phase == DISCS_AVERAGE || state->phase == DISCS_LEVEL) {
        SHOW_RECORD(view, "mean", AS_NUMBER("total", state->mean.total),
                    AS_NUMBER("divisor", state->mean.divisor));
    }
}
