#include "hosts/cli/judge/process_table.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The fields of /proc/PID/stat, numbered as in proc(5).
enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };

// Returns the state's letter, or 0 if `name` is no process.
static char read_stat(DIR *folder, const char *name, Process *process) {
    char text[1024];
    snprintf(text, sizeof text, "%s/stat", name);
    int file =
        *name >= '1' && *name <= '9' ? openat(dirfd(folder), text, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        return 0;
    }
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    // The command's name comes before, and may hold anything.
    char *state = strrchr(text, ')');
    if (!state || strlen(state) < 4) {
        return 0;
    }
    int64_t fields[RESIDENT_PAGES + 1];
    char *rest = state + 3;
    for (int field = PARENT; field <= RESIDENT_PAGES; field++) {
        fields[field] = strtoll(rest, &rest, 10);
    }
    *process = (Process){.pid = (pid_t)strtol(name, NULL, 10),
                         .parent = (pid_t)fields[PARENT],
                         .group = (pid_t)fields[GROUP],
                         .kilobytes = fields[RESIDENT_PAGES] * (sysconf(_SC_PAGESIZE) / 1024)};
    for (int field = FIRST_TIME; field <= LAST_TIME; field++) {
        process->milliseconds += fields[field] * 1000 / sysconf(_SC_CLK_TCK);
    }
    return state[2];
}

// Moves the descendants of our process to the front, each after its parent, and drops the rest.
static void keep_descendants(ProcessTable *table) {
    int kept = 0;
    for (int visited = -1; visited < kept; visited++) {
        pid_t parent = visited < 0 ? getpid() : table->list[visited].pid;
        for (int index = kept; index < table->count; index++) {
            if (table->list[index].parent == parent) {
                Process child = table->list[index];
                table->list[index] = table->list[kept];
                table->list[kept++] = child;
            }
        }
    }
    table->count = kept;
}

void process_table_read(ProcessTable *table) {
    table->count = 0;
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry;
         folder && table->count < PROCESS_TABLE_CAPACITY && (entry = readdir(folder));) {
        table->count += read_stat(folder, entry->d_name, &table->list[table->count]) != 0;
    }
    if (folder) {
        closedir(folder);
    }
    table->is_available = table->count > 0;
    keep_descendants(table);
}

static bool belongs(const ProcessTable *table, int index, pid_t leader) {
    const Process *process = &table->list[index];
    while (process->pid != leader && process->group != leader) {
        while (index >= 0 && table->list[index].pid != process->parent) {
            index--;
        }
        if (index < 0) {
            return false;
        }
        process = &table->list[index];
    }
    return true;
}

Usage process_table_usage(const ProcessTable *table, pid_t leader) {
    Usage usage = {0};
    for (int index = 0; index < table->count; index++) {
        if (belongs(table, index, leader)) {
            usage.milliseconds += table->list[index].milliseconds;
            usage.kilobytes += table->list[index].kilobytes;
        }
    }
    return usage;
}

static bool has_busy_thread(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)pid);
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    bool is_busy = false;
    for (const struct dirent *entry; !is_busy && (entry = readdir(folder));) {
        Process thread;
        char state = read_stat(folder, entry->d_name, &thread);
        is_busy = state == 'R' || state == 'D';
    }
    closedir(folder);
    return is_busy;
}

bool process_table_is_busy(const ProcessTable *table, pid_t leader) {
    for (int index = 0; index < table->count; index++) {
        if (belongs(table, index, leader) && has_busy_thread(table->list[index].pid)) {
            return true;
        }
    }
    return false;
}
