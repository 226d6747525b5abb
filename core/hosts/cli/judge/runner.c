#include "hosts/cli/judge/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_SERVER_FAILURES = 2, SERVER_START_MILLISECONDS = 10000 };

// Above the numbers that a child's descriptors are copied to, and closed in any other child.
static int move_descriptor(int file) {
    int moved = file >= 0 ? fcntl(file, F_DUPFD_CLOEXEC, LAUNCH_MAX_FILES) : -1;
    if (file >= 0) {
        close(file);
    }
    return moved;
}

bool runner_open(Runner *runner, JobSlot *slot, const Scratch *scratch) {
    runner->slot = slot;
    runner->serving = NULL;
    runner->server_failures = 0;
    bool is_open = true;
    for (int stream = 0; stream < COUNT_OF(slot->streams); stream++) {
        slot->streams[stream] = move_descriptor(scratch_stream(scratch));
        is_open &= fcntl(slot->streams[stream], F_SETFL, stream > 0 ? O_APPEND : 0) == 0;
    }
    return is_open;
}

// The leader is not reaped until its group is dead, so that its id cannot have been reused.
static int reap(volatile pid_t *pid, struct rusage *usage) {
    int status = 0;
    kill(-*pid, SIGKILL);
    kill(*pid, SIGKILL);
    wait4(*pid, &status, 0, usage);
    *pid = 0;
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void runner_stop_server(Runner *runner) {
    if (runner->serving) {
        close(runner->to_server);
        close(runner->from_server);
        if (runner->slot->server > 0) {
            reap(&runner->slot->server, NULL);
        }
        runner->serving = NULL;
    }
}

void runner_close(Runner *runner) {
    runner_stop_server(runner);
    for (int stream = 0; stream < COUNT_OF(runner->slot->streams); stream++) {
        close(runner->slot->streams[stream]);
    }
}

static bool empty(int file) {
    return lseek(file, 0, SEEK_END) == 0 || ftruncate(file, 0) == 0;
}

static bool prepare_streams(const JobSlot *slot, Slice input) {
    int file = slot->streams[STDIN_FILENO];
    return pwrite(file, input.data, input.length, 0) == (ssize_t)input.length &&
           ftruncate(file, (off_t)input.length) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
           empty(slot->streams[STDOUT_FILENO]) && empty(slot->streams[STDERR_FILENO]);
}

static size_t read_at(int file, char *buffer, size_t count, off_t offset) {
    ssize_t length = count > 0 ? pread(file, buffer, count, offset) : 0;
    return length > 0 ? (size_t)length : 0;
}

// Of error output that does not fit, the middle is left out.
static Slice collect_errors(Runner *runner) {
    enum { TAIL = 16 * 1024, HEAD = RUNNER_KEPT_ERROR_BYTES - TAIL };
    int file = runner->slot->streams[STDERR_FILENO];
    off_t size = lseek(file, 0, SEEK_END);
    size_t length = read_at(file, runner->errors, size > 0 ? HEAD : 0, 0);
    if (size > HEAD) {
        length +=
            read_at(file, runner->errors + length, TAIL, size - TAIL > HEAD ? size - TAIL : HEAD);
    }
    return (Slice){runner->errors, length};
}

// `execution` comes with its status, and with the limit that it was seen to break as its ending.
static void collect(Runner *runner, Limits limits, int64_t kilobytes, Execution *execution) {
    size_t length =
        read_at(runner->slot->streams[STDOUT_FILENO], runner->output, sizeof runner->output, 0);
    execution->output = (Slice){runner->output, length};
    execution->errors = collect_errors(runner);
    if (execution->ending != VERDICT_ACCEPTED) {
        return;
    }
    if (length == sizeof runner->output) {
        execution->ending = VERDICT_OUTPUT_LIMIT;
    } else if (kilobytes > INT64_C(1024) * limits.megabytes) {
        execution->ending = VERDICT_MEMORY_LIMIT;
    } else if (execution->status != 0) {
        execution->ending = VERDICT_RUNTIME_ERROR;
    }
}

static int64_t peak_kilobytes(const struct rusage *usage) {
#ifdef __APPLE__
    return usage->ru_maxrss / 1024;
#else
    return usage->ru_maxrss;
#endif
}

static int64_t milliseconds_of(struct timeval time) {
    return (int64_t)time.tv_sec * 1000 + time.tv_usec / 1000;
}

int runner_run(Runner *runner, const Launch *launch, Slice input, Limits limits,
               Execution *execution) {
    JobSlot *slot = runner->slot;
    if (!prepare_streams(slot, input)) {
        return errno;
    }
    const int files[] = {slot->streams[0], slot->streams[1], slot->streams[2], -1, -1};
    int failure = launch_start(launch, files, &slot->pid);
    if (failure) {
        return failure;
    }
    watch_begin(slot, &slot->pid, limits, launch->stop_signal);
    siginfo_t ended;
    while (waitid(P_PID, (id_t)slot->pid, &ended, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    *execution = (Execution){.ending = watch_end(slot)};
    struct rusage usage = {0};
    execution->status = reap(&slot->pid, &usage);
    int used = (int)(milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime));
    execution->milliseconds = used + slot->idle_milliseconds;
    if (execution->ending == VERDICT_TIME_LIMIT) {
        // The children that were killed with it are not in its usage.
        execution->milliseconds = larger(execution->milliseconds, limits.milliseconds);
    } else if (execution->ending == VERDICT_ACCEPTED &&
               execution->milliseconds > limits.milliseconds) {
        execution->ending = VERDICT_TIME_LIMIT;
    }
    collect(runner, limits, peak_kilobytes(&usage), execution);
    return 0;
}

static bool read_reply(const Runner *runner, char *line, size_t capacity) {
    size_t length = 0;
    while (length == 0 || line[length - 1] != '\n') {
        ssize_t count = read(runner->from_server, line + length, capacity - 1 - length);
        if (count <= 0) {
            return false;
        }
        length += (size_t)count;
    }
    line[length] = '\0';
    return true;
}

static bool open_pipe(int ends[2]) {
#ifdef __linux__
    bool is_open = pipe2(ends, O_CLOEXEC) == 0;
#else
    bool is_open = pipe(ends) == 0;
#endif
    ends[0] = move_descriptor(is_open ? ends[0] : -1);
    ends[1] = move_descriptor(is_open ? ends[1] : -1);
    return ends[0] >= 0 && ends[1] >= 0;
}

static bool start_server(Runner *runner, const Launch *server, Limits limits) {
    JobSlot *slot = runner->slot;
    int requests[2];
    int replies[2];
    bool has_pipes = open_pipe(requests);
    has_pipes &= open_pipe(replies);
    const int files[] = {slot->streams[0], slot->streams[1], slot->streams[2], requests[0],
                         replies[1]};
    bool has_started = has_pipes && launch_start(server, files, &slot->server) == 0;
    close(requests[0]);
    close(replies[1]);
    runner->serving = server;
    runner->to_server = requests[1];
    runner->from_server = replies[0];

    char line[64];
    watch_begin(slot, &slot->server, (Limits){SERVER_START_MILLISECONDS, limits.megabytes}, 0);
    bool is_ready = has_started && read_reply(runner, line, sizeof line);
    return watch_end(slot) == VERDICT_ACCEPTED && is_ready;
}

static bool give_up_server(Runner *runner) {
    runner_stop_server(runner);
    runner->server_failures++;
    return false;
}

// Where the system cannot tell, the clock stands in.
static int64_t processor_microseconds(pid_t pid) {
#ifdef __linux__
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) {
        return 0;
    }
    return (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
#else
    (void)pid;
    return 1000 * clock_milliseconds();
#endif
}

bool runner_run_warm(Runner *runner, const Launch *server, Slice input, Limits limits,
                     Execution *execution) {
    JobSlot *slot = runner->slot;
    if (runner->serving != server) {
        runner_stop_server(runner);
    }
    if (runner->server_failures >= MOST_SERVER_FAILURES ||
        (!runner->serving && !start_server(runner, server, limits)) ||
        !prepare_streams(slot, input)) {
        return give_up_server(runner);
    }
    int64_t began = clock_milliseconds();
    int64_t used_before = processor_microseconds(slot->server);
    char line[64] = "0 0";
    watch_begin(slot, &slot->server, limits, 0);
    bool has_reply = write(runner->to_server, "r", 1) == 1 && read_reply(runner, line, sizeof line);
    *execution = (Execution){.ending = watch_end(slot), .warm = true};
    int elapsed = (int)(clock_milliseconds() - began);
    int64_t used = processor_microseconds(slot->server) - used_before;
    if (execution->ending != VERDICT_ACCEPTED) {
        runner_stop_server(runner);
    } else if (!has_reply) {
        return give_up_server(runner);
    }
    char *rest;
    execution->status = (int)strtol(line, &rest, 10);
    int64_t kilobytes = strtoll(rest, &rest, 10);
    used += strtoll(rest, NULL, 10);
    // A runtime's compiler and collector work beside the program, so the clock is the most.
    int charged = (int)((used + 500) / 1000) + slot->idle_milliseconds;
    execution->milliseconds = clamped(has_reply ? charged : limits.milliseconds, RANGE(0, elapsed));
    collect(runner, limits, kilobytes, execution);
    return true;
}
