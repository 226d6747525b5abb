#include "base/die.h"

const Die DIE_AS_NUMBERED = {.top = 1, .bottom = 6, .side = {2, 3, 5, 4}};

void die_roll(Die *die, Direction direction) {
    int *front = &die->side[direction];
    int *rear = &die->side[reversed(direction)];
    int old_top = die->top;
    die->top = *rear;
    *rear = die->bottom;
    die->bottom = *front;
    *front = old_top;
}

void die_to_json(const Die *die, Json *json, const char *key) {
    json_begin_object(json, key);
    json_int(json, "top", die->top);
    json_int(json, "bottom", die->bottom);
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        json_int(json, direction_name((Direction)side), die->side[side]);
    }
    json_end_object(json);
}
