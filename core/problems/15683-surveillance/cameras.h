// 15683 Surveillance. A step of the search goes straight to the next setting that beats the best
// so far, so tens of thousands of settings make a handful of steps.
#ifndef SNAKEDICE_CAMERAS_H
#define SNAKEDICE_CAMERAS_H

#define BOARD_MAX_SIDE 8
#include "base/bits.h"
#include "judge/judging.h"

enum { CAMERAS_EMPTY = 0, CAMERAS_LAST_TYPE = 5, CAMERAS_WALL = 6, CAMERAS_MOST = 8 };
#define CAMERAS_TYPES RANGE(1, CAMERAS_LAST_TYPE)
#define CAMERAS_WALLS RANGE(CAMERAS_WALL, CAMERAS_WALL)

struct Input {
    Board office;
};

typedef struct {
    Cell cell;
    int type;
    int turn_count;              // how many of its turns differ
    Bits sight[DIRECTION_COUNT]; // the cells that it sees at each turn
    Bits within_reach;           // of it and all later cameras, however they are turned
    int settings_after;          // how many ways the later cameras can be turned
} Camera;

struct State {
    int camera_count;
    Camera cameras[CAMERAS_MOST];
    Bits empty;
    int setting_count;

    // The search. A setting's number has a digit for each camera's turn, the last camera's lowest.
    int tried;
    int best;
    int fewest_blind;
    bool is_settled;

    // The replay switches on the cameras of the best setting, one a step.
    int switched_on;
};

// Whether a camera of that type looks that way once it has been turned clockwise `turn` times.
bool cameras_looks(int type, int turn, Direction direction);

// Finds the cameras and what they see, up to the cells that hold anything in `blocking`.
void cameras_start_with(const Input *input, State *state, Range blocking);

static inline int cameras_turn(const Camera *camera, int setting) {
    return setting / camera->settings_after % camera->turn_count;
}

// The empty cells that none of the first `count` cameras sees.
Bits cameras_blind(const State *state, int setting, int count);

DECLARE_PROBLEM(cameras);

#endif
