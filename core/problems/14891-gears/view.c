#include "gears.h"

static int count_turning(const State *state) {
    int count = 0;
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        count += state->turns[gear] != 0;
    }
    return count;
}

Message gears_narrate(const Input *input, const State *state) {
    int count = count_turning(state);
    if (state->has_decided) {
        GearCommand command = input->commands[state->commands_done];
        return MESSAGE(count > 1 ? "passed_on" : "alone", NUMBER("item", state->commands_done + 1),
                       NUMBER("gear", command.number), NUMBER("count", count - 1),
                       TERM("turn", command.turn == CLOCKWISE ? "clockwise" : "anticlockwise"));
    }
    const char *id = state->commands_done == input->command_count ? "finished" : "turned";
    return MESSAGE(state->commands_done == 0 ? "started" : id, NUMBER("count", count),
                   NUMBER("score", gears_score(input, state)));
}

const char *gears_mark(const State *state) {
    return state->has_decided && count_turning(state) == GEAR_COUNT ? "all_turn" : NULL;
}

void gears_view_setup(const Input *input, View *view) {
    SHOW(view, AS_GRID("poles", input->poles, GEAR_COUNT, GEAR_TEETH));
    begin_list(view, "commands");
    for (int index = 0; index < input->command_count; index++) {
        GearCommand command = input->commands[index];
        SHOW_ITEM(view, AS_NUMBER("gear", command.number), AS_NUMBER("turn", command.turn));
    }
    end_list(view);
}

void gears_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_NUMBER("commandsDone", state->commands_done),
         AS_NUMBER("score", gears_score(input, state)));
    begin_list(view, "gears");
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        int poles[GEAR_TEETH];
        for (int place = 0; place < GEAR_TEETH; place++) {
            poles[place] = gears_pole(input, state, gear, place);
        }
        SHOW_ITEM(view, AS_SEQUENCE("poles", poles, GEAR_TEETH),
                  AS_NUMBER("turn", state->turns[gear]), AS_NUMBER("turned", state->turned[gear]),
                  AS_NUMBER("points", poles[TOOTH_TOP] << gear));
    }
    end_list(view);
    static const char *const contacts[] = {"unreached", "stops", "passes"};
    begin_list(view, "contacts");
    for (int left = 0; state->has_decided && left + 1 < GEAR_COUNT; left++) {
        int turning = (state->turns[left] != 0) + (state->turns[left + 1] != 0);
        SHOW(view, AS_WORD(NULL, contacts, turning));
    }
    end_list(view);
}
