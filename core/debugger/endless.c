// It looks at the last quarter of the recording, throughout which one loop must be running.
#include "debugger/endless.h"

#include "debugger/fingerprint.h"

static int outermost_frame(const Recording *recording, int start) {
    int frame = recording->moments[start].frame;
    for (int moment = start; moment < recording->moment_count; moment++) {
        frame = smaller(frame, recording->moments[moment].frame);
    }
    return frame;
}

// The innermost that the frame never leaves, or NULL.
static const Loop *running_loop(const Recording *recording, int start, int frame) {
    Range sites = {INT32_MAX, 0};
    for (int moment = start; moment < recording->moment_count; moment++) {
        if (recording->moments[moment].frame == frame) {
            Site site = recording->moments[moment].site;
            sites = RANGE(smaller(sites.min, site), larger(sites.max, site));
        }
    }
    for (const Loop *loop = recording->loops; loop < recording->loops + recording->loop_count;
         loop++) {
        if (loop->head == sites.min && loop->end >= sites.max) {
            return loop;
        }
    }
    return NULL;
}

// It must rise in both halves of the time, and never fall.
static bool only_rises(const Recording *recording, int start, int field) {
    int first = recording->moments[start].changes;
    int halves = 0;
    for (int change = recording->fields[field].writer; change >= first;) {
        int previous = recording->changes[change].previous;
        Value before = value_written(recording, previous);
        Value after = value_written(recording, change);
        if (before.tag != TAG_INTEGER || after.tag != TAG_INTEGER ||
            after.payload < before.payload) {
            return false;
        }
        bool is_late = change - first > recording->change_count - change;
        halves |= (after.payload > before.payload) << is_late;
        change = previous;
    }
    return halves == 3;
}

static void find_counters(const Recording *recording, int start, int frame, EndlessLoop *found) {
    for (; frame != NO_OBJECT; frame = recording->objects[frame].caller) {
        FOR_EACH_FIELD(field, recording, frame) {
            if (found->counter_count < ENDLESS_MAX_COUNTERS &&
                only_rises(recording, start, field)) {
                found->counters[found->counter_count++] = field;
            }
        }
    }
}

static bool names_counter(const Recording *recording, const Listing *listing, Range tokens,
                          const EndlessLoop *found) {
    for (int token = tokens.min; token <= tokens.max; token++) {
        for (int index = 0; index < found->counter_count; index++) {
            Slice name = recording_text(recording, recording->fields[found->counters[index]].name);
            if (same_slice(listing->tokens[token].lexeme.text, name)) {
                return true;
            }
        }
    }
    return false;
}

// From its `while` or its first semicolon to the end of its test. It is empty for a for-each loop.
static Range test_of_loop(const Listing *listing, int line) {
    Range tokens = listing_line(listing, line);
    Range test = {tokens.min, tokens.max};
    while (test.min <= tokens.max && !is_one_of(listing->tokens[test.min].lexeme, "while for")) {
        test.min++;
    }
    if (test.min > tokens.max) {
        return test;
    }
    bool is_for = is_lexeme(listing->tokens[test.min].lexeme, "for");
    int semicolons = 0;
    int open = 0;
    for (int token = test.min; token <= tokens.max; token++) {
        Lexeme lexeme = listing->tokens[token].lexeme;
        open += is_one_of(lexeme, "( [") - is_one_of(lexeme, ") ]");
        if (is_for && open == 1 && is_lexeme(lexeme, ";")) {
            *(semicolons++ == 0 ? &test.min : &test.max) = token;
        } else if (open == 0 &&
                   is_lexeme(lexeme, listing->language == LANGUAGE_PYTHON ? ":" : ")")) {
            test.max = is_for ? test.max : token;
            break;
        }
    }
    return is_for && semicolons != 2 ? RANGE(0, -1) : test;
}

// A for-each loop ends by what is not recorded, and a counter in a test may end its loop.
static bool may_end(const Recording *recording, const Listing *listing, const Loop *loop,
                    const EndlessLoop *found) {
    Range head = listing_line(listing, site_line(loop->head));
    bool is_do = head.min <= head.max && is_lexeme(listing->tokens[head.min].lexeme, "do");
    Range test = test_of_loop(listing, site_line(is_do ? loop->end : loop->head));
    return test.min > test.max || names_counter(recording, listing, test, found);
}

static uint64_t hash_state(Fingerprint *fingerprint, int frame, const EndlessLoop *found) {
    const Recording *recording = fingerprint->recording;
    fingerprint_begin(fingerprint);
    for (; frame != NO_OBJECT; frame = recording->objects[frame].caller) {
        FOR_EACH_FIELD(field, recording, frame) {
            bool is_counter = false;
            for (int index = 0; index < found->counter_count; index++) {
                is_counter |= found->counters[index] == field;
            }
            int writer = is_counter ? NO_CHANGE : recording->fields[field].writer;
            fingerprint_add(fingerprint, value_written(recording, writer));
        }
    }
    return fingerprint->hash;
}

// Going back from the last pass, its state must come twice more at equal distances.
static bool find_period(Fingerprint *fingerprint, Recording *recording, int start, int frame,
                        Site head, EndlessLoop *found) {
    uint64_t last = 0;
    int passes = 0;
    for (int moment = recording->moment_count - 1; moment >= start; moment--) {
        const Moment *at = &recording->moments[moment];
        if (at->frame != frame || at->site != head || at->is_resumed) {
            continue;
        }
        recording_seek(recording, moment);
        uint64_t hash = hash_state(fingerprint, frame, found);
        if (fingerprint->work_left < 0) {
            return false;
        }
        if (passes == 0) {
            last = hash;
            found->second = moment;
        } else if (hash == last && passes == 2 * found->period) {
            return true;
        } else if (hash == last && (found->period == 0 || passes > 2 * found->period)) {
            found->period = passes;
            found->first = moment;
        }
        passes++;
    }
    return false;
}

bool find_endless_loop(Recording *recording, const Listing *listing, EndlessLoop *found) {
    enum { MOST_WORK = 30000000 };
    *found = (EndlessLoop){0};
    int start = recording->moment_count - 1 - recording->moment_count / 4;
    int frame = outermost_frame(recording, start);
    const Loop *loop = running_loop(recording, start, frame);
    if (recording->end != RECORDING_FULL || !loop) {
        return false;
    }
    recording_seek(recording, recording->moment_count);
    find_counters(recording, start, frame, found);
    if (may_end(recording, listing, loop, found)) {
        return false;
    }
    Fingerprint fingerprint = {recording, .work_left = MOST_WORK};
    bool repeats = find_period(&fingerprint, recording, start, frame, loop->head, found);
    memory_release(&fingerprint.visits);
    return repeats;
}
