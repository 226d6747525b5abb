// The least that any judge must do: start a program on each file, and wait for it.
// Usage: spawn_loop PROGRAM [WORD...] -- FILE...
#include <fcntl.h>
#include <spawn.h>
#include <stddef.h>
#include <string.h>
#include <sys/wait.h>

int main(int argc, char **argv) {
    int dashes = 1;
    while (dashes < argc && strcmp(argv[dashes], "--") != 0) {
        dashes++;
    }
    if (dashes == 1) {
        return 2;
    }
    argv[dashes] = NULL;
    for (int index = dashes + 1; index < argc; index++) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, argv[index], O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
        char *nothing[] = {NULL};
        pid_t child;
        if (posix_spawnp(&child, argv[1], &actions, NULL, argv + 1, nothing) != 0) {
            return 1;
        }
        waitpid(child, NULL, 0);
        posix_spawn_file_actions_destroy(&actions);
    }
    return 0;
}
