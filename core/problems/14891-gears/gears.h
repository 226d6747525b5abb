// 14891 Gears. A command takes two steps: one decides which gears turn, and the next turns them.
// Gears count from 0 here, and from 1 in the input.
#ifndef SNAKEDICE_GEARS_H
#define SNAKEDICE_GEARS_H

#include "judge/judging.h"

enum { GEAR_COUNT = 4, GEAR_TEETH = 8, GEARS_MAX_COMMANDS = 100 };

// Places, clockwise from the top.
enum { TOOTH_TOP = 0, TOOTH_RIGHT = 2, TOOTH_LEFT = 6 };
enum { CLOCKWISE = 1, ANTICLOCKWISE = -1 };

typedef struct {
    int gear;
    int turn;
} GearCommand;

struct Input {
    uint8_t poles[GEAR_COUNT][GEAR_TEETH];
    int command_count;
    GearCommand commands[GEARS_MAX_COMMANDS];
};

struct State {
    int commands_done;
    bool has_decided;
    int turns[GEAR_COUNT];  // of the present command; 0 for a gear that stays
    int turned[GEAR_COUNT]; // clockwise, in all
};

// The tooth that is now at that place, by where it began.
static inline int gears_tooth_at(const State *state, int gear, int place) {
    return ((place - state->turned[gear]) % GEAR_TEETH + GEAR_TEETH) % GEAR_TEETH;
}

int gears_pole(const Input *input, const State *state, int gear, int place);

// The turn that `gear` gives to the gear beside it, or 0.
typedef int GearsPass(const Input *input, const State *state, int gear, int next);
GearsPass gears_pass;
bool gears_step_by(GearsPass *pass, const Input *input, State *state);
int gears_score(const Input *input, const State *state);

// Random poles, of which `south_percent` are south, and random commands.
void gears_fill(Input *input, int south_percent, Random *random);

extern const Problem gears_problem;
extern const Mistake gears_mistakes[];

void gears_read(Reader *reader, Input *input);
void gears_write(const Input *input, Text *out);
Message gears_narrate(const Input *input, const State *state);
const char *gears_mark(const State *state);
void gears_view_setup(const Input *input, View *view);
void gears_view_state(const Input *input, const State *state, View *view);
void gears_generate(Sizing sizing, Random *random, Text *out);
EditResult gears_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif
