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
                       NUMBER("gear", command.gear + 1), NUMBER("count", count - 1),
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
    json_begin_array(json, "poles");
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        json_bytes(json, NULL, input->poles[gear], GEAR_TEETH);
    }
    json_end_array(json);
    json_begin_array(json, "commands");
    for (int index = 0; index < input->command_count; index++) {
        json_begin_object(json, NULL);
        json_int(json, "gear", input->commands[index].gear + 1);
        json_int(json, "turn", input->commands[index].turn);
        json_end_object(json);
    }
    json_end_array(json);
}

static void view_gear(const Input *input, const State *state, int gear, View *view) {
    uint8_t poles[GEAR_TEETH];
    for (int place = 0; place < GEAR_TEETH; place++) {
        poles[place] = (uint8_t)gears_pole(input, state, gear, place);
    }
    json_begin_object(json, NULL);
    json_bytes(json, "poles", poles, GEAR_TEETH);
    json_int(json, "turn", state->turns[gear]);
    json_int(json, "turned", state->turned[gear]);
    json_int(json, "points", poles[TOOTH_TOP] << gear);
    json_end_object(json);
}

void gears_view_state(const Input *input, const State *state, View *view) {
    json_int(json, "commandsDone", state->commands_done);
    json_int(json, "score", gears_score(input, state));
    json_begin_array(json, "gears");
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        view_gear(input, state, gear, json);
    }
    json_end_array(json);
    json_begin_array(json, "contacts");
    for (int left = 0; state->has_decided && left + 1 < GEAR_COUNT; left++) {
        int turning = (state->turns[left] != 0) + (state->turns[left + 1] != 0);
        json_string(json, NULL, (const char *[]){"unreached", "stops", "passes"}[turning]);
    }
    json_end_array(json);
}
