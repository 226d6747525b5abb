#include "debugger/search/tally.h"

Tally *tally_of(Tallies *tallies, const Sighting *sighting, int coding, bool makes) {
    int16_t *place = &tallies->places[sighting->holder][coding];
    if (*place == 0 && makes && tallies->count < TALLY_MAX_COUNT) {
        Tally *made = &tallies->at[tallies->count++];
        *made = (Tally){sighting->holder, sighting->name, .needed = 2};
        for (int stage = 0; stage < WINNER_MAX_STAGES; stage++) {
            made->moments[stage] = NOT_REACHED;
        }
        *place = (int16_t)tallies->count;
    }
    tallies->is_doubtful |= *place == 0 && makes;
    return *place == 0 ? NULL : &tallies->at[*place - 1];
}

static uint32_t hash_numbers(uint32_t hash, const int *numbers, int count) {
    for (int index = 0; index < count; index++) {
        hash = (hash ^ (uint32_t)numbers[index]) * 0x9e3779b1U + 1;
        hash ^= hash >> 15;
    }
    return hash;
}

static void count_hash(Tally *tally, uint32_t hash) {
    uint8_t *byte = &tally->hashes[hash % TALLY_HASH_BITS / 8];
    tally->different += !(*byte >> hash % 8 & 1);
    *byte |= (uint8_t)(1U << hash % 8);
}

void tally_candidate(Tally *tally, const int *numbers, int count) {
    count_hash(tally, hash_numbers(0, numbers, count));
}

void tally_grid(Tally *tally, const Winner *winner, const WinnerGrid *grid) {
    uint32_t hash = 0;
    for (int row = 0; row < winner->rows; row++) {
        hash = hash_numbers(hash, grid->at[row], winner->cols);
    }
    count_hash(tally, hash);
}

// The first time, or better the first after the stage before.
void tally_stage(Tally *tally, int stage, int moment) {
    if (tally->moments[stage] == NOT_REACHED ||
        (stage > 0 && tally->moments[stage] < tally->moments[stage - 1])) {
        tally->moments[stage] = moment;
    }
}

// A digit counts as its number.
static bool read_cell(const Recording *recording, Value value, int *number) {
    if (value.tag == TAG_STRING && recording_text(recording, value.payload).length == 1) {
        value = (Value){TAG_CHARACTER, recording_text(recording, value.payload).data[0]};
    }
    bool is_digit = value.tag == TAG_CHARACTER && within(value.payload, RANGE('0', '9'));
    *number = value.payload - (is_digit ? '0' : 0);
    return value.tag == TAG_INTEGER || value.tag == TAG_BOOLEAN || value.tag == TAG_CHARACTER;
}

static Value element_of(const Recording *recording, Value list, int index) {
    const Object *object = object_of(recording, list);
    return object && object->kind <= OBJECT_QUEUE ? element_at(recording, list.payload, index)
                                                  : (Value){TAG_ABSENT, 0};
}

bool read_grid(Tallies *tallies, Value value, int layout, WinnerGrid *grid) {
    enum { FLAT = GRID_LAYOUT_COUNT - 1, LEAST_OVERSIZED = 64 };
    const Recording *recording = tallies->recording;
    const Winner *winner = tallies->winner;
    int length = value.tag == TAG_OBJECT ? object_of(recording, value)->length : 0;
    if (layout == FLAT && length != winner->rows * winner->cols && length < LEAST_OVERSIZED) {
        return false;
    }
    int border = layout & 1;
    bool is_swapped = layout & 2;
    for (int row = winner->rows - 1; row >= 0; row--) {
        for (int col = winner->cols - 1; col >= 0; col--) {
            Value line = layout == FLAT
                             ? value
                             : element_of(recording, value, border + (is_swapped ? col : row));
            int index =
                layout == FLAT ? row * winner->cols + col : border + (is_swapped ? row : col);
            tallies->work_left--;
            if (!read_cell(recording, element_of(recording, line, index), &grid->at[row][col])) {
                return false;
            }
        }
    }
    return true;
}

static int flatten(const Recording *recording, Value value, int *numbers, Range room, int levels) {
    enum { LONGEST = 6 };
    const Object *object = object_of(recording, value);
    if (value.tag == TAG_INTEGER && room.min < room.max) {
        numbers[room.min++] = value.payload;
    }
    if (!object || levels == 0 || object->length > LONGEST || object->kind == OBJECT_SET ||
        object->kind == OBJECT_MAP) {
        return room.min;
    }
    for (int index = 0; index < object->length; index++) {
        room.min = flatten(recording, element_at(recording, value.payload, index), numbers, room,
                           levels - 1);
    }
    FOR_EACH_FIELD(field, recording, value.payload) {
        room.min = flatten(recording, value_written(recording, recording->fields[field].writer),
                           numbers, room, levels - 1);
    }
    return room.min;
}

int flatten_numbers(const Recording *recording, Value value, int *numbers, int most) {
    return flatten(recording, value, numbers, RANGE(0, most), 2);
}
