// 14891 Gears. A command takes two steps: one decides which gears turn, and the next turns them.
// A `gear` counts from 0.
#ifndef SNAKEDICE_GEARS_H
#define SNAKEDICE_GEARS_H

#include "judge/judging.h"

enum { GEAR_COUNT = 4, GEAR_TEETH = 8, GEARS_MAX_COMMANDS = 100 };

// Places, clockwise from the top.
enum { TOOTH_TOP = 0, TOOTH_RIGHT = 2, TOOTH_LEFT = 6 };
enum { CLOCKWISE = 1, ANTICLOCKWISE = -1 };

typedef struct {
    int number; // of the gear, from 1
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
bool gears_contact_differs(const Input *input, const State *state, int gear, int next);

// The turn that `gear` gives to the gear beside it, or 0.
typedef int GearsPass(const Input *input, const State *state, int gear, int next);
GearsPass gears_pass;
bool gears_step_by(GearsPass *pass, const Input *input, State *state);
int gears_score(const Input *input, const State *state);

// Random poles, of which `south_percent` are south, and random commands.
void gears_fill(Input *input, int south_percent, Random *random);

DECLARE_PROBLEM(gears);

#endif
