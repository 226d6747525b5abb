#include "debugger/compare/spectrum.h"

enum { MOST_STEPS_COUNTED = 28 };

void count_lines(const Recording *recording, int from, int to, int16_t *counts) {
    bool seen[MOST_LINES] = {false};
    for (int moment = from; moment < to; moment++) {
        int line = line_within(line_of_moment(recording, moment));
        counts[line] = (int16_t)(counts[line] + !seen[line]);
        seen[line] = true;
    }
}

void add_to_spectrum(Spectrum *spectrum, Heartbeat beat, const Example *example, int miss) {
    Visit visits[MOST_STEPS_COUNTED];
    int visit_count =
        smaller(MOST_STEPS_COUNTED, probe_visits(beat.probe, example, visits, MOST_STEPS_COUNTED));
    int count = first_count(beat, &example->right);
    for (int visit = 1; visit < visit_count && count < miss; visit++) {
        count = next_scheduled(&example->right, beat.schedule, count);
        bool is_wrong = count >= miss;
        spectrum->wrong_steps += is_wrong;
        count_lines(example->recording, visits[visit - 1].moment, visits[visit].moment,
                    is_wrong ? spectrum->in_wrong : spectrum->in_right);
    }
}

// The square of Ochiai's measure, in thousandths.
int suspicion_of(const Spectrum *spectrum, int line) {
    int wrong = spectrum->in_wrong[line];
    return wrong == 0 ? 0
                      : WHOLE * wrong * wrong /
                            (spectrum->wrong_steps * (wrong + spectrum->in_right[line]));
}
