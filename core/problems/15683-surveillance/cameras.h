// 15683 Surveillance. A step of the search goes straight to the next setting that beats the best
// so far, so tens of thousands of settings make a handful of steps.
#ifndef SNAKEDICE_CAMERAS_H
#define SNAKEDICE_CAMERAS_H

#include "base/bits.h"
#include "judge/judging.h"

enum { CAMERAS_EMPTY = 0, CAMERAS_LAST_TYPE = 5, CAMERAS_WALL = 6, CAMERAS_MOST = 8 };

struct Input {
    Board office;
};

typedef struct {
    Cell cell;
    int type;
    int turn_count;              // how many of its turns differ
    Bits sight[DIRECTION_COUNT]; // the empty cells that it sees at each turn
    Bits within_reach;           // of it and all later cameras, however they are turned
    int settings_after;          // how many ways the later cameras can be turned
} Camera;

struct State {
    int camera_count;
    Camera cameras[CAMERAS_MOST];
    Bits empty;
    int setting_count;

    // Act one. Settings are numbered as an odometer counts them, the last camera fastest.
    int tried;
    int best;
    int fewest_blind;
    bool is_settled;

    // Act two switches on the cameras of the best setting, one a step.
    int switched_on;
};

// Whether a camera of that type looks that way once it has been turned clockwise `turn` times.
bool cameras_looks(int type, int turn, Direction direction);

// The last cell that a look from `cell` passes, before one that holds anything in `blocking`.
Cell cameras_look(const Board *office, Cell cell, Direction direction, Range blocking, Bits *seen);

// The phases of the start: finding the cameras, and numbering their settings.
void cameras_survey(const Input *input, State *state, Range blocking);
void cameras_number_settings(State *state);

static inline int cameras_turn(const Camera *camera, int setting) {
    return setting / camera->settings_after % camera->turn_count;
}

// The empty cells that none of the first `count` cameras sees.
Bits cameras_blind(const State *state, int setting, int count);

extern const BoardFormat CAMERAS_FORMAT;
extern const Problem cameras_problem;
extern const Mistake cameras_mistakes[];

void cameras_read(Reader *reader, Input *input);
bool cameras_step(const Input *input, State *state);
Message cameras_narrate(const Input *input, const State *state);
const char *cameras_mark(const State *state);
void cameras_view_setup(const Input *input, View *view);
void cameras_view_state(const Input *input, const State *state, View *view);

void cameras_generate(Sizing sizing, Random *random, Text *out);
EditResult cameras_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif
