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
    TICKS_BEFORE_ABANDONING = 3,
    BLIND_PATIENCE = 3, // without /proc there is only the clock, which a busy machine stretches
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
static Post posts[WATCHDOG_MAX_POSTS];
static Census census;

int64_t clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Post *watchdog_post(int index) {
    return &posts[index];
}

bool watchdog_is_interrupted(void) {
    return is_interrupted;
}

void watch_begin(Post *post, volatile pid_t *watched, Limits limits) {
    pthread_mutex_lock(&lock);
    post->watched = watched;
    post->limits = limits;
    post->breach = VERDICT_ACCEPTED;
    post->ticks = post->idle_milliseconds = 0;
    post->time_before = watched == &post->server ? -1 : 0;
    post->time_seen = -1;
    pthread_mutex_unlock(&lock);
}

Verdict watch_end(Post *post) {
    pthread_mutex_lock(&lock);
    post->watched = NULL;
    Verdict breach = post->breach;
    pthread_mutex_unlock(&lock);
    return breach;
}

static void stop_run(Post *post, Verdict breach) {
    pid_t pid = *post->watched;
    if (breach != VERDICT_ACCEPTED && pid > 0) {
        post->breach = post->breach == VERDICT_ACCEPTED ? breach : post->breach;
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
    }
}

void watch_abandon(Post *post) {
    pthread_mutex_lock(&lock);
    if (post->watched && post->ticks >= TICKS_BEFORE_ABANDONING) {
        stop_run(post, VERDICT_TIME_LIMIT);
    }
    pthread_mutex_unlock(&lock);
}

static off_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

// A program is charged for the processor time that it uses and the time that it sleeps, but not
// for waiting its turn on a busy machine.
static Verdict find_breach(Post *post) {
    if (size_of(post->streams[STDOUT_FILENO]) > VERDICT_MAX_OUTPUT_BYTES) {
        return VERDICT_OUTPUT_LIMIT;
    }
    // Debug prints are no fault, however many. The file is appended to, so its end still arrives.
    if (size_of(post->streams[STDERR_FILENO]) > MOST_ERROR_BYTES &&
        ftruncate(post->streams[STDERR_FILENO], KEPT_ERROR_BYTES) != 0) {
        return VERDICT_OUTPUT_LIMIT;
    }
    if (!census.is_available) {
        bool is_late = post->ticks * TICK_MILLISECONDS > BLIND_PATIENCE * post->limits.milliseconds;
        return is_late ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
    }
    Usage usage = census_usage(&census, *post->watched);
    if (usage.kilobytes > INT64_C(1024) * post->limits.megabytes) {
        return VERDICT_MEMORY_LIMIT;
    }
    if (usage.milliseconds == post->time_seen && !census_is_busy(&census, *post->watched)) {
        post->idle_milliseconds += TICK_MILLISECONDS;
    }
    post->time_seen = usage.milliseconds;
    post->time_before = post->time_before < 0 ? usage.milliseconds : post->time_before;
    int64_t charged = usage.milliseconds - post->time_before + post->idle_milliseconds;
    return charged > post->limits.milliseconds ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
}

static bool is_ours(const Process *process) {
    for (const Post *post = posts; post < posts + WATCHDOG_MAX_POSTS; post++) {
        if (process->pid == post->pid || process->pid == post->server ||
            process->group == post->pid) {
            return true;
        }
    }
    return process->group == getpgrp();
}

// Orphans are handed to us. Their own children follow once they are dead.
static int kill_strays(void) {
    int count = 0;
    for (const Process *process = census.list; process < census.list + census.count; process++) {
        if (process->parent == getpid() && !is_ours(process)) {
            kill(process->pid, SIGKILL);
            waitpid(process->pid, NULL, 0);
            count++;
        }
    }
    return count;
}

static bool has_signal_come(void) {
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
    is_interrupted = is_interrupted || has_signal_come();
    bool has_slow_run = false;
    for (Post *post = posts; post < posts + WATCHDOG_MAX_POSTS; post++) {
        has_slow_run |= post->watched && ++post->ticks > 1;
    }
    if (has_slow_run || sweeps) {
        pthread_mutex_unlock(&lock);
        census_take(&census);
        pthread_mutex_lock(&lock);
        kill_strays();
    }
    for (Post *post = posts; post < posts + WATCHDOG_MAX_POSTS; post++) {
        if (post->watched && post->ticks > 1 && *post->watched > 0) {
            stop_run(post, is_interrupted ? VERDICT_TIME_LIMIT : find_breach(post));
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
        census_take(&census);
    } while (kill_strays() > 0);
}

void watchdog_release(void) {
    signal(SIGPIPE, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &blocked, NULL);
}
