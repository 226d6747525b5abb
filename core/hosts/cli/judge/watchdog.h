// One thread that holds every running program to its limits, so that the threads that run them
// can simply wait. It also notices Ctrl-C, and kills whatever a program leaves behind.
#ifndef SNAKEDICE_WATCHDOG_H
#define SNAKEDICE_WATCHDOG_H

#include "judge/language.h"
#include "judge/verdict.h"

#include <sys/types.h>

enum { WATCHDOG_MAX_SLOTS = 64 };

// Where one program at a time runs.
typedef struct {
    int streams[3];
    volatile pid_t pid;    // of a fresh process, or 0
    volatile pid_t server; // of a warm runtime, or 0

    // The rest is the watchdog's, under its lock.
    volatile pid_t *watched;
    Limits limits;
    Verdict violation;
    int ticks;
    int64_t time_before; // what a warm runtime had used before this case
    int64_t time_seen;
    int idle_milliseconds;
    int stop_signal;
    int ticks_after_signal;
    off_t output_at_signal;
} JobSlot;

// `on_tick` is called some fifty times a second, on the watchdog's thread.
bool watchdog_start(void (*on_tick)(void));

// Kills all that is left. If a signal came, watchdog_release then ends the process with it.
void watchdog_stop(void);
void watchdog_release(void);

bool watchdog_is_interrupted(void);

JobSlot *watchdog_slot(int index);

// `watched` is the slot's `pid` or its `server`. The end returns the limit that it broke, or
// VERDICT_ACCEPTED.
void watch_begin(JobSlot *slot, volatile pid_t *watched, Limits limits, int stop_signal);
Verdict watch_end(JobSlot *slot);

// Stops a run whose result no longer matters, unless it has only just started.
void watch_cancel(JobSlot *slot);

int64_t clock_milliseconds(void);

#endif
