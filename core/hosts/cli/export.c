// Writes the judge's inputs as pairs of files.
#include "hosts/cli/commands.h"
#include "hosts/cli/files.h"
#include "hosts/cli/output.h"
#include "judge/cases.h"
#include "problems/registry.h"

#include <errno.h>
#include <string.h>

enum { DEFAULT_CASES = 300, MAX_PATH = 4096 };

// A file that is already there is never replaced, so exporting twice is harmless.
static bool export_file(const Call *call, const char *stem, const char *extension,
                        const char *contents) {
    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "%s.%s", stem, extension);
    if (write_new_file(path, slice_of(contents))) {
        return true;
    }
    bool exists = errno == EEXIST;
    static Memory memory;
    size_t room = strlen(contents) + 1;
    Slice found;
    if (exists && read_file(path, memory_fit(&memory, room), room, &found) &&
        slice_equals(found, contents)) {
        return true;
    }
    print_error(call, MESSAGE(exists ? "file_in_the_way" : "cannot_write_file", WORDS("path", path),
                              WORDS("cause", strerror(errno))));
    return false;
}

ExitCode command_export(const Call *call) {
    static Reading reading;
    static Seen seen;
    static Case made;
    Cases cases = {.judging = judging_of(call->problem)};
    uint32_t count = DEFAULT_CASES;
    const char *folder = call->operand_count > 0 ? call->operands[0] : "";
    if (!*folder) {
        print_error(call, MESSAGE("folder_needed", WORDS("problem", call->problem->id)));
        return EXIT_BAD_CALL;
    }
    if (!call_number(call, OPTION_SEED, 0, UINT32_MAX, &cases.seed) ||
        !call_number(call, OPTION_CASES, 1, MOST_CASES, &count)) {
        return EXIT_BAD_CALL;
    }
    if (!make_folders(folder)) {
        print_error(call, MESSAGE("cannot_write_file", WORDS("path", folder),
                                  WORDS("cause", strerror(errno))));
        return EXIT_BAD_CALL;
    }
    int digits = larger(snprintf(NULL, 0, "%u", count), 3);
    for (uint32_t number = 1; number <= count; number++) {
        cases_next_unseen(&cases, &seen, &made, &reading);
        char stem[MAX_PATH + 64];
        snprintf(stem, sizeof stem, "%s/%0*u-%s", folder, smaller(digits, 10), number, made.origin);
        if (!export_file(call, stem, "in", made.input.data) ||
            !export_file(call, stem, "out", made.expected.data)) {
            return EXIT_BAD_CALL;
        }
    }
    if (call->options[OPTION_JSON]) {
        Json *json = begin_json_line();
        json_string(json, "problem", call->problem->id);
        json_int(json, "cases", count);
        end_json_line(json);
    } else {
        print_message(call, stdout,
                      MESSAGE("exported", NUMBER("cases", (int)count), WORDS("path", folder)));
    }
    return EXIT_DONE;
}
