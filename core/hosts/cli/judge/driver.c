#include "hosts/cli/judge/driver.h"

#include "hosts/cli/judge/locate.h"
#include "hosts/cli/judge/progress.h"
#include "hosts/cli/output.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

// A case that takes longer in a warm runtime is left to a fresh process to time.
enum { WARM_SHARE_OF_LIMIT = 4, NO_TICKET = -1 };

typedef struct {
    Runner runner;
    pthread_t thread;
    int ticket;
    Text input;
} Worker;

static Worker workers[WATCHDOG_MAX_SLOTS];

// What the workers and the watchdog share.
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    const Call *call;
    JudgeRun *run;
    bool is_judging;
    int jobs;
    const Runtime *runtime;
    int start_failure;
} shared = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void on_tick(void) {
    pthread_mutex_lock(&shared.lock);
    const JudgeRun *run = shared.run;
    const Judge *judge = shared.is_judging ? &run->judge : NULL;
    for (int index = 0; shared.is_judging && index < shared.jobs; index++) {
        if (workers[index].ticket != NO_TICKET && !judge_awaits(judge, workers[index].ticket)) {
            watch_cancel(workers[index].runner.slot);
        }
    }
    progress_show(shared.call, run->program.name, judge);
    pthread_cond_broadcast(&shared.changed);
    pthread_mutex_unlock(&shared.lock);
}

// Called and left with the lock held, which it gives up while the program runs.
static void execute(Worker *worker, Limits limits, bool must_be_plain, Execution *execution) {
    const Program *program = &shared.run->program;
    const Runtime *runtime = shared.runtime;
    pthread_mutex_unlock(&shared.lock);
    Slice input = text_slice(&worker->input);
    Limits warm_limits = limits;
    warm_limits.milliseconds =
        smaller(limits.milliseconds, program->limits.milliseconds / WARM_SHARE_OF_LIMIT);
    int failure = 0;
    if (must_be_plain || !runtime->warm.path ||
        !runner_run_warm(&worker->runner, &runtime->warm, input, warm_limits, execution)) {
        failure = runner_run(&worker->runner, &runtime->plain, input, limits, execution);
    }
    pthread_mutex_lock(&shared.lock);
    shared.start_failure = failure ? failure : shared.start_failure;
}

static bool should_go_on(void) {
    return !shared.start_failure && !watchdog_is_interrupted();
}

// Students submit Python under PyPy, so it takes over for the first time-out's repeat and from then
// on.
static void run_trial(Worker *worker, const Trial *trial) {
    Judge *judge = &shared.run->judge;
    const Program *program = &shared.run->program;
    bool is_pypy = shared.runtime == &program->faster;
    Limits limits = {trial->limit_milliseconds,
                     program->limits.megabytes +
                         (is_pypy ? program->faster_megabytes : program->runtime_megabytes)};
    worker->ticket = trial->ticket;
    text_set(&worker->input, text_slice(&trial->test.input));

    Execution execution = {0};
    execute(worker, limits, trial->must_be_plain, &execution);
    if (program->faster.plain.path && execution.ending == VERDICT_TIME_LIMIT &&
        judge->stage == STAGE_FIND && judge_awaits(judge, worker->ticket)) {
        shared.runtime = &program->faster;
    }
    if (should_go_on()) {
        judge_report(judge, worker->ticket, &execution, clock_milliseconds());
    }
    worker->ticket = NO_TICKET;
}

static void *work(void *worker) {
    Judge *judge = &shared.run->judge;
    pthread_mutex_lock(&shared.lock);
    while (should_go_on() && judge->stage != STAGE_DONE) {
        const Trial *trial = judge_next(judge, clock_milliseconds());
        pthread_cond_broadcast(&shared.changed);
        if (trial) {
            run_trial(worker, trial);
        } else if (judge->stage != STAGE_DONE) {
            pthread_cond_wait(&shared.changed, &shared.lock);
        }
    }
    pthread_mutex_unlock(&shared.lock);
    runner_stop_server(&((Worker *)worker)->runner);
    return NULL;
}

static void run_workers(JudgeRequest request) {
    JudgeRun *run = shared.run;
    request.limit_milliseconds = run->program.limits.milliseconds;
    request.prints_trace = run->program.facts.prints_trace;
    pthread_mutex_lock(&shared.lock);
    judge_start(&run->judge, request, clock_milliseconds());
    shared.is_judging = true;
    pthread_mutex_unlock(&shared.lock);
    int started = 1;
    while (started < shared.jobs &&
           pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0) {
        started++;
    }
    work(&workers[0]);
    for (int index = 1; index < started; index++) {
        pthread_join(workers[index].thread, NULL);
    }
}

static bool take_prefix(Slice *rest, const char *prefix) {
    size_t length = strlen(prefix);
    bool has_it = length > 0 && rest->length >= length && memcmp(rest->data, prefix, length) == 0;
    if (has_it) {
        *rest = (Slice){rest->data + length, rest->length - length};
    }
    return has_it;
}

