// 14503 Robot Vacuum. Rows and columns count from 0, and the statement's codes for the directions
// are those of Direction.
#ifndef SNAKEDICE_VACUUM_H
#define SNAKEDICE_VACUUM_H

#include "base/board.h"
#include "base/judging.h"

enum { VACUUM_DIRTY, VACUUM_WALL, VACUUM_CLEAN };
enum { VACUUM_MIN_SIDE = 3 };

typedef struct {
    Board room; // first, so that a check of its cells can find the rest
    Cell start;
    Direction facing;
} VacuumInput;

typedef enum {
    VACUUM_STARTED,
    VACUUM_TURNED,
    VACUUM_ADVANCED,
    VACUUM_BACKED,
    VACUUM_STOPPED
} VacuumOutcome;

typedef struct {
    Board room;
    Cell position;
    Direction facing;
    int cleaned;
    VacuumOutcome outcome;
} VacuumState;

// What lies beyond the room counts as wall.
static inline int vacuum_sees(const VacuumState *state, Direction direction) {
    Cell cell = neighbour(state->position, direction);
    return board_has(&state->room, cell) ? BOARD_AT(&state->room, cell) : VACUUM_WALL;
}

// The phases of a step. Advancing cleans the cell that it reaches, if that is dirty.
bool vacuum_has_dirt_around(const VacuumState *state);
void vacuum_advance_if_dirty(VacuumState *state);
void vacuum_back_up(VacuumState *state);

// Walls all round, and the start on the floor within them.
void vacuum_close_room(VacuumInput *input);
void vacuum_furnish(VacuumInput *input, int wall_percent, Random *random);

extern const BoardFormat VACUUM_FORMAT;
extern const Problem vacuum_problem;
extern const Mistake vacuum_mistakes[];

void vacuum_read(Reader *reader, void *input_memory);
bool vacuum_step(const void *input_memory, void *state_memory);
Message vacuum_narrate(const void *input_memory, const void *state_memory);
const char *vacuum_mark(const void *state_memory);
void vacuum_view_setup(const void *input_memory, Json *json);
void vacuum_view_state(const void *input_memory, const void *state_memory, Json *json);
void vacuum_write(const VacuumInput *input, Text *out);
void vacuum_generate(Sizing sizing, Random *random, Text *out);
EditResult vacuum_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out);

#endif
