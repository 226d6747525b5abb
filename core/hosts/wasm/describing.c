// The exports that tell the page's build what a problem's format and layers are.
#include "format/describe.h"
#include "hosts/wasm/exchange.h"

EXPORTED(int, snakedice_format, int problem_number) {
    const Problem *problem = problem_numbered(problem_number);
    if (!problem) {
        return BAD_CALL;
    }
    describe_format(problem_format(problem), begin_reply());
    return end_reply();
}

EXPORTED(int, snakedice_layer_types, int step) {
    Run *run = open_run();
    if (!run) {
        return BAD_CALL;
    }
    run_seek(run, step);
    report_layer_types(run, begin_reply());
    return end_reply();
}
