// Prints for each file the least microseconds that our solver and the textbook one take on it.
// Usage: time_solvers ID FILE...
#include "naive/naive.h"
#include "support.h"

#include <time.h>

typedef void Textbook(FILE *in, FILE *out);

static Textbook *const TEXTBOOKS[] = {
#define PROBLEM(name) naive_##name,
#include "problems/list.h"
#undef PROBLEM
};

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// With no textbook, it times ours. Both read the text.
static double least_time(const Problem *problem, Textbook *textbook, Slice text) {
    static Reading reading;
    double least = 1e12;
    for (int round = 0; round < (textbook ? 2 : 8); round++) {
        FILE *in = fmemopen((void *)text.data, text.length, "r");
        FILE *out = fmemopen(reading.answer, sizeof reading.answer, "w");
        Text answer = text_over(reading.answer, sizeof reading.answer);
        double start = microseconds();
        if (textbook) {
            textbook(in, out);
        } else if (read_canonical(&reading, problem, text)) {
            run_to_answer(problem, reading.input.bytes, &reading.scratch, &answer);
        }
        double spent = microseconds() - start;
        least = spent < least ? spent : least;
        fclose(in);
        fclose(out);
    }
    return least;
}

int main(int argc, char **argv) {
    for (int place = 0; place < COUNT_OF(TEXTBOOKS); place++) {
        const Problem *problem = all_problems().list[place];
        for (int index = 2; index < argc && strcmp(problem->id, argv[1]) == 0; index++) {
            Slice text = file_contents(argv[index]);
            printf("%.0f ", least_time(problem, NULL, text));
            printf("%.0f\n", least_time(problem, TEXTBOOKS[place], text));
        }
    }
    return 0;
}
