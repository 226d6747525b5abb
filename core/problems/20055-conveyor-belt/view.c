#include "conveyor.h"

typedef enum {
    ROBOT_RIDES,
    ROBOT_STEPPED,
    ROBOT_FACES_WORN,
    ROBOT_FACES_ROBOT,
    ROBOT_AT_END, // only in the model of a mistake does it stand there during a walk
    ROBOT_NEW,
    ROBOT_LEAVES,
    ROBOT_DEEDS
} RobotDeed;

// What the robot that is now at the position did in this step.
static RobotDeed deed_at(const Input *input, const State *state, int position) {
    if (state->phase != CONVEYOR_WALKED) {
        return state->phase == CONVEYOR_LOADED && position == 1 ? ROBOT_NEW : ROBOT_RIDES;
    }
    if (conveyor_has(input, state->stepped_on, position)) {
        return ROBOT_STEPPED;
    }
    if (position == input->length) {
        return ROBOT_AT_END;
    }
    return conveyor_has(input, state->worn_out, position + 1) ? ROBOT_FACES_WORN
                                                              : ROBOT_FACES_ROBOT;
}

static Message narrate_walk(const Input *input, const State *state) {
    int counts[ROBOT_DEEDS] = {0};
    int oldest_stopped = 0;
    for (int position = 1; position <= input->length; position++) {
        if (conveyor_has(input, state->robots, position)) {
            RobotDeed deed = deed_at(input, state, position);
            counts[deed]++;
            oldest_stopped = deed == ROBOT_FACES_WORN ? position : oldest_stopped;
        }
    }
    const char *id = counts[ROBOT_FACES_ROBOT] ? "queued" : "blocked";
    if (counts[ROBOT_AT_END]) {
        id = "lingered";
    } else if (!counts[ROBOT_FACES_WORN]) {
        id = counts[ROBOT_FACES_ROBOT] ? "held_up" : "walked";
    }
    return MESSAGE(id, NUMBER("stepped", counts[ROBOT_STEPPED]),
                   NUMBER("stopped", counts[ROBOT_FACES_WORN]),
                   NUMBER("queued", counts[ROBOT_FACES_ROBOT]), NUMBER("position", oldest_stopped));
}

Message conveyor_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case CONVEYOR_STARTED:
        return MESSAGE("started", NUMBER("plates", 2 * input->length),
                       NUMBER("limit", input->limit));
    case CONVEYOR_TURNED:
        return MESSAGE(state->robots ? "turned" : "turned_empty", NUMBER("round", state->round));
    case CONVEYOR_RODE_OFF:
    case CONVEYOR_WALKED_OFF:
        return MESSAGE(state->phase == CONVEYOR_RODE_OFF ? "rode_off" : "walked_off",
                       NUMBER("position", input->length));
    case CONVEYOR_WALKED:
        return narrate_walk(input, state);
    case CONVEYOR_LOADED:
        return MESSAGE("loaded", NUMBER("durability", conveyor_durability_at(input, state, 1)));
    case CONVEYOR_NOT_LOADED:
        return PLAIN_MESSAGE("not_loaded");
    default: {
        const char *ending = state->worn_count > input->limit ? "overshot" : "stopped";
        return MESSAGE(state->phase == CONVEYOR_CHECKED ? "checked" : ending,
                       NUMBER("worn", state->worn_count), NUMBER("limit", input->limit),
                       NUMBER("round", state->round));
    }
    }
}

const char *conveyor_mark(const State *state) {
    return conveyor_ends_round(state) && state->worn_count > state->worn_before ? "worn" : NULL;
}

void conveyor_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("length", input->length), AS_NUMBER("limit", input->limit));
}

static void show_robot(View *view, int position, RobotDeed deed) {
    static const char *const deeds[] = {"rides",  "stepped", "faces_worn", "faces_robot",
                                        "at_end", "new",     "leaves"};
    SHOW_ITEM(view, AS_NUMBER("position", position), AS_WORD("deed", deeds, deed));
}

void conveyor_view_state(const Input *input, const State *state, View *view) {
    int durabilities[2 * CONVEYOR_MAX_LENGTH];
    for (int position = 1; position <= 2 * input->length; position++) {
        durabilities[position - 1] = conveyor_durability_at(input, state, position);
    }
    SHOW(view, AS_NUMBER("round", state->round), AS_NUMBER("worn", state->worn_count),
         AS_SEQUENCE("durabilities", durabilities, 2 * input->length));
    begin_list(view, "robots");
    if (state->phase == CONVEYOR_RODE_OFF || state->phase == CONVEYOR_WALKED_OFF) {
        show_robot(view, input->length, ROBOT_LEAVES);
    }
    for (int position = input->length; position > 0; position--) {
        if (conveyor_has(input, state->robots, position)) {
            show_robot(view, position, deed_at(input, state, position));
        }
    }
    end_list(view);
}
