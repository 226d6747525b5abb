#include "hosts/cli/commands.h"

#include "engine/generate.h"
#include "engine/link.h"
#include "hosts/cli/address.h"
#include "hosts/cli/browser.h"
#include "hosts/cli/files.h"
#include "hosts/cli/input.h"
#include "hosts/cli/output.h"
#include "problems/registry.h"

#include <string.h>
#include <time.h>

static bool wants_json(const Call *call) {
    return call->options[OPTION_JSON] != NULL;
}

static const Reading *load_operand(const Call *call) {
    return load_input(call, call->operand_count > 0 ? call->operands[0] : "-");
}

static Json *begin_reading_json(const Call *call, const Reading *reading) {
    Json *json = begin_json_line();
    report_reading(reading, phrases_for(call, call->problem), NOTES_MAX, json);
    return json;
}

typedef struct {
    const Reading *reading;
    Run *run; // NULL if there was nothing to play; the user has been told why
} Played;

static Played load_and_play(const Call *call) {
    static Run run;
    const Reading *reading = load_operand(call);
    if (!reading) {
        return (Played){0};
    }
    print_notes(call, reading);
    if (reading->outcome == OUTCOME_UNREADABLE) {
        if (wants_json(call)) {
            end_json_line(begin_reading_json(call, reading));
        }
        return (Played){reading, NULL};
    }
    run_open(&run, call->problem, reading->input);
    return (Played){reading, &run};
}

static const char *title_of(const Call *call, const Problem *problem) {
    return phrase_find(phrases_for(call, problem), NULL, "title");
}

ExitCode command_list(const Call *call) {
    Problems problems = all_problems();
    if (!wants_json(call)) {
        for (int index = 0; index < problems.count; index++) {
            printf("%-6s %s\n", problems.list[index]->id, title_of(call, problems.list[index]));
        }
        return EXIT_DONE;
    }
    Json *json = begin_json_line();
    json_begin_array(json, "problems");
    for (int index = 0; index < problems.count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "id", problems.list[index]->id);
        json_string(json, "name", problems.list[index]->name);
        json_string(json, "title", title_of(call, problems.list[index]));
        json_end_object(json);
    }
    json_end_array(json);
    end_json_line(json);
    return EXIT_DONE;
}

ExitCode command_solve(const Call *call) {
    Played played = load_and_play(call);
    if (!played.run) {
        return EXIT_BAD_CALL;
    }
    if (wants_json(call)) {
        Json *json = begin_reading_json(call, played.reading);
        report_result(played.run, json);
        end_json_line(json);
    } else {
        fputs(played.run->answer.data, stdout);
    }
    return EXIT_DONE;
}

ExitCode command_check(const Call *call) {
    const Reading *reading = load_operand(call);
    if (!reading) {
        return EXIT_BAD_CALL;
    }
    if (wants_json(call)) {
        end_json_line(begin_reading_json(call, reading));
    } else {
        print_notes(call, reading);
        print_message(call, stdout,
                      MESSAGE("checked", TERM("outcome", outcome_name(reading->outcome))));
    }
    return reading->outcome == OUTCOME_VALID ? EXIT_DONE : EXIT_NOT_ACCEPTED;
}

ExitCode command_trace(const Call *call) {
    Run *run = load_and_play(call).run;
    if (!run) {
        return EXIT_BAD_CALL;
    }
    for (int step = 0; step <= run->last_step && !ferror(stdout); step++) {
        run_seek(run, step);
        Json *json = begin_json_line();
        report_step(run, phrases_for(call, call->problem), json);
        if (step == 0) {
            report_setup(run, json);
        }
        if (step == run->last_step) {
            report_result(run, json);
        }
        end_json_line(json);
    }
    return EXIT_DONE;
}

// Returns the link that it printed, or NULL after saying why it could not.
static const char *print_link(const Call *call) {
    const char *base = page_address(call);
    if (!base) {
        return NULL;
    }
    Played played = load_and_play(call);
    uint32_t step = 0;
    if (!played.run || !call_number(call, OPTION_STEP, 0, (uint32_t)played.run->last_step, &step)) {
        return NULL;
    }
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    const char *title = call->options[OPTION_TITLE];
    bool fits = link_write(&(LinkRequest){.base = slice_of(base),
                                          .problem_id = call->problem->id,
                                          .record = &played.reading->record,
                                          .step = (int)step,
                                          .title = slice_of(title ? title : "")},
                           &link);
    if (!fits) {
        print_error(call, PLAIN_MESSAGE("too_large_for_link"));
        return NULL;
    }

    if (wants_json(call)) {
        Json *json = begin_reading_json(call, played.reading);
        json_string(json, "link", link.data);
        json_bool(json, "local", link_is_local(slice_of(base)));
        end_json_line(json);
    } else {
        puts(link.data);
    }
    return link.data;
}

ExitCode command_link(const Call *call) {
    const char *link = print_link(call);
    if (link && strlen(link) > LINK_SAFE_LENGTH) {
        print_error(call, PLAIN_MESSAGE("link_is_long"));
    }
    if (link && link_is_local(slice_of(link))) {
        print_error(call, PLAIN_MESSAGE("link_is_local"));
    }
    return link ? EXIT_DONE : EXIT_BAD_CALL;
}

ExitCode command_open(const Call *call) {
    char first;
    Slice ignored;
    if (!call->options[OPTION_BASE] && !read_file(local_page(), &first, 1, &ignored)) {
        print_error(call, MESSAGE("no_page", WORDS("path", local_page())));
        return EXIT_BAD_CALL;
    }
    const char *link = print_link(call);
    fflush(stdout);
    return link && show_in_browser(call, link) ? EXIT_DONE : EXIT_BAD_CALL;
}

static uint32_t seed_from_clock(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint32_t)now.tv_sec ^ (uint32_t)now.tv_nsec) % 1000000000;
}

ExitCode command_gen(const Call *call) {
    const char *size = call->options[OPTION_SIZE] ? call->options[OPTION_SIZE] : "mid";
    Sizing sizing;
    if (!sizing_from_name(slice_of(size), &sizing)) {
        print_error(call, MESSAGE("unknown_size", WORDS("word", size)));
        return EXIT_BAD_CALL;
    }
    uint32_t seed = seed_from_clock();
    if (!call_number(call, OPTION_SEED, 0, UINT32_MAX, &seed)) {
        return EXIT_BAD_CALL;
    }
    if (!call->options[OPTION_SEED]) {
        print_error(call, MESSAGE("seed_chosen", NUMBER("seed", (int)seed)));
    }
    static Text input;
    generate_input(call->problem, sizing, seed, &input);
    if (wants_json(call)) {
        Json *json = begin_json_line();
        json_string(json, "problem", call->problem->id);
        json_string(json, "size", size);
        json_int(json, "seed", seed);
        json_string(json, "input", input.data);
        end_json_line(json);
    } else {
        fputs(input.data, stdout);
    }
    return EXIT_DONE;
}
