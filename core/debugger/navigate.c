#include "debugger/navigate.h"

static bool can_move(const Recording *recording, int moment, int way) {
    return way > 0 ? moment < recording->moment_count - 1 : moment > 0;
}

static int frame_at(const Recording *recording, int moment) {
    return recording->moments[moment].frame;
}

// The statements of one line are one stop, unless a loop comes round again within it.
static bool starts_line(const Recording *recording, int moment) {
    if (moment == 0 || moment == recording->moment_count - 1) {
        return true;
    }
    const Moment *now = &recording->moments[moment];
    const Moment *before = now - 1;
    return now->frame != before->frame || now->site <= before->site ||
           site_line(now->site) != site_line(before->site);
}

// A frame has a higher number than its callers.
static bool is_called_from(const Recording *recording, int frame, int caller) {
    bool is_other = frame != caller;
    while (frame > caller) {
        frame = recording->objects[frame].caller;
    }
    return is_other && frame == caller;
}

// One moment on, passing over a call.
static int beyond_call(const Recording *recording, int moment, int way) {
    int frame = frame_at(recording, moment);
    moment += way;
    if (is_called_from(recording, frame_at(recording, moment), frame)) {
        while (can_move(recording, moment, way) && frame_at(recording, moment) > frame) {
            moment += way;
        }
    }
    return moment;
}

static int by_line(const Recording *recording, int moment, int way) {
    do {
        moment += way;
    } while (!starts_line(recording, moment));
    return moment;
}

static int over_calls(const Recording *recording, int moment, int way) {
    int frame = frame_at(recording, moment);
    do {
        moment = beyond_call(recording, moment, way);
    } while (can_move(recording, moment, way) && frame_at(recording, moment) == frame &&
             (recording->moments[moment].is_resumed || !starts_line(recording, moment)));
    return moment;
}

static int out_of_call(const Recording *recording, int moment, int way) {
    int frame = frame_at(recording, moment);
    while (can_move(recording, moment, way) && frame_at(recording, moment) == frame) {
        moment = beyond_call(recording, moment, way);
    }
    return moment;
}

// The start of a `for` counts as inside, since it is on the head's line.
static bool is_in_loop(const Loop *loop, Site site) {
    return site_line(site) >= site_line(loop->head) && site <= loop->end;
}

static const Loop *innermost_loop(const Recording *recording, Site site) {
    const Loop *found = NULL;
    for (int index = 0; index < recording->loop_count; index++) {
        const Loop *loop = &recording->loops[index];
        if (is_in_loop(loop, site) && (!found || loop->head > found->head)) {
            found = loop;
        }
    }
    return found;
}

static bool ends_pass(const Loop *loop, const Moment *moment) {
    return (moment->site == loop->head && !moment->is_resumed) || !is_in_loop(loop, moment->site);
}

static const Loop *loop_at(const Recording *recording, int moment) {
    return innermost_loop(recording, recording->moments[moment].site);
}

static int to_nearest_loop(const Recording *recording, int moment, int way) {
    do {
        moment += way;
    } while (can_move(recording, moment, way) && !loop_at(recording, moment));
    return moment;
}

static int by_pass(const Recording *recording, int start, int way) {
    int moment = start;
    while (!loop_at(recording, moment) && can_move(recording, moment, way)) {
        moment = out_of_call(recording, moment, way);
    }
    if (!can_move(recording, moment, way)) {
        return to_nearest_loop(recording, start, way);
    }
    const Loop *loop = loop_at(recording, moment);
    int frame = frame_at(recording, moment);
    do {
        moment = beyond_call(recording, moment, way);
    } while (can_move(recording, moment, way) && frame_at(recording, moment) == frame &&
             !ends_pass(loop, &recording->moments[moment]));
    return moment;
}

int moment_after_stride(const Recording *recording, int moment, Stride stride, int way) {
    static int (*const moves[STRIDE_COUNT])(const Recording *, int, int) = {by_line, over_calls,
                                                                            out_of_call, by_pass};
    moment = clamped(moment, RANGE(0, recording->moment_count - 1));
    return can_move(recording, moment, way) ? moves[stride](recording, moment, way) : moment;
}

int next_run_of_line(const Recording *recording, int moment, int line) {
    moment = clamped(moment, RANGE(0, recording->moment_count - 1));
    for (int count = 0; count < recording->moment_count; count++) {
        moment = (moment + 1) % recording->moment_count;
        if (line_of_moment(recording, moment) == line && !recording->moments[moment].is_resumed &&
            starts_line(recording, moment)) {
            return moment;
        }
    }
    return -1;
}
