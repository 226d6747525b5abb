#include "judge/supply.h"

#include "base/encoding.h"

#include <string.h>

enum {
    PATIENT_HANGS = 2, // after these, a program gets only a few times what it usually takes
    LEAST_JUDGED = 20,
    MOST_IN_VAIN = 200,
    MOST_HANGS_IN_VAIN = 12
};

void supply_start(Supply *supply, const int *limits) {
    for (ProgramRole role = 0; role < PROGRAM_COUNT; role++) {
        supply->waits[role] = (Waits){.limit = limits[role]};
        supply->hangs[role] = 0;
    }
}

static bool is_asked_again(const Trial *trial) {
    return trial->test.next == PROGRAM_REFERENCE && trial->test.expected.length > 0;
}

void supply_set_limit(const Supply *supply, Trial *trial) {
    ProgramRole role = trial->test.next;
    const Waits *waits = &supply->waits[role];
    if (role == PROGRAM_STUDENT) {
        trial->limit_milliseconds = trial->student_limit;
    } else if (is_asked_again(trial)) {
        trial->limit_milliseconds = waits->limit;
    } else {
        trial->limit_milliseconds = supply->hangs[role] < PATIENT_HANGS
                                        ? wait_first(waits)
                                        : wait_brief(waits, trial->test.input.length);
    }
}

void supply_drop(Trial *trial, ProgramRole stopped_by) {
    trial->state = TRIAL_ENDED;
    trial->is_unknown = true;
    trial->behaviour = (Behaviour){0};
    trial->stopped_by = stopped_by;
}

// Text that can go into JSON and back unchanged. Windows' line ends become plain ones.
static void set_text(Text *text, Slice bytes) {
    static Memory memory;
    uint16_t *units = memory_fit(&memory, (bytes.length + 1) * sizeof *units);
    int count = utf8_to_utf16(bytes, units);
    text_clear(text);
    for (int start = 0, at = 0; at <= count; at++) {
        if (at == count || units[at] == '\n') {
            int end = at > start && units[at - 1] == '\r' ? at - 1 : at;
            add_printable(units + start, end - start, end - start, text);
            text_add(text, at < count ? "\n" : "");
            start = at + 1;
        }
    }
}

static bool gives_again(const Trial *trial, Slice output) {
    static Text answer;
    set_text(&answer, output);
    return first_difference(text_slice(&trial->test.expected), text_slice(&answer)).index < 0;
}

// REASON_COUNT if there is none.
static Reason reason_to_stop(const Trial *trial, const Execution *execution) {
    bool has_ended = !execution->is_unknown && execution->ending == VERDICT_ACCEPTED;
    bool is_silent = count_tokens(execution->output) == 0;
    if (trial->test.next == PROGRAM_GENERATOR) {
        return has_ended && !is_silent ? REASON_COUNT : REASON_UNGENERATED;
    }
    if (is_asked_again(trial)) {
        // Time varies with the machine, so a late repeat leaves the answer standing.
        bool stands = execution->ending == VERDICT_TIME_LIMIT ||
                      (has_ended && gives_again(trial, execution->output));
        return stands ? REASON_COUNT : REASON_CHANGED;
    }
    if (!has_ended) {
        return is_exhaustion(execution->ending) ? REASON_HUNG : REASON_CRASHED;
    }
    return is_silent ? REASON_SILENT : REASON_COUNT;
}

void supply_take(Supply *supply, Trial *trial, const Execution *execution) {
    Case *test = &trial->test;
    ProgramRole role = test->next;
    Reason reason = reason_to_stop(trial, execution);
    if (is_exhaustion(execution->ending)) {
        supply->hangs[role]++;
    } else {
        waits_observe(&supply->waits[role], test->input.length, execution->milliseconds);
    }
    // The first answer came from a warm runtime, so this one replaces it, and is checked later.
    if (reason == REASON_CHANGED && trial->is_retried) {
        text_clear(&test->expected);
        reason = reason_to_stop(trial, execution);
    }
    if (reason != REASON_COUNT) {
        trial_end(trial, execution, PART_WHOLE);
        supply_drop(trial, role);
        trial->reason = reason;
        return;
    }
    if (role == PROGRAM_GENERATOR) {
        set_text(&test->input, execution->output);
        text_add(&test->input, test->input.data[test->input.length - 1] == '\n' ? "" : "\n");
    } else if (!is_asked_again(trial)) {
        set_text(&test->expected, execution->output);
    }
    test->next = role == PROGRAM_GENERATOR ? PROGRAM_REFERENCE : PROGRAM_STUDENT;
    trial->state = TRIAL_WAITING;
    supply_set_limit(supply, trial);
}

static int count_failures(const Supply *supply) {
    int count = 0;
    for (Reason reason = 0; reason < REASON_REPEATED; reason++) {
        count += supply->set_aside.counts[reason];
    }
    return count;
}

bool supply_has_example(const Supply *supply) {
    return count_failures(supply) > 0;
}

void supply_count(Supply *supply, const Trial *trial) {
    Reason reason = trial->stopped_by == PROGRAM_STUDENT ? REASON_REPEATED : trial->reason;
    if (reason != REASON_REPEATED && (!supply_has_example(supply) || reason == REASON_CHANGED ||
                                      case_is_smaller(&trial->test, &supply->example.test))) {
        trial_copy(&supply->example, trial);
    }
    supply->set_aside.counts[reason]++;
}

bool supply_is_hopeless(const Supply *supply, int judged) {
    const int *counts = supply->set_aside.counts;
    int hangs = supply->hangs[PROGRAM_GENERATOR] + counts[REASON_HUNG];
    return counts[REASON_CHANGED] > 0 || (judged == 0 && hangs >= MOST_HANGS_IN_VAIN) ||
           (judged <= 1 && count_failures(supply) + counts[REASON_REPEATED] >= MOST_IN_VAIN);
}

bool supply_is_too_poor(const Supply *supply, int judged) {
    const int *counts = supply->set_aside.counts;
    return counts[REASON_CHANGED] > 0 || judged == 0 ||
           (judged < LEAST_JUDGED && count_failures(supply) + counts[REASON_REPEATED] > judged);
}

const char *role_name(ProgramRole role) {
    static const char *const names[] = {"student", "reference", "generator"};
    return names[role];
}

const char *reason_name(Reason reason) {
    static const char *const names[] = {"crashed", "hung",        "silent",
                                        "changed", "ungenerated", "repeated"};
    return names[reason];
}

const char *reason_remark(Reason reason) {
    static const char *const ids[] = {"reference_crashed", "reference_hung",   "reference_silent",
                                      "reference_changed", "generator_failed", "generator_repeats"};
    return ids[reason];
}