// Messages name our copy of the file, so its name is replaced by the user's.
static void keep_errors(JudgeRun *run, Slice errors, const Scratch *scratch) {
    const char *own_name = strrchr(run->program.name, '/');
    char folder[SCRATCH_MAX_PATH + 1];
    snprintf(folder, sizeof folder, "%s/", scratch->path);
    char buffer[2 * TRIAL_KEPT_ERROR_BYTES];
    Text renamed = text_over(buffer, sizeof buffer);
    while (errors.length > 0 && renamed.length < TRIAL_KEPT_ERROR_BYTES) {
        if (take_prefix(&errors, run->program.facts.file_name)) {
            text_add(&renamed, own_name ? own_name + 1 : run->program.name);
        } else if (!take_prefix(&errors, folder)) {
            text_add_char(&renamed, *errors.data++);
            errors.length--;
        }
    }
    Text kept = text_over(run->errors, sizeof run->errors);
    add_harmless((Slice){renamed.data, renamed.length}, &kept);
}

static void add_remarks(JudgeRun *run, bool has_source) {
    const Program *program = &run->program;
    remark_on_judging(&run->judge, has_source ? &program->facts : NULL, &run->remarks);
    if (shared.runtime == &program->faster) {
        bool is_no_help = is_exhaustion(judge_verdict(&run->judge));
        remarks_add(&run->remarks, PLAIN_MESSAGE(is_no_help ? "pypy_fails_too" : "pypy_took_over"));
    } else if (program->language == LANGUAGE_PYTHON && !program->faster.plain.path &&
               judge_verdict(&run->judge) == VERDICT_TIME_LIMIT) {
        remarks_add(&run->remarks, PLAIN_MESSAGE("pypy_may_pass"));
    }
}

static void build_and_judge(const Settings *settings, bool has_source, const Scratch *scratch) {
    JudgeRun *run = shared.run;
    Program *program = &run->program;
    Execution compilation = {0};
    run->build =
        has_source ? program_build(shared.call, program, scratch, &workers[0].runner, &compilation)
                   : program_from_command(shared.call, program);
    if (run->build != BUILD_DONE) {
        keep_errors(run, compilation.errors, scratch);
        if (run->build == BUILD_REJECTED) {
            run->line = error_line(compilation.errors, program->facts.file_name);
            remark_on_build(compilation.errors, &run->remarks);
        }
        return;
    }
    run_workers(settings->request);
    if (shared.start_failure) {
        run->build = BUILD_IMPOSSIBLE;
        print_error(shared.call, MESSAGE("cannot_start", WORDS("path", program->name),
                                         WORDS("cause", strerror(shared.start_failure))));
    } else if (run->judge.has_failed) {
        keep_errors(run, trial_errors(&run->judge.best), scratch);
    }
    if (has_source && should_go_on() && run->judge.has_failed) {
        run->line =
            locate_failure(program, &run->judge, scratch, &workers[0].runner, &run->remarks);
    }
    add_remarks(run, has_source);
}

static bool open_workers(Scratch *scratch) {
    bool is_open = scratch_create(scratch);
    for (int index = 0; index < shared.jobs && is_open; index++) {
        workers[index].ticket = NO_TICKET;
        is_open = runner_open(&workers[index].runner, watchdog_slot(index), scratch);
    }
    return is_open;
}

void judge_program(const Call *call, const Settings *settings, const char *path, JudgeRun *run) {
    Program *program = &run->program;
    *program = (Program){.name = path ? path : call->after_dashes[0],
                         .language = path ? language_of_file(path) : LANGUAGE_OTHER};
    Limits usual = limits_for(settings->request.judging, program->language);
    Limits given = settings->limits;
    program->limits = (Limits){given.milliseconds ? given.milliseconds : usual.milliseconds,
                               given.megabytes ? given.megabytes : usual.megabytes};
    program->faster_megabytes = given.megabytes ? 0 : PYPY_EXTRA_MEGABYTES;
    run->build = BUILD_IMPOSSIBLE;
    run->remarks.count = run->line = 0;
    run->errors[0] = '\0';
    shared.call = call;
    shared.run = run;
    shared.is_judging = false;
    shared.jobs = settings->jobs;
    shared.runtime = &program->usual;
    shared.start_failure = 0;

    Scratch scratch = {""};
    progress_begin();
    bool is_watched = watchdog_start(on_tick);
    if (is_watched && open_workers(&scratch)) {
        build_and_judge(settings, path != NULL, &scratch);
        for (int index = 0; index < shared.jobs; index++) {
            runner_close(&workers[index].runner);
        }
    } else {
        print_error(call, MESSAGE("no_scratch", WORDS("cause", strerror(errno))));
    }
    if (is_watched) {
        watchdog_stop();
    }
    progress_end();
    scratch_remove(&scratch);
    watchdog_release();
}

Verdict judge_run_verdict(const JudgeRun *run) {
    return run->build == BUILD_DONE ? judge_verdict(&run->judge) : VERDICT_COMPILE_ERROR;
}

FailureLink judge_run_link(const Call *call, const JudgeRun *run, const char *base) {
    return (FailureLink){.base = slice_of(base),
                         .code =
                             call->options[OPTION_INCLUDE_CODE] ? run->program.code : slice_of(""),
                         .language = run->program.language,
                         .line = run->line};
}
