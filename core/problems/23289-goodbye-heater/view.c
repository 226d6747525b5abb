#include "heaters.h"

static Message narrate_wind(const Input *input, const State *state) {
    int closed = 0;
    for (int index = 0; index < state->gust_count; index++) {
        closed += state->gusts[index].closed_leg > 0;
    }
    Cell heater = heaters_cell(input, state->heaters[state->blown - 1]);
    return MESSAGE(closed > 0 ? "blew_at_walls" : "blew", NUMBER("row", heater.row + 1),
                   NUMBER("col", heater.col + 1),
                   TERM("way", direction_name(heaters_facing(input, heater))),
                   NUMBER("reached", state->gust_count - closed), NUMBER("closed", closed));
}

static Message narrate_cooling(const Input *input, const State *state) {
    int cooled = 0;
    int spared = 0;
    FOR_EACH_CELL(cell, &input->room) {
        bool has_cooled = state->lost[heaters_place(input, cell)] > 0;
        cooled += has_cooled;
        spared += !has_cooled && board_is_edge(&input->room, cell);
    }
    return MESSAGE(spared > 0 ? "cooled_some" : "cooled", NUMBER("cooled", cooled),
                   NUMBER("spared", spared));
}

static Message narrate_test(const Input *input, const State *state) {
    if (state->watched_count == 0) {
        return PLAIN_MESSAGE("unwatched");
    }
    Cell coldest = heaters_cell(input, state->coldest);
    return MESSAGE(state->warm == state->watched_count ? "finished" : "tested",
                   NUMBER("round", state->round), NUMBER("row", coldest.row + 1),
                   NUMBER("col", coldest.col + 1), NUMBER("target", input->target),
                   NUMBER("temperature", state->temperatures[state->coldest]));
}

Message heaters_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case HEATERS_START:
        return MESSAGE("started", NUMBER("target", input->target));
    case HEATERS_BLOW_ONE:
        return narrate_wind(input, state);
    case HEATERS_BLOW_ALL:
        return MESSAGE("blew_again", NUMBER("round", state->round));
    case HEATERS_SHARE:
        return narrate_flows(state->contacts, state->contact_count, HEATERS_DIVISOR);
    case HEATERS_COOL:
        return narrate_cooling(input, state);
    case HEATERS_TEST:
        return narrate_test(input, state);
    default:
        return PLAIN_MESSAGE("gave_up");
    }
}

const char *heaters_mark(const State *state) {
    if (state->phase != HEATERS_TEST || state->warm == state->warm_before) {
        return NULL;
    }
    return state->warm > state->warm_before ? "warmer" : "colder";
}

void heaters_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->room.rows), AS_NUMBER("cols", input->room.cols),
         AS_NUMBER("target", input->target));
    begin_list(view, "heaters");
    FOR_EACH_CELL(cell, &input->room) {
        if (heaters_stands_on(input, cell)) {
            SHOW_ITEM(view, AS_CELL("cell", cell),
                      AS_DIRECTION("facing", heaters_facing(input, cell)));
        }
    }
    end_list(view);
    begin_list(view, "walls");
    for (const Wall *wall = input->walls; wall < input->walls + input->wall_count; wall++) {
        SHOW_ITEM(view, AS_CELL("cell", heaters_wall_cell(*wall)),
                  AS_DIRECTION("side", heaters_wall_way(*wall)));
    }
    end_list(view);
}

static void show_change(View *view, Cell cell, int amount, int strength) {
    if (amount != 0) {
        SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("amount", amount),
                  AS_NUMBER("strength", strength));
    }
}

// What the wind or the cooling of this step did to each cell.
static void show_changes(const Input *input, const State *state, int gust_count, View *view) {
    begin_list(view, "changes");
    for (const Gust *gust = state->gusts; gust < state->gusts + gust_count; gust++) {
        show_change(view, gust->to, gust->closed_leg ? 0 : gust->strength, gust->strength);
    }
    FOR_EACH_CELL(cell, &input->room) {
        int place = heaters_place(input, cell);
        if (state->phase == HEATERS_BLOW_ALL) {
            show_change(view, cell, state->gains[place], state->strongest[place]);
        } else if (state->phase == HEATERS_COOL) {
            show_change(view, cell, -state->lost[place], 0);
        }
    }
    end_list(view);
}

void heaters_view_state(const Input *input, const State *state, View *view) {
    static const char *const phases[] = {"start", "blow_one", "blow_all", "share",
                                         "cool",  "test",     "give_up"};
    Board temperatures = input->room;
    Cell cells[HEATERS_CELLS];
    FOR_EACH_CELL(cell, &temperatures) {
        BOARD_AT(&temperatures, cell) = state->temperatures[heaters_place(input, cell)];
        cells[heaters_place(input, cell)] = cell;
    }
    SHOW(view, AS_WORD("phase", phases, state->phase), AS_NUMBER("round", state->round),
         AS_NUMBER("blown", state->blown), AS_BOARD("temperatures", &temperatures));
    begin_list(view, "watched");
    for (int index = 0; index < state->watched_count; index++) {
        int place = state->watched[index];
        SHOW_ITEM(view, AS_CELL("cell", heaters_cell(input, place)),
                  AS_NUMBER("temperature", state->temperatures[place]),
                  AS_FLAG("warm", state->temperatures[place] >= input->target));
    }
    end_list(view);
    int gust_count = state->phase == HEATERS_BLOW_ONE ? state->gust_count : 0;
    begin_list(view, "gusts");
    for (const Gust *gust = state->gusts; gust < state->gusts + gust_count; gust++) {
        SHOW_ITEM(view, AS_CELL("from", gust->from), AS_CELL("via", gust->via),
                  AS_CELL("to", gust->to), AS_NUMBER("strength", gust->strength),
                  AS_NUMBER("closedLeg", gust->closed_leg));
    }
    end_list(view);
    show_changes(input, state, gust_count, view);
    show_flows(view, state->contacts, state->phase == HEATERS_SHARE ? state->contact_count : 0,
               HEATERS_DIVISOR, cells);
}
