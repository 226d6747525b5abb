#include "judge/schedule.h"

#include <string.h>

// Each sweep of cheap cases may have this share of the search, in thousandths.
enum { CHEAP_SHARE = 250 };

// Python takes a few milliseconds for the first, and a tenth of a second for the second.
enum { TINY_WORK = 5000, MID_WORK = 100000 };

enum { MOST_DRAWS_IN_VAIN = 2000 };

Schedule schedule_start(const Judging *judging, uint32_t seed, Reading *reading) {
    Schedule schedule = {.cases = {.judging = judging, .seed = seed}};
    schedule.sweep = judging->has_generator ? SWEEP_ALL : SWEEP_TINY;
    Cases tiny = schedule.cases;
    Case made = {0};
    for (tiny.drawn = cases_fixed_count(judging); tiny.drawn < cases_required_count(judging);) {
        cases_draw(&tiny, &made, reading);
        if (made.input.length > schedule.tiny_bytes) {
            schedule.tiny_bytes = made.input.length;
        }
    }
    text_release(&made.input);
    text_release(&made.expected);
    return schedule;
}

static bool is_sweep_over(const Schedule *schedule, int used) {
    const Cases *cases = &schedule->cases;
    if (schedule->sweep == SWEEP_ALL ||
        (schedule->sweep == SWEEP_TINY && cases->drawn < cases_required_count(cases->judging))) {
        return false;
    }
    return used >= CHEAP_SHARE * ((int)schedule->sweep + 1) || cases->drawn >= SCHEDULE_CHEAP_DRAWS;
}

static bool is_worth_drawing(const Schedule *schedule) {
    int index = schedule->cases.drawn;
    if (index < SCHEDULE_CHEAP_DRAWS && (schedule->taken[index / 8] >> index % 8 & 1)) {
        return false;
    }
    Sizing sizing = cases_next_sizing(&schedule->cases);
    return schedule->sweep == SWEEP_ALL || sizing == SIZING_TINY ||
           (sizing == SIZING_MID && schedule->sweep == SWEEP_MID);
}

static bool is_cheap_enough(const Schedule *schedule, const Case *made, Reading *reading) {
    const Judging *judging = schedule->cases.judging;
    bool is_tiny = schedule->sweep == SWEEP_TINY;
    if (schedule->sweep == SWEEP_ALL) {
        return true;
    }
    if (judging->work) {
        return read_canonical(reading, judging->problem, text_slice(&made->input)) &&
               judging->work(reading->input) <= (is_tiny ? TINY_WORK : MID_WORK);
    }
    size_t largest = (size_t)problem_largest(judging->problem).bytes;
    return made->input.length <= (is_tiny ? schedule->tiny_bytes : largest / 2);
}

// Returns whether that gave a case for this sweep.
static bool draw(Schedule *schedule, const Seen *seen, Case *made, Reading *reading) {
    Cases *cases = &schedule->cases;
    int index = cases->drawn;
    if (!is_worth_drawing(schedule)) {
        cases->drawn++;
        return false;
    }
    cases_draw(cases, made, reading);
    if (!is_cheap_enough(schedule, made, reading)) {
        return false;
    }
    if (index < SCHEDULE_CHEAP_DRAWS) {
        schedule->taken[index / 8] |= (uint8_t)(1 << index % 8);
    }
    return made->next == PROGRAM_GENERATOR || (!seen_has(seen, made->input.data) &&
                                               case_solve(made, cases->judging->problem, reading));
}

bool schedule_next(Schedule *schedule, int used, Seen *seen, Case *made, Reading *reading) {
    int draws = 0;
    do {
        draws += schedule->sweep == SWEEP_ALL && schedule->cases.drawn >= SCHEDULE_CHEAP_DRAWS;
        if (draws > MOST_DRAWS_IN_VAIN) {
            return false;
        }
        while (is_sweep_over(schedule, used)) {
            schedule->sweep++;
            schedule->cases.drawn = 0;
        }
    } while (!draw(schedule, seen, made, reading));
    if (made->next != PROGRAM_GENERATOR) {
        seen_add(seen, made->input.data);
    }
    schedule->made++;
    return true;
}

bool schedule_has_required_left(const Schedule *schedule) {
    const Judging *judging = schedule->cases.judging;
    return !judging->has_generator &&
           (schedule->sweep != SWEEP_ALL || schedule->cases.drawn < cases_required_count(judging));
}

void coverage_add(Coverage *coverage, const Case *passed) {
    const char *origin = passed->origin;
    if (strcmp(origin, "given") == 0) {
        coverage->given++;
    } else if (strcmp(origin, "example") == 0) {
        coverage->examples++;
    } else if (strcmp(origin, "mistake") == 0) {
        coverage->mistakes++;
    } else if (strcmp(origin, "boundary") == 0) {
        coverage->boundaries++;
    } else {
        coverage->random++;
        coverage->largest += strcmp(origin, "max") == 0;
    }
}
