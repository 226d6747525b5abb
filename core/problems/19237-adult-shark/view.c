#include "scents.h"

// How a shark chose, from the least worth telling to the most. Only a mistake gives the last.
typedef enum { TOOK_FIRST, PASSED_EDGE, PASSED_SCENT, TOOK_OWN, STAYED, PASSED_CLEAN } Reason;

static Reason reason_of(const Input *input, const State *state, const Shark *shark) {
    const uint8_t *list = scents_list(input, shark);
    Reason reason = TOOK_FIRST;
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        int next = scents_ahead(shark, list[rank]);
        if (scents_is_clean(state, next)) {
            return list[rank] == shark->choice ? reason : PASSED_CLEAN;
        }
        reason = state->owner[next] || reason == PASSED_SCENT ? PASSED_SCENT : PASSED_EDGE;
    }
    return shark->choice ? TOOK_OWN : STAYED;
}

// The one whose choice the sentence explains. Of equals, they take turns.
static const Shark *told_shark(const Input *input, const State *state) {
    const Shark *told = NULL;
    for (int index = 0; index < state->count; index++) {
        const Shark *shark = &state->sharks[(index + state->second - 1) % state->count];
        if (!told || reason_of(input, state, shark) > reason_of(input, state, told)) {
            told = shark;
        }
    }
    return told;
}

static Message narrate_choice(const Input *input, const State *state) {
    static const char *const ids[] = {"took_first", "passed_edge", "passed_scent",
                                      "took_own",   "stayed",      "passed_clean"};
    const Shark *shark = told_shark(input, state);
    const uint8_t *list = scents_list(input, shark);
    return MESSAGE(ids[reason_of(input, state, shark)], NUMBER("time", state->second),
                   NUMBER("shark", shark->number), WORDS("facing", scents_sign(shark->heading)),
                   WORDS("way", scents_sign(shark->choice)), WORDS("first", scents_sign(list[0])),
                   WORDS("second", scents_sign(list[1])), WORDS("third", scents_sign(list[2])),
                   WORDS("fourth", scents_sign(list[3])));
}

static Message narrate_fight(const State *state) {
    const Shark *loser = state->sharks;
    while (!loser->has_lost) {
        loser++;
    }
    const Shark *winner = state->sharks;
    while (winner->place != loser->place) {
        winner++;
    }
    Cell cell = scents_cell(loser->place);
    return MESSAGE(state->losses > 1 ? "drove_out_several" : "drove_out",
                   NUMBER("row", cell.row + 1), NUMBER("col", cell.col + 1),
                   NUMBER("winner", winner->number), NUMBER("loser", loser->number),
                   NUMBER("losses", state->losses));
}

static Message narrate_fade(const State *state) {
    int ended = 0;
    for (int place = 0; place < SCENTS_PLACES; place++) {
        ended += state->until[place] == state->fades;
    }
    return MESSAGE(ended > 0 ? "scents_ended" : "faded", NUMBER("ended", ended));
}

Message scents_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case SCENTS_START:
        return MESSAGE("started", NUMBER("sharks", state->count),
                       NUMBER("duration", scents_counter(state, state->sharks[0].place)));
    case SCENTS_CHOOSE:
        return narrate_choice(input, state);
    case SCENTS_MOVE:
        return PLAIN_MESSAGE(state->losses > 0 ? "met" : "moved");
    case SCENTS_FIGHT:
        return narrate_fight(state);
    case SCENTS_FADE:
        return narrate_fade(state);
    default:
        return MESSAGE(state->count == 1                     ? "finished"
                       : state->second == SCENTS_LAST_SECOND ? "timed_out"
                                                             : "laid",
                       NUMBER("time", state->second), NUMBER("sharks", state->count),
                       NUMBER("shark", state->sharks[0].number),
                       NUMBER("duration", input->duration));
    }
}

const char *scents_mark(const State *state) {
    return state->phase == SCENTS_FIGHT ? "drove_out" : NULL;
}

void scents_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->sea.rows), AS_NUMBER("duration", input->duration));
}

static void show_shark(View *view, const Input *input, const State *state, const Shark *shark) {
    Cell cell = scents_cell(shark->place);
    begin_record(view, NULL);
    SHOW(view, AS_NUMBER("number", shark->number), AS_CELL("cell", cell),
         AS_DIRECTION("heading", scents_direction(shark->heading)),
         AS_FLAG("lost", shark->has_lost));
    if (state->phase == SCENTS_CHOOSE && shark->choice) {
        SHOW(view, AS_DIRECTION("choice", scents_direction(shark->choice)));
    } else if (state->phase == SCENTS_MOVE && shark->choice) {
        SHOW(view, AS_DIRECTION("faced", scents_direction(shark->faced)),
             AS_CELL("from", neighbour(cell, reversed(scents_direction(shark->choice)))));
    }
    begin_list(view, "list");
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        SHOW(view, AS_DIRECTION(NULL, scents_direction(scents_list(input, shark)[rank])));
    }
    end_list(view);
    end_record(view);
}

// What the told shark made of each way in its list.
static void show_told(View *view, const Input *input, const State *state) {
    enum { PASSED, CHOSEN, UNNEEDED };
    static const char *const verdicts[] = {"passed", "chosen", "unneeded"};
    const Shark *shark = told_shark(input, state);
    const uint8_t *list = scents_list(input, shark);
    bool tried_all = reason_of(input, state, shark) == TOOK_OWN;
    bool has_chosen = false;
    begin_record(view, "told");
    SHOW(view, AS_NUMBER("number", shark->number), AS_CELL("cell", scents_cell(shark->place)));
    begin_list(view, "ways");
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        bool is_own = state->owner[scents_ahead(shark, list[rank])] == shark->number;
        int verdict = list[rank] == shark->choice            ? CHOSEN
                      : has_chosen && (is_own || !tried_all) ? UNNEEDED
                                                             : PASSED;
        has_chosen |= verdict == CHOSEN;
        SHOW_ITEM(view, AS_DIRECTION("way", scents_direction(list[rank])),
                  AS_WORD("verdict", verdicts, verdict));
    }
    end_list(view);
    end_record(view);
}

void scents_view_state(const Input *input, const State *state, View *view) {
    Board owners = input->sea;
    Board counters = input->sea;
    FOR_EACH_CELL(cell, &input->sea) {
        int place = scents_place(cell);
        BOARD_AT(&counters, cell) = scents_counter(state, place);
        BOARD_AT(&owners, cell) = scents_is_clean(state, place) ? 0 : state->owner[place];
    }
    int gone = state->phase == SCENTS_FIGHT ? state->losses : 0;
    SHOW(view, AS_NUMBER("second", state->second), AS_NUMBER("left", state->count - gone),
         AS_BOARD("owners", &owners), AS_BOARD("counters", &counters));
    begin_list(view, "sharks");
    for (int index = 0; index < state->count; index++) {
        show_shark(view, input, state, &state->sharks[index]);
    }
    end_list(view);
    if (state->phase == SCENTS_CHOOSE) {
        show_told(view, input, state);
    }
}
