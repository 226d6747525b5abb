#include "hosts/cli/judge/watchdog.h"

#include "hosts/cli/judge/process_table.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    TICK_MILLISECONDS = 20,
    TICKS_BETWEEN_SWEEPS = 10,
    TICKS_BEFORE_CANCELLING = 3,
    TICKS_TO_ANSWER_A_SIGNAL = 100,
    WALL_CLOCK_FACTOR = 3, // without /proc there is only the clock, which a busy machine inflates
    MOST_ERROR_BYTES = 16 << 20,
    KEPT_ERROR_BYTES = 1 << 20
};

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stopping = PTHREAD_COND_INITIALIZER;
static pthread_t thread;
static bool should_stop;
static atomic_bool is_interrupted;
static sigset_t blocked;
static void (*tick_listener)(void);
static JobSlot slots[WATCHDOG_MAX_SLOTS];
static ProcessTable processes;

int64_t clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

JobSlot *watchdog_slot(int index) {
    return &slots[index];
}

bool watchdog_is_interrupted(void) {
    return is_interrupted;
}

void watch_begin(JobSlot *slot, volatile pid_t *watched, Limits limits, int stop_signal) {
    pthread_mutex_lock(&lock);
    slot->watched = watched;
    slot->stop_signal = stop_signal;
    slot->limits = limits;
    slot->violation = VERDICT_ACCEPTED;
    slot->ticks = slot->idle_milliseconds = slot->ticks_after_signal = 0;
    slot->time_before = watched == &slot->server ? -1 : 0;
    slot->time_seen = -1;
    pthread_mutex_unlock(&lock);
}

static off_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

Verdict watch_end(JobSlot *slot) {
    pthread_mutex_lock(&lock);
    slot->watched = NULL;
    Verdict violation = slot->violation;
    pthread_mutex_unlock(&lock);
    return violation;
}

// A JVM answers by listing its threads, and runs on.
static bool awaits_answer(JobSlot *slot) {
    if (slot->ticks_after_signal++ == 0) {
        slot->violation = VERDICT_TIME_LIMIT;
        slot->output_at_signal = size_of(slot->streams[STDOUT_FILENO]);
        kill(*slot->watched, slot->stop_signal);
    }
    bool has_answered = slot->stop_signal == SIGQUIT && slot->ticks_after_signal > 5 &&
                        size_of(slot->streams[STDOUT_FILENO]) > slot->output_at_signal;
    return !has_answered && slot->ticks_after_signal < TICKS_TO_ANSWER_A_SIGNAL;
}

static void stop_run(JobSlot *slot, Verdict violation) {
    pid_t pid = *slot->watched;
    if (violation == VERDICT_TIME_LIMIT && slot->stop_signal && pid > 0 && !is_interrupted &&
        awaits_answer(slot)) {
        return;
    }
    if (violation != VERDICT_ACCEPTED && pid > 0) {
        slot->violation = slot->violation == VERDICT_ACCEPTED ? violation : slot->violation;
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
    }
}

void watch_cancel(JobSlot *slot) {
    pthread_mutex_lock(&lock);
    if (slot->watched && slot->ticks >= TICKS_BEFORE_CANCELLING) {
        stop_run(slot, VERDICT_TIME_LIMIT);
    }
    pthread_mutex_unlock(&lock);
}

// A program is charged for the processor time that it uses and the time that it sleeps, but not
// for waiting its turn on a busy machine.
static Verdict find_violation(JobSlot *slot) {
    if (size_of(slot->streams[STDOUT_FILENO]) > VERDICT_MAX_OUTPUT_BYTES) {
        return VERDICT_OUTPUT_LIMIT;
    }
    // Debug prints are no fault, however many. The file is appended to, so its end still arrives.
    if (size_of(slot->streams[STDERR_FILENO]) > MOST_ERROR_BYTES &&
        ftruncate(slot->streams[STDERR_FILENO], KEPT_ERROR_BYTES) != 0) {
        return VERDICT_OUTPUT_LIMIT;
    }
    if (!processes.is_available) {
        bool is_late =
            slot->ticks * TICK_MILLISECONDS > WALL_CLOCK_FACTOR * slot->limits.milliseconds;
        return is_late ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
    }
    Usage usage = process_table_usage(&processes, *slot->watched);
    if (usage.kilobytes > INT64_C(1024) * slot->limits.megabytes) {
        return VERDICT_MEMORY_LIMIT;
    }
    if (usage.milliseconds == slot->time_seen &&
        !process_table_is_busy(&processes, *slot->watched)) {
        slot->idle_milliseconds += TICK_MILLISECONDS;
    }
    slot->time_seen = usage.milliseconds;
    slot->time_before = slot->time_before < 0 ? usage.milliseconds : slot->time_before;
    int64_t charged = usage.milliseconds - slot->time_before + slot->idle_milliseconds;
    return charged > slot->limits.milliseconds ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
}

