// The processes that descend from ours, read from /proc. Where there is none, it is empty.
#ifndef SNAKEDICE_PROCESS_TABLE_H
#define SNAKEDICE_PROCESS_TABLE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;
    pid_t parent;
    pid_t group;
    int64_t milliseconds; // of processor time, with that of the children it has reaped
    int64_t kilobytes;
} Process;

enum { PROCESS_TABLE_CAPACITY = 16384 };

typedef struct {
    bool is_available;
    int count;
    Process list[PROCESS_TABLE_CAPACITY];
} ProcessTable;

typedef struct {
    int64_t milliseconds;
    int64_t kilobytes;
} Usage;

void process_table_read(ProcessTable *table);

// Of `leader`, its group and their descendants.
Usage process_table_usage(const ProcessTable *table, pid_t leader);

// Whether any of their threads is running or waiting for a processor or a disk.
bool process_table_is_busy(const ProcessTable *table, pid_t leader);

#endif
