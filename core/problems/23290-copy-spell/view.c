#include "copyspell.h"

static const char *sign_of(Direction direction) {
    static const char *const signs[] = {"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
    return signs[direction];
}

// Why a fish turns, from the least worth telling to the most.
typedef enum { NO_OBSTACLE, EDGE, SHARK, SMELL, SHUT_IN } Obstacle;

typedef struct {
    Cell cell;
    int heading, turns;
    Obstacle obstacle;
} Turn;

static Turn turn_of(const State *state, Cell cell, int heading) {
    int turns = copyspell_count_turns(copyspell_open_headings(state, cell), heading, state->sense);
    Cell ahead = neighbour(cell, copyspell_direction(heading));
    Obstacle obstacle = turns == 0                         ? NO_OBSTACLE
                        : turns == COPYSPELL_HEADINGS      ? SHUT_IN
                        : !board_has(&state->smell, ahead) ? EDGE
                        : same_cell(ahead, state->shark)   ? SHARK
                                                           : SMELL;
    return (Turn){cell, heading, turns, obstacle};
}

static Direction direction_after(const State *state, Turn turn, int turns) {
    return copyspell_direction(turn.heading + state->sense * turns);
}

// The one that the sentence explains.
static Turn told_turn(const State *state) {
    Turn told = {0};
    FOR_EACH_CELL(cell, &state->smell) {
        FOR_EACH_HEADING(heading) {
            Turn turn = turn_of(state, cell, heading);
            if (BOARD_AT(&state->earlier, cell)[heading] > 0 && turn.obstacle > told.obstacle) {
                told = turn;
            }
        }
    }
    return told;
}

static Message narrate_turn(const State *state) {
    static const char *const ids[] = {"none_turned", "turned_at_edge", "turned_at_shark",
                                      "turned_at_smell", "shut_in"};
    Turn turn = told_turn(state);
    return MESSAGE(ids[turn.obstacle], NUMBER("row", turn.cell.row + 1),
                   NUMBER("col", turn.cell.col + 1),
                   WORDS("from", sign_of(direction_after(state, turn, 0))),
                   WORDS("to", sign_of(direction_after(state, turn, turn.turns))),
                   TERM("sense", state->sense < 0 ? "anticlockwise" : "clockwise"));
}

static Message narrate_plan(const State *state) {
    static const char *const names[][COPYSPELL_PATH_STEPS] = {{"first", "second", "third"},
                                                              {"rival1", "rival2", "rival3"}};
    int ties = bits_count(state->best);
    const char *id = ties == 1 ? "planned" : state->caught > 0 ? "broke_tie" : "found_nothing";
    Message message = MESSAGE(id, NUMBER("caught", state->caught), NUMBER("ties", ties));
    uint64_t rest = state->best;
    for (int place = 0; place < COUNT_OF(names) && rest; place++, rest &= rest - 1) {
        for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
            Direction way = copyspell_way(copyspell_first_path(rest), step);
            message_add(&message, (Slot)WORDS(names[place][step], sign_of(way)));
        }
    }
    return message;
}

Message copyspell_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case COPYSPELL_START:
        return MESSAGE("started", NUMBER("total", state->total), NUMBER("rounds", input->rounds));
    case COPYSPELL_NOTE:
        return MESSAGE("noted", NUMBER("round", state->round), NUMBER("copies", state->copies));
    case COPYSPELL_TURN:
        return narrate_turn(state);
    case COPYSPELL_SWIM:
        return PLAIN_MESSAGE("swam");
    case COPYSPELL_PLAN:
        return narrate_plan(state);
    case COPYSPELL_HUNT:
        return MESSAGE(state->caught > 0 ? "ate" : "went_hungry", NUMBER("caught", state->caught),
                       NUMBER("smells", bits_count(state->fresh)));
    case COPYSPELL_FADE:
        return MESSAGE(state->ended ? "smells_ended" : "faded",
                       NUMBER("ended", bits_count(state->ended)));
    default:
        return MESSAGE(state->round < input->rounds ? "copied" : "finished",
                       NUMBER("copies", state->copies), NUMBER("total", state->total),
                       NUMBER("left", state->total - state->copies));
    }
}

