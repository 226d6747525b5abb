// Every subset of the jobs, with the days that it fills as bits.
#include "naive.h"

enum { DAYS = 15 };

void naive_jobs(FILE *in, FILE *out) {
    int fills[DAYS];
    int pays[DAYS];
    int days = naive_read_int(in);
    for (int day = 0; day < days; day++) {
        fills[day] = ((1 << naive_read_int(in)) - 1) << day;
        pays[day] = naive_read_int(in);
    }
    int most = 0;
    for (int subset = 0; subset < 1 << days; subset++) {
        int filled = 0;
        int clashes = 0;
        int total = 0;
        for (int day = 0; day < days; day++) {
            if (subset >> day & 1) {
                clashes |= filled & fills[day];
                filled |= fills[day];
                total += pays[day];
            }
        }
        most = !clashes && filled >> days == 0 && total > most ? total : most;
    }
    fprintf(out, "%d\n", most);
}
