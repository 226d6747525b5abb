#include "base/spiral.h"
#include "blizzard.h"

// Whether the step took away the marble at this place, by a strike or a burst.
static bool is_removed(const State *state, int place) {
    bool removes = state->phase == BLIZZARD_STRIKE || state->phase == BLIZZARD_BURST;
    return removes && place < state->line.length && state->line.at[place] == 0 &&
           state->old.at[place] != 0;
}

// The runs that burst, or all of them when they are rewritten.
static bool is_shown_run(const State *state, int first) {
    bool shows_all = state->phase == BLIZZARD_GROUP || state->phase == BLIZZARD_REWRITE;
    return shows_all ? state->old.at[first] != 0
                     : state->phase == BLIZZARD_BURST && is_removed(state, first);
}

static int count_runs(const State *state) {
    int count = 0;
    for (int first = 0; first < state->old.length; first = blizzard_run_end(&state->old, first)) {
        count += is_shown_run(state, first);
    }
    return count;
}

static int count_removed(const State *state) {
    int count = 0;
    for (int place = 0; place < state->old.length; place++) {
        count += is_removed(state, place);
    }
    return count;
}

static Message narrate_strike(const Input *input, const State *state) {
    static const char *const ways[] = {"up", "down", "left", "right"};
    Spell spell = input->spells[state->spell - 1];
    int count = count_removed(state);
    const char *id = count == 0 ? "missed" : count < spell.reach ? "struck_some" : "struck";
    return MESSAGE(id, NUMBER("spell", state->spell), TERM("way", ways[spell.way - BLIZZARD_UP]),
                   NUMBER("reach", spell.reach), NUMBER("count", count));
}

static Message narrate_burst(const State *state) {
    int first = 0;
    while (!is_removed(state, first)) {
        first++;
    }
    int runs = count_runs(state);
    const char *id = runs > 1 ? "burst_together" : state->wave > 1 ? "burst_again" : "burst";
    return MESSAGE(id, NUMBER("wave", state->wave), NUMBER("runs", runs),
                   NUMBER("count", count_removed(state)), NUMBER("value", state->old.at[first]),
                   NUMBER("gained", state->gained), NUMBER("score", state->score));
}

static Message narrate_rewrite(const State *state) {
    if (state->line.length == 0) {
        return PLAIN_MESSAGE("nothing_left");
    }
    int dropped = 2 * count_runs(state) - state->line.length;
    return MESSAGE(dropped > 0 ? "overflowed" : "rewrote", NUMBER("length", state->line.at[0]),
                   NUMBER("value", state->line.at[1]), NUMBER("count", state->line.length),
                   NUMBER("dropped", dropped));
}

Message blizzard_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case BLIZZARD_START:
        return MESSAGE("started", NUMBER("count", state->line.length));
    case BLIZZARD_STRIKE:
        return narrate_strike(input, state);
    case BLIZZARD_PACK:
        return MESSAGE("packed", NUMBER("count", state->old.length - state->line.length),
                       NUMBER("wave", state->wave));
    case BLIZZARD_BURST:
        return narrate_burst(state);
    case BLIZZARD_GROUP:
        return MESSAGE("grouped", NUMBER("count", state->line.length),
                       NUMBER("runs", count_runs(state)));
    case BLIZZARD_REWRITE:
        return narrate_rewrite(state);
    default:
        return MESSAGE("finished", NUMBER("ones", state->burst[0]), NUMBER("twos", state->burst[1]),
                       NUMBER("threes", state->burst[2]), NUMBER("score", state->score));
    }
}

const char *blizzard_mark(const State *state) {
    if (state->phase != BLIZZARD_BURST) {
        return NULL;
    }
    return state->wave > 1 ? "chain" : "burst";
}

void blizzard_view_setup(const Input *input, View *view) {
    int side = input->board.rows;
    SHOW(view, AS_NUMBER("size", side));
    begin_list(view, "spiral");
    Spiral spiral = spiral_start(side);
    SHOW(view, AS_CELL(NULL, spiral.position));
    for (int place = 0; place < blizzard_place_count(input); place++) {
        spiral_advance(&spiral, side, turned_left);
        SHOW(view, AS_CELL(NULL, spiral.position));
    }
    end_list(view);
    begin_list(view, "spells");
    for (const Spell *spell = input->spells; spell < input->spells + input->spell_count; spell++) {
        Direction direction = blizzard_direction(spell->way);
        Cell last = cell_towards(blizzard_centre(&input->board), direction, spell->reach);
        SHOW_ITEM(view, AS_DIRECTION("way", direction), AS_NUMBER("reach", spell->reach),
                  AS_CELL("last", last));
    }
    end_list(view);
}

static void show_removed(const State *state, View *view) {
    begin_list(view, "removed");
    for (int place = 0; place < state->old.length; place++) {
        if (is_removed(state, place)) {
            SHOW_ITEM(view, AS_NUMBER("number", place + 1),
                      AS_NUMBER("value", state->old.at[place]));
        }
    }
    end_list(view);
}

static void show_runs(const State *state, View *view) {
    begin_list(view, "runs");
    for (int first = 0, end; first < state->old.length; first = end) {
        end = blizzard_run_end(&state->old, first);
        int value = state->old.at[first];
        if (is_shown_run(state, first)) {
            int points = state->phase == BLIZZARD_BURST ? (end - first) * value : 0;
            SHOW_ITEM(view, AS_NUMBER("first", first + 1), AS_NUMBER("length", end - first),
                      AS_NUMBER("value", value), AS_NUMBER("points", points));
        }
    }
    end_list(view);
}

// The number of the cell that each marble has slid from.
static void show_sources(const State *state, View *view) {
    int sources[BLIZZARD_PLACES];
    int count = 0;
    for (int place = 0; state->phase == BLIZZARD_PACK && place < state->old.length; place++) {
        if (state->old.at[place] != 0) {
            sources[count++] = place + 1;
        }
    }
    SHOW(view, AS_SEQUENCE("sources", sources, count));
}

void blizzard_view_state(const Input *input, const State *state, View *view) {
    Board board;
    board.rows = board.cols = input->board.rows;
    blizzard_lay_line(&board, &state->line);
    SHOW(view, AS_NUMBER("spell", state->spell), AS_NUMBER("score", state->score),
         AS_SEQUENCE("burst", state->burst, BLIZZARD_VALUES), AS_BOARD("board", &board),
         AS_SEQUENCE("line", state->line.at, state->line.length));
    show_sources(state, view);
    show_removed(state, view);
    show_runs(state, view);
}
