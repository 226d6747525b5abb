// The processes that descend from ours, read from /proc. Where there is none, it is empty.
#ifndef SNAKEDICE_CENSUS_H
#define SNAKEDICE_CENSUS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;
    pid_t parent;
    pid_t group;
    int64_t milliseconds; // of processor time, with that of the children it has buried
    int64_t kilobytes;
} Process;

enum { CENSUS_MAX_PROCESSES = 16384 };

typedef struct {
    bool is_available;
    int count;
    Process list[CENSUS_MAX_PROCESSES];
} Census;

typedef struct {
    int64_t milliseconds;
    int64_t kilobytes;
} Usage;

void census_take(Census *census);

// Of `leader`, its group and their descendants.
Usage census_usage(const Census *census, pid_t leader);

// Whether any of their threads is running or waiting for a processor or a disk.
bool census_is_busy(const Census *census, pid_t leader);

#endif