static bool is_ours(const Process *process) {
    for (const JobSlot *slot = slots; slot < slots + WATCHDOG_MAX_SLOTS; slot++) {
        if (process->pid == slot->pid || process->pid == slot->server ||
            process->group == slot->pid) {
            return true;
        }
    }
    return process->group == getpgrp();
}

// We are the subreaper, so orphans become our children. Killing one orphans its own in turn.
static int kill_orphans(void) {
    int count = 0;
    for (const Process *process = processes.list; process < processes.list + processes.count;
         process++) {
        if (process->parent == getpid() && !is_ours(process)) {
            kill(process->pid, SIGKILL);
            waitpid(process->pid, NULL, 0);
            count++;
        }
    }
    return count;
}

static bool is_signal_pending(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int index = 0; index < COUNT_OF(ENDING_SIGNALS); index++) {
        if (sigismember(&pending, ENDING_SIGNALS[index])) {
            return true;
        }
    }
    return false;
}

// Most runs end within a tick, and then there is nothing to look up.
static void tick(bool sweeps) {
    is_interrupted = is_interrupted || is_signal_pending();
    bool has_slow_run = false;
    for (JobSlot *slot = slots; slot < slots + WATCHDOG_MAX_SLOTS; slot++) {
        has_slow_run |= slot->watched && ++slot->ticks > 1;
    }
    if (has_slow_run || sweeps) {
        pthread_mutex_unlock(&lock);
        process_table_read(&processes);
        pthread_mutex_lock(&lock);
        kill_orphans();
    }
    for (JobSlot *slot = slots; slot < slots + WATCHDOG_MAX_SLOTS; slot++) {
        if (slot->watched && slot->ticks > 1 && *slot->watched > 0) {
            stop_run(slot, is_interrupted ? VERDICT_TIME_LIMIT : find_violation(slot));
        }
    }
}

static void *watch(void *unused) {
    pthread_mutex_lock(&lock);
    for (int count = 1; !should_stop; count++) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += TICK_MILLISECONDS * 1000000L;
        until.tv_sec += until.tv_nsec / 1000000000;
        until.tv_nsec %= 1000000000;
        pthread_cond_timedwait(&stopping, &lock, &until);
        tick(count % TICKS_BETWEEN_SWEEPS == 0);
        pthread_mutex_unlock(&lock);
        tick_listener();
        pthread_mutex_lock(&lock);
    }
    pthread_mutex_unlock(&lock);
    return unused;
}

// Programs inherit these. Systems differ on whether a resource is signed, and a byte suits both.
static void set_limit(uint8_t resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

bool watchdog_start(void (*on_tick)(void)) {
    sigemptyset(&blocked);
    for (int index = 0; index < COUNT_OF(ENDING_SIGNALS); index++) {
        struct sigaction action;
        if (sigaction(ENDING_SIGNALS[index], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&blocked, ENDING_SIGNALS[index]);
        }
    }
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGPIPE, SIG_IGN);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, 64 << 20);
    set_limit(RLIMIT_FSIZE, 1 << 30);
    should_stop = false;
    tick_listener = on_tick;
    return pthread_create(&thread, NULL, watch, NULL) == 0;
}

void watchdog_stop(void) {
    pthread_mutex_lock(&lock);
    should_stop = true;
    pthread_cond_signal(&stopping);
    pthread_mutex_unlock(&lock);
    pthread_join(thread, NULL);
    do {
        process_table_read(&processes);
    } while (kill_orphans() > 0);
}

void watchdog_release(void) {
    signal(SIGPIPE, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &blocked, NULL);
}
