#include "hosts/cli/address.h"
#include "settings.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// An installed copy is found from the program's own place, so it can be unpacked anywhere.
const char *local_page(void) {
    static char found[PATH_MAX];
    if (realpath("/proc/self/exe", found)) {
        char beside[PATH_MAX + sizeof SNAKEDICE_PAGE_FROM_PROGRAM];
        *strrchr(found, '/') = '\0';
        snprintf(beside, sizeof beside, "%s/" SNAKEDICE_PAGE_FROM_PROGRAM, found);
        if (realpath(beside, found)) {
            return found;
        }
    }
    bool is_installed =
        access(SNAKEDICE_BUILT_PAGE, R_OK) != 0 && access(SNAKEDICE_INSTALLED_PAGE, R_OK) == 0;
    return is_installed ? SNAKEDICE_INSTALLED_PAGE : SNAKEDICE_BUILT_PAGE;
}
