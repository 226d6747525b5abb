// For each seed, prints the generated input, its answer and a NUL, once the textbook solver has
// agreed. tests/web/sweep.test.mjs holds wasm to the same.
// Usage: sweep ID COUNT
#include "support.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    const Problem *problem = problem_with_id(argv[1]);
    for (uint32_t seed = 0; seed < strtoul(argv[2], NULL, 10); seed++) {
        Slice text = generated(problem, seed % 10 == 0 ? SIZING_MAX : (Sizing)(seed % 2), seed);
        const Reading *reading = read_slice(problem, text);
        const char *answer = reading->outcome == OUTCOME_VALID ? play(reading)->answer : NULL;
        if (!answer || strcmp(answer, naive_answer(problem, text)) != 0) {
            fprintf(stderr, "seed %u is not valid, or the solvers differ:\n%s", seed, text.data);
            return 1;
        }
        printf("%s%s%c", text.data, answer, '\0');
    }
    return 0;
}
