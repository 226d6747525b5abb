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
static void keep_descendants(Census *census) {
    int kept = 0;
    for (int visited = -1; visited < kept; visited++) {
        pid_t parent = visited < 0 ? getpid() : census->list[visited].pid;
        for (int index = kept; index < census->count; index++) {
            if (census->list[index].parent == parent) {
                Process child = census->list[index];
                census->list[index] = census->list[kept];
                census->list[kept++] = child;
            }
        }
    }
    census->count = kept;
}

void census_take(Census *census) {
    census->count = 0;
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry;
         folder && census->count < CENSUS_MAX_PROCESSES && (entry = readdir(folder));) {
        census->count += read_stat(folder, entry->d_name, &census->list[census->count]) != 0;
    }
    if (folder) {
        closedir(folder);
    }
    census->is_available = census->count > 0;
    keep_descendants(census);
}

static bool belongs(const Census *census, int index, pid_t leader) {
    const Process *process = &census->list[index];
    while (process->pid != leader && process->group != leader) {
        while (index >= 0 && census->list[index].pid != process->parent) {
            index--;
        }
        if (index < 0) {
            return false;
        }
        process = &census->list[index];
    }
    return true;
}

Usage census_usage(const Census *census, pid_t leader) {
    Usage usage = {0};
    for (int index = 0; index < census->count; index++) {
        if (belongs(census, index, leader)) {
            usage.milliseconds += census->list[index].milliseconds;
            usage.kilobytes += census->list[index].kilobytes;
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

bool census_is_busy(const Census *census, pid_t leader) {
    for (int index = 0; index < census->count; index++) {
        if (belongs(census, index, leader) && has_busy_thread(census->list[index].pid)) {
            return true;
        }
    }
    return false;
}
