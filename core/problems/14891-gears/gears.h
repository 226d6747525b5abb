// 14891 Gears. A command takes two steps: one decides which gears turn, and the next turns them.
// Gears count from 0 here, and from 1 in the input.
#ifndef SNAKEDICE_GEARS_H
#define SNAKEDICE_GEARS_H

#include "base/judging.h"

enum { GEAR_COUNT = 4, GEAR_TEETH = 8, GEARS_MAX_COMMANDS = 100 };

// Places, clockwise from the top.
enum { TOOTH_TOP = 0, TOOTH_RIGHT = 2, TOOTH_LEFT = 6 };
enum { CLOCKWISE = 1, ANTICLOCKWISE = -1 };

typedef struct {
    int gear;
    int turn;
} GearCommand;

typedef struct {
    uint8_t poles[GEAR_COUNT][GEAR_TEETH];
    int command_count;
    GearCommand commands[GEARS_MAX_COMMANDS];
} GearsInput;

typedef struct {
    int commands_done;
    bool has_decided;
    int turns[GEAR_COUNT];  // of the present command; 0 for a gear that stays
    int turned[GEAR_COUNT]; // clockwise, in all
} GearsState;

// The tooth that is now at that place, by where it began.
static inline int gears_tooth_at(const GearsState *state, int gear, int place) {
    return ((place - state->turned[gear]) % GEAR_TEETH + GEAR_TEETH) % GEAR_TEETH;
}

int gears_pole(const GearsInput *input, const GearsState *state, int gear, int place);

// The turn that `gear` gives to the gear beside it, or 0.
typedef int GearsPass(const GearsInput *input, const GearsState *state, int gear, int next);
GearsPass gears_pass;
bool gears_step_by(GearsPass *pass, const GearsInput *input, GearsState *state);
int gears_score(const GearsInput *input, const GearsState *state);

// Random poles, of which `south_percent` are south, and random commands.
void gears_fill(GearsInput *input, int south_percent, Random *random);

extern const Problem gears_problem;
extern const Mistake gears_mistakes[];

void gears_read(Reader *reader, void *input_memory);
void gears_write(const GearsInput *input, Text *out);
Message gears_narrate(const void *input_memory, const void *state_memory);
const char *gears_mark(const void *state_memory);
void gears_view_setup(const void *input_memory, Json *json);
void gears_view_state(const void *input_memory, const void *state_memory, Json *json);
void gears_generate(Sizing sizing, Random *random, Text *out);
EditResult gears_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out);

#endif
