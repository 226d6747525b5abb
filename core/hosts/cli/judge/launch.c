#include "hosts/cli/judge/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

// Returns only if it failed. It runs in the parent's memory, so it only makes system calls.
static void exec_child(const Launch *launch, const int *files) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int number = 0; number < LAUNCH_MAX_FILES && files[number] >= 0; number++) {
        if (dup2(files[number], number) < 0) {
            return;
        }
    }
    if (launch->folder && chdir(launch->folder) != 0) {
        return;
    }
    struct rlimit stack;
    if (launch->stack_megabytes > 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        rlim_t wanted = (rlim_t)launch->stack_megabytes << 20;
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
    if (launch->stop_signal) {
        signal(launch->stop_signal, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(launch->path, (char *const *)launch->words, (char *const *)launch->environment);
}

// posix_spawn could neither tie the child's life to ours nor announce its id in time, and fork
// would copy our page tables for every case.
int launch_start(const Launch *launch, const int files[LAUNCH_MAX_FILES], volatile pid_t *pid) {
    volatile int failure = 0;
    // NOLINTBEGIN(clang-analyzer-unix.Vfork)
    pid_t child = vfork();
    if (child == 0) {
        *pid = getpid();
        exec_child(launch, files);
        failure = errno;
        _exit(127);
    }
    // NOLINTEND(clang-analyzer-unix.Vfork)
    if (child < 0) {
        return errno;
    }
    if (failure) {
        waitpid(child, NULL, 0);
    }
    *pid = failure ? 0 : child;
    return failure;
}

static bool is_program(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

bool find_program(const char *name, char path[SCRATCH_MAX_PATH]) {
    if (strchr(name, '/')) {
        snprintf(path, SCRATCH_MAX_PATH, "%s", name);
        return true;
    }
    const char *folders = getenv("PATH");
    for (Slice rest = slice_of(folders ? folders : "/usr/local/bin:/usr/bin:/bin");
         rest.length > 0;) {
        Slice folder = slice_cut(&rest, ':');
        char home[SCRATCH_MAX_PATH] = "";
        if ((folder.length == 0 || folder.data[0] != '/') && !getcwd(home, sizeof home)) {
            continue;
        }
        int length = snprintf(path, SCRATCH_MAX_PATH, "%s%s%.*s/%s", home, *home ? "/" : "",
                              (int)folder.length, folder.data, name);
        if (length < SCRATCH_MAX_PATH && is_program(path)) {
            return true;
        }
    }
    return false;
}
