#include "rainbow.h"

static const char *const KEY_NAMES[] = {"size", "rainbows", "row", "col"};

const Group *rainbow_runner_up(const State *state) {
    const Group *best = NULL;
    for (int index = 0; index < state->group_count; index++) {
        const Group *group = &state->groups[index];
        best = index != state->chosen && (!best || rainbow_beats(group, best)) ? group : best;
    }
    return best;
}

static Message narrate_choice(const State *state) {
    static const char *const ids[] = {"chose_largest", "chose_rainbows", "chose_lowest",
                                      "chose_rightmost"};
    const Group *chosen = &state->groups[state->chosen];
    const Group *second = rainbow_runner_up(state);
    Message message =
        MESSAGE("found", NUMBER("size", chosen->keys[KEY_SIZE]),
                NUMBER("rainbows", chosen->keys[KEY_RAINBOWS]),
                NUMBER("row", chosen->keys[KEY_ROW] + 1), NUMBER("col", chosen->keys[KEY_COL] + 1));
    if (!second) {
        return message;
    }
    GroupKey key = rainbow_deciding_key(chosen, second);
    int tied = 0;
    for (int index = 0; index < state->group_count; index++) {
        tied += rainbow_deciding_key(chosen, &state->groups[index]) >= key;
    }
    // Only the model of a mistake passes over the best.
    message.id = rainbow_beats(chosen, second) ? ids[key] : "chose_another";
    message_add(&message, (Slot)NUMBER("count", tied));
    if (key < KEY_ROW) {
        message_add(&message, (Slot)NUMBER("next", second->keys[key]));
    }
    return message;
}

static Message narrate_fall(const State *state) {
    int count = board_count(&state->fell, RANGE(1, BOARD_MAX_SIDE));
    const char *first = count ? "fell" : "stayed";
    const char *again = count ? "fell_again" : "stayed_again";
    return MESSAGE(state->phase == RAINBOW_FALL ? first : again, NUMBER("count", count));
}

Message rainbow_narrate(const Input *input, const State *state) {
    int size = state->groups[state->chosen].keys[KEY_SIZE];
    switch (state->phase) {
    case RAINBOW_START:
        return PLAIN_MESSAGE("started");
    case RAINBOW_CHOOSE:
        return narrate_choice(state);
    case RAINBOW_REMOVE:
        return MESSAGE("removed", NUMBER("size", size), NUMBER("points", size * size),
                       NUMBER("score", state->score));
    case RAINBOW_TURN:
        return PLAIN_MESSAGE(state->quarters < 0 ? "turned" : "turned_clockwise");
    case RAINBOW_END:
        return MESSAGE("finished", NUMBER("score", state->score));
    default:
        return narrate_fall(state);
    }
}

const char *rainbow_mark(const State *state) {
    const Group *second = state->phase == RAINBOW_CHOOSE ? rainbow_runner_up(state) : NULL;
    bool is_tie = second && rainbow_deciding_key(&state->groups[state->chosen], second) > KEY_SIZE;
    return is_tie ? "tie" : NULL;
}

void rainbow_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->board.rows), AS_NUMBER("colours", input->colours));
}

static void show_group(View *view, const State *state, const Group *group) {
    const Group *chosen = &state->groups[state->chosen];
    begin_record(view, NULL);
    SHOW(view, AS_CELL("anchor", rainbow_anchor(group)), AS_NUMBER("size", group->keys[KEY_SIZE]),
         AS_NUMBER("rainbows", group->keys[KEY_RAINBOWS]));
    if (group != chosen) {
        SHOW(view, AS_WORD("losesBy", KEY_NAMES, rainbow_deciding_key(chosen, group)));
    }
    begin_list(view, "cells");
    for (int index = 0; index < group->keys[KEY_SIZE]; index++) {
        SHOW(view, AS_CELL(NULL, rainbow_member(state, group, index)));
    }
    end_list(view);
    end_record(view);
}

// The chosen one, and then the others from the best down.
static void show_groups(View *view, const State *state) {
    const Group *ranked[RAINBOW_MAX_CELLS];
    int count = 0;
    for (int index = 0; state->phase == RAINBOW_CHOOSE && index < state->group_count; index++) {
        const Group *group = &state->groups[index];
        int place = count++;
        while (place > 0 && ranked[place - 1] != &state->groups[state->chosen] &&
               (index == state->chosen || rainbow_beats(group, ranked[place - 1]))) {
            ranked[place] = ranked[place - 1];
            place--;
        }
        ranked[place] = group;
    }
    begin_list(view, "groups");
    for (int place = 0; place < count; place++) {
        show_group(view, state, ranked[place]);
    }
    end_list(view);
}

static void show_removal(View *view, const State *state) {
    const Group *group = &state->groups[state->chosen];
    int size = group->keys[KEY_SIZE];
    begin_record(view, "removal");
    SHOW(view, AS_CELL("anchor", rainbow_anchor(group)), AS_NUMBER("points", size * size));
    begin_list(view, "blocks");
    for (int index = 0; index < size; index++) {
        Cell cell = rainbow_member(state, group, index);
        SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("block", BOARD_AT(&state->before, cell)));
    }
    end_list(view);
    end_record(view);
}

void rainbow_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_BOARD("board", &state->board), AS_NUMBER("round", state->round),
         AS_NUMBER("score", state->score));
    show_groups(view, state);
    if (state->phase == RAINBOW_REMOVE) {
        show_removal(view, state);
    } else if (state->phase == RAINBOW_TURN) {
        SHOW(view, AS_NUMBER("quarters", state->quarters));
    } else if (state->phase == RAINBOW_FALL || state->phase == RAINBOW_FALL_AGAIN) {
        SHOW(view, AS_BOARD("fell", &state->fell));
    }
}
