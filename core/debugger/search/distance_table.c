#include "debugger/search/distance_table.h"

#include "debugger/search/tally.h"

static int moves_of(const DistanceTable *table, int number) {
    return number > table->value_shift && number < WINNER_MAX_SQUARES ? number - table->value_shift
                                                                      : NOT_REACHED;
}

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

static bool read_array(const Recording *recording, const Winner *winner, int object,
                       DistanceTable *table) {
    int start = winner->squares[0];
    Value origin =
        value_written(recording, writer_of_entry(recording, object, start + table->index_shift));
    if (origin.tag != TAG_INTEGER || !within(origin.payload, RANGE(0, 1))) {
        return false;
    }
    table->value_shift = origin.payload;
    for (int square = start + 1; square <= winner->last_square; square++) {
        int writer = writer_of_entry(recording, object, square + table->index_shift);
        Value value = value_written(recording, writer);
        table->moves[square] =
            value.tag == TAG_INTEGER ? moves_of(table, value.payload) : NOT_REACHED;
        table->moments[square] = moment_of_change(recording, writer);
    }
    return true;
}

bool offer_arrays(Recording *recording, const Winner *winner, DistanceTable *best) {
    enum { MOST_ARRAYS = 2000, LEAST_ENTRIES = 16 };
    recording_seek(recording, recording->moment_count);
    Memory memory = {0};
    bool *was_read = memory_zeroed(&memory, (size_t)recording->object_count);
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
            DistanceTable table = {recording->fields[change->index].name, .index_shift = shift};
            if (read_array(recording, winner, change->payload, &table)) {
                offer_table(winner, table, best);
            }
        }
    }
    memory_release(&memory);
    return arrays <= MOST_ARRAYS;
}

enum { MOST_PAIR_TABLES = 16 };

typedef struct {
    const Recording *recording;
    const Winner *winner;
    bool was_seen[SIGHTING_MAX_HOLDERS];
    int count;
    struct {
        int holder;
        int square_place; // in the pair
        DistanceTable table;
    } at[MOST_PAIR_TABLES];
} PairTables;

// A holder's first pair must be the start, with a count of 0 or 1.
static void start_tables(PairTables *tables, const Sighting *sighting, const int *pair) {
    int start = tables->winner->squares[0];
    for (int place = 0; place < 2 && tables->count < MOST_PAIR_TABLES; place++) {
        if (within(pair[place], RANGE(start - 1, start)) && within(pair[!place], RANGE(0, 1))) {
            DistanceTable table = {sighting->name, pair[place] - start,
                                   .value_shift = pair[!place]};
            for (int square = 0; square < WINNER_MAX_SQUARES; square++) {
                table.moves[square] = NOT_REACHED;
            }
            tables->at[tables->count].holder = sighting->holder;
            tables->at[tables->count].square_place = place;
            tables->at[tables->count++].table = table;
        }
    }
}

// Each square keeps the least count that it came with.
static bool visit_pair(const Sighting *sighting, void *context) {
    PairTables *tables = context;
    int pair[3];
    if ((sighting->kind != SIGHTING_ELEMENT && sighting->kind != SIGHTING_CALL) ||
        flatten_numbers(tables->recording, sighting->value, pair, COUNT_OF(pair)) != 2) {
        return true;
    }
    if (!tables->was_seen[sighting->holder]) {
        tables->was_seen[sighting->holder] = true;
        start_tables(tables, sighting, pair);
    }
    for (int index = 0; index < tables->count; index++) {
        DistanceTable *table = &tables->at[index].table;
        int place = tables->at[index].square_place;
        int square = clamped(pair[place], RANGE(-2, WINNER_MAX_SQUARES)) - table->index_shift;
        int moves = moves_of(table, pair[!place]);
        if (tables->at[index].holder == sighting->holder && moves != NOT_REACHED &&
            within(square, RANGE(0, tables->winner->last_square)) &&
            (table->moves[square] == NOT_REACHED || moves < table->moves[square])) {
            table->moves[square] = moves;
            table->moments[square] = larger(0, sighting->moment - 1);
        }
    }
    return true;
}

bool offer_pairs(Recording *recording, const Winner *winner, DistanceTable *best) {
    PairTables tables = {recording, .winner = winner};
    bool has_seen_all = visit_sightings(recording, visit_pair, &tables);
    for (int index = 0; index < tables.count; index++) {
        offer_table(winner, tables.at[index].table, best);
    }
    return has_seen_all;
}