const char *copyspell_mark(const State *state) {
    if (state->phase == COPYSPELL_TURN && told_turn(state).obstacle == SHUT_IN) {
        return "shut_in";
    }
    return state->phase == COPYSPELL_HUNT && state->caught > 0 ? "ate" : NULL;
}

void copyspell_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rounds", input->rounds));
}

// What became of some fish in this step.
static void show_fate(View *view, const State *state, Cell cell, int heading) {
    Turn turn = turn_of(state, cell, heading);
    int turns = state->phase == COPYSPELL_TURN ? turn.turns : 0;
    bool swims = state->phase == COPYSPELL_SWIM && turn.turns == 0;
    Direction facing = direction_after(state, turn, turns);
    SHOW(view, AS_NUMBER("turned", state->sense * turns), AS_DIRECTION("facing", facing),
         AS_CELL("to", swims ? neighbour(cell, facing) : cell));
}

// The list is empty if `school` is NULL.
static void show_school(View *view, const char *name, const State *state, const School *school) {
    begin_list(view, name);
    FOR_EACH_CELL(cell, &state->smell) {
        for (int heading = 0; school && heading < COPYSPELL_HEADINGS; heading++) {
            int count = BOARD_AT(school, cell)[heading];
            if (count == 0) {
                continue;
            }
            begin_record(view, NULL);
            SHOW(view, AS_CELL("cell", cell), AS_DIRECTION("heading", copyspell_direction(heading)),
                 AS_NUMBER("count", count));
            if (school == &state->earlier) {
                show_fate(view, state, cell, heading);
            }
            end_record(view);
        }
    }
    end_list(view);
}

static void show_refused(View *view, const State *state) {
    Turn turn = state->phase == COPYSPELL_TURN ? told_turn(state) : (Turn){0};
    begin_list(view, "refused");
    for (int turns = 0; turns < turn.turns; turns++) {
        SHOW_ITEM(view, AS_CELL("cell", turn.cell),
                  AS_DIRECTION("heading", direction_after(state, turn, turns)));
    }
    end_list(view);
}

static void show_paths(View *view, const State *state) {
    bool is_hunting = state->phase == COPYSPELL_PLAN || state->phase == COPYSPELL_HUNT;
    begin_list(view, "paths");
    for (uint64_t rest = is_hunting ? state->best : 0; rest; rest &= rest - 1) {
        Cell cell = state->hunt_start;
        begin_record(view, NULL);
        SHOW(view, AS_CELL("start", cell));
        begin_list(view, "steps");
        for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
            Direction way = copyspell_way(copyspell_first_path(rest), step);
            cell = neighbour(cell, way);
            SHOW_ITEM(view, AS_DIRECTION("way", way), AS_CELL("cell", cell));
        }
        end_list(view);
        end_record(view);
    }
    end_list(view);
}

void copyspell_view_state(const Input *input, const State *state, View *view) {
    CopyspellPhase phase = state->phase;
    bool changes_fish = phase == COPYSPELL_TURN || phase == COPYSPELL_SWIM ||
                        phase == COPYSPELL_HUNT || phase == COPYSPELL_COPY;
    Board counts = state->smell;
    FOR_EACH_CELL(cell, &counts) {
        BOARD_AT(&counts, cell) = copyspell_count_in(&state->fish, cell);
    }
    SHOW(view, AS_NUMBER("round", state->round), AS_NUMBER("total", state->total),
         AS_NUMBER("waiting", phase == COPYSPELL_COPY ? 0 : state->copies),
         AS_CELL("shark", state->shark), AS_BOARD("counts", &counts),
         AS_BOARD("smell", &state->smell));
    show_school(view, "fish", state, &state->fish);
    show_school(view, "noted", state, &state->noted);
    show_school(view, "earlier", state, changes_fish ? &state->earlier : NULL);
    show_refused(view, state);
    show_paths(view, state);
}
