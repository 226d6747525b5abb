// The least that any judge must do: start a program on each file, and wait for it.
// Usage: spawn_loop PROGRAM FILE...
#include <fcntl.h>
#include <spawn.h>
#include <stddef.h>
#include <sys/wait.h>

int main(int argc, char **argv) {
    for (int index = 2; index < argc; index++) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, argv[index], O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
        char *nothing[] = {NULL};
        pid_t child;
        if (posix_spawn(&child, argv[1], &actions, NULL, (char *[]){argv[1], NULL}, nothing) != 0) {
            return 1;
        }
        waitpid(child, NULL, 0);
        posix_spawn_file_actions_destroy(&actions);
    }
    return 0;
}
