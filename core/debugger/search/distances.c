#include "debugger/search/distances.h"

// An array or a map, read as distances by square.
typedef struct {
    int index_shift;
    int value_shift;
    int moves[WINNER_MAX_SQUARES]; // NOT_REACHED where it holds no distance
    int writers[WINNER_MAX_SQUARES];
    int farthest;
    int agreeing;
    int wrong; // the first such square, or NOT_REACHED
} DistanceTable;

static int writer_of_entry(const Recording *recording, int object, int key) {
    const Object *holder = &recording->objects[object];
    if (holder->kind != OBJECT_MAP) {
        return element_writer(recording, object, key);
    }
    for (int index = 0; index + 1 < holder->length; index += 2) {
        Value own = element_at(recording, object, index);
        if (own.tag == TAG_INTEGER && own.payload == key) {
            return element_writer(recording, object, index + 1);
        }
    }
    return NO_CHANGE;
}

// Distances rise by one from the start's. What lies past a gap stands for "not yet".
static bool read_table(const Recording *recording, const Winner *winner, int object,
                       DistanceTable *table) {
    int start = winner->squares[0];
    Value origin =
        value_written(recording, writer_of_entry(recording, object, start + table->index_shift));
    if (origin.tag != TAG_INTEGER || !within(origin.payload, RANGE(0, 1))) {
        return false;
    }
    table->value_shift = origin.payload;
    bool occurs[WINNER_MAX_SQUARES + 1] = {true};
    for (int square = start + 1; square <= winner->last_square; square++) {
        table->writers[square] = writer_of_entry(recording, object, square + table->index_shift);
        Value value = value_written(recording, table->writers[square]);
        bool is_distance = value.tag == TAG_INTEGER && value.payload > origin.payload &&
                           value.payload < WINNER_MAX_SQUARES;
        table->moves[square] = is_distance ? value.payload - origin.payload : NOT_REACHED;
        occurs[larger(table->moves[square], 0)] = true;
    }
    while (occurs[table->farthest + 1]) {
        table->farthest++;
    }
    int count = 0;
    for (int square = start + 1; square <= winner->last_square; square++) {
        table->moves[square] =
            table->moves[square] > table->farthest ? NOT_REACHED : table->moves[square];
        count += table->moves[square] != NOT_REACHED;
    }
    // Marks of a visit are all alike, and squares' numbers are nearly all different.
    return table->farthest >= 2 && 3 * table->farthest <= count;
}

// Returns whether it pairs: most squares that are one move away agree.
static bool compare_table(const Winner *winner, DistanceTable *table) {
    Range squares = {winner->squares[0] + 1, winner->last_square};
    // A program may book a jump under the square where it starts, and not where it ends.
    bool books_starts = false;
    for (int square = squares.min; square <= squares.max; square++) {
        books_starts |=
            table->moves[square] != NOT_REACHED && winner->distances[square].moves == NOT_REACHED;
    }
    int near_balance = 0;
    table->wrong = NOT_REACHED;
    for (int square = squares.min; square <= squares.max; square++) {
        SquareDistance right = winner->distances[square];
        int held = table->moves[square];
        bool is_late = held == NOT_REACHED || held > right.moves;
        if (right.step == NOT_REACHED || (is_late && right.is_jump && books_starts)) {
            continue;
        }
        table->agreeing += held == right.moves;
        near_balance += right.moves != 1 ? 0 : held == 1 ? 1 : -1;
        // A search may stop with its last two distances still incomplete.
        bool is_wrong = held == NOT_REACHED ? right.moves + 2 <= table->farthest
                                            : held != right.moves;
        if (is_wrong &&
            (table->wrong == NOT_REACHED || right.step < winner->distances[table->wrong].step)) {
            table->wrong = square;
        }
    }
    return near_balance >= 2;
}

static int first_writer_beyond(const Winner *winner, const DistanceTable *table, int moves) {
    int first = INT32_MAX;
    for (int square = winner->squares[0] + 1; square <= winner->last_square; square++) {
        first = table->moves[square] > moves ? smaller(first, table->writers[square]) : first;
    }
    return first;
}

static void describe(const Recording *recording, const Winner *winner, const DistanceTable *table,
                     WrongDistance *found) {
    int square = table->wrong;
    int right = winner->distances[square].moves;
    found->square = square;
    found->index = square + table->index_shift;
    found->is_set = table->moves[square] != NOT_REACHED;
    found->held = table->moves[square] + table->value_shift;
    found->right = right + table->value_shift;
    found->moment = moment_of_change(recording, found->is_set
                                                    ? table->writers[square]
                                                    : first_writer_beyond(winner, table, right));
}

bool find_wrong_distance(Recording *recording, const Winner *winner, WrongDistance *found) {
    enum { MOST_ARRAYS = 2000, LEAST_ENTRIES = 16 };
    recording_seek(recording, recording->moment_count);
    Memory memory = {0};
    bool *was_read = memory_zeroed(&memory, (size_t)recording->object_count);
    DistanceTable best = {.wrong = NOT_REACHED};
    int arrays = 0;
    for (const Change *change = recording->changes;
         change < recording->changes + recording->change_count && arrays <= MOST_ARRAYS; change++) {
        const Object *object = object_of(recording, (Value){change->tag, change->payload});
        if (change->kind != EVENT_FIELD || !object || was_read[change->payload] ||
            (object->kind != OBJECT_LIST && object->kind != OBJECT_MAP) ||
            !within(object->length, RANGE(LEAST_ENTRIES, 16 * WINNER_MAX_SQUARES))) {
            continue;
        }
        was_read[change->payload] = true;
        arrays++;
        for (int shift = 0; shift >= -1; shift--) {
            DistanceTable table = {.index_shift = shift};
            if (read_table(recording, winner, change->payload, &table) &&
                compare_table(winner, &table) && table.agreeing >= best.agreeing + (shift != 0)) {
                best = table;
                Text name = text_over(found->variable, sizeof found->variable);
                text_set(&name, recording_text(recording, recording->fields[change->index].name));
            }
        }
    }
    memory_release(&memory);
    if (best.wrong == NOT_REACHED || arrays > MOST_ARRAYS || recording->end != RECORDING_WHOLE) {
        return false;
    }
    describe(recording, winner, &best, found);
    return true;
}
