#include "debugger/search/best_so_far.h"

typedef struct {
    int writes; // that changed its value
    int value;
    int last_gain;    // a change, if there has been a gain
    int first_excess; // 1 + a change
    bool has_gained;
    bool has_lost;
    bool has_jumped; // by more than a counter does
} History;

static void note_write(History *history, int change, int value, Goal goal, int right) {
    int64_t gain = ((int64_t)value - history->value) * goal;
    if (history->writes > 0 && gain == 0) {
        return;
    }
    // C and Java fill a global with 0 before the program gives it a starting value.
    bool is_start =
        history->writes == 0 || (history->writes == 1 && history->value == 0 && gain < 0);
    history->writes++;
    history->value = value;
    if (is_start) {
        return;
    }
    history->has_gained = true;
    history->has_lost |= gain < 0;
    history->has_jumped |= gain > 1;
    history->last_gain = change;
    if (history->first_excess == 0 && beats(value, right, goal)) {
        history->first_excess = change + 1;
    }
}

static bool is_repeated(const Recording *recording, int moment) {
    const Moment *moments = recording->moments;
    for (int other = 0; other < recording->moment_count; other++) {
        if (other != moment && moments[other].site == moments[moment].site &&
            moments[other].is_resumed == moments[moment].is_resumed) {
            return true;
        }
    }
    return false;
}

// A gain may come only once, but then the test before it is repeated. A size is read just once.
static bool is_in_repeated_code(const Recording *recording, int change) {
    int moment = moment_of_change(recording, change);
    const Moment *now = &recording->moments[moment];
    return is_repeated(recording, moment) ||
           (moment > 0 && now[-1].frame == now->frame && is_repeated(recording, moment - 1));
}

// A variable of a function that is called again holds one candidate's numbers, not the search's.
static bool *find_functions_called_again(const Recording *recording, Memory *memory) {
    bool *is_called_again = memory_zeroed(memory, 2 * (size_t)recording->text_count);
    bool *is_called = is_called_again + recording->text_count;
    for (int index = 0; index < recording->object_count; index++) {
        const Object *object = &recording->objects[index];
        if (object->kind == OBJECT_FRAME) {
            is_called_again[object->name] = is_called[object->name];
            is_called[object->name] = true;
        }
    }
    return is_called_again;
}

bool find_best_so_far(const Recording *recording, Goal goal, int last, int right, BestSoFar *best) {
    Memory memories[2] = {0};
    const bool *is_called_again = find_functions_called_again(recording, &memories[0]);
    History *histories =
        memory_zeroed(&memories[1], (size_t)(recording->field_count + 1) * sizeof(History));
    for (int index = 0; index < recording->change_count; index++) {
        const Change *change = &recording->changes[index];
        if (!is_variable_change(recording, change) ||
            is_called_again[recording->objects[change->object].name]) {
            continue;
        }
        History *history = &histories[change->index];
        if (change->tag == TAG_INTEGER) {
            note_write(history, index, change->payload, goal, right);
        } else if (change->tag == TAG_OTHER && history->writes == 0) {
            // An infinity, or a number too large to record, is a starting value.
            note_write(history, index, goal == GOAL_MOST ? INT32_MIN : INT32_MAX, goal, right);
        }
    }
    const History *latest = NULL;
    for (const History *each = histories; each < histories + recording->field_count; each++) {
        if (each->has_gained && each->has_jumped && !each->has_lost && each->value == last &&
            (!latest || each->last_gain > latest->last_gain)) {
            latest = each;
        }
    }
    bool is_found = latest && is_in_repeated_code(recording, latest->last_gain);
    if (is_found) {
        *best =
            (BestSoFar){recording->fields[recording->changes[latest->last_gain].index].name, false,
                        moment_after_change(recording, latest->last_gain), NOT_REACHED, 0};
    }
    if (is_found && latest->first_excess > 0) {
        best->excess_moment = moment_of_change(recording, latest->first_excess - 1);
        best->excess = recording->changes[latest->first_excess - 1].payload;
    }
    memory_release(&memories[0]);
    memory_release(&memories[1]);
    return is_found;
}
