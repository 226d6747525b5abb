#include "hosts/cli/judge/batch_report.h"

#include "engine/link.h"
#include "hosts/cli/output.h"
#include "problems/registry.h"

#include <string.h>

// On one line, with a slash for each line break.
static void add_shortened(Text *out, Slice text) {
    while (text.length > 0 && text.data[text.length - 1] == '\n') {
        text.length--;
    }
    size_t length = text.length < ROSTER_SHORT_INPUT_BYTES ? text.length : ROSTER_SHORT_INPUT_BYTES;
    for (size_t at = 0; at < length; at++) {
        text_add_char(out, (char)(text.data[at] == '\n' ? '/' : text.data[at]));
    }
    text_add(out, length < text.length ? "…" : "");
}

// The first line that speaks of an error, or else the first.
static Slice telling_line(Slice errors) {
    for (Slice rest = errors; rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        if (slice_contains(line, "error:") || slice_contains(line, "Error") ||
            slice_contains(line, "Exception")) {
            return line;
        }
    }
    return slice_cut(&errors, '\n');
}

static void add_remark(const Call *call, const char *group, Message message, Text *out) {
    text_add(out, "    ");
    phrase_write(phrases_for(call, NULL), group, &message, out);
    text_add_char(out, '\n');
}

// What went wrong, where no known mistake says it.
static void add_symptom(const Call *call, const Hearing *hearing, Text *out) {
    char buffers[2][4 * ROSTER_SHORT_INPUT_BYTES];
    Text first = text_over(buffers[0], sizeof buffers[0]);
    Text second = text_over(buffers[1], sizeof buffers[1]);
    Verdict verdict = hearing_verdict(hearing);
    if (verdict == VERDICT_WRONG_ANSWER) {
        add_shortened(&first, slice_of(hearing->judge.best.test.expected));
        add_shortened(&second, trial_output(&hearing->judge.best));
        add_remark(call, "roster",
                   MESSAGE(second.length > 0 ? "printed" : "printed_nothing",
                           WORDS("expected", first.data), WORDS("actual", second.data)),
                   out);
    } else if (verdict != VERDICT_ACCEPTED && hearing->errors[0]) {
        Slice line = telling_line(slice_of(hearing->errors));
        text_add_bytes(&first, line.data, line.length);
        add_remark(call, "roster", MESSAGE("said", WORDS("line", first.data)), out);
    }
}

static void fill_remarks(const Call *call, const Hearing *hearing, RosterEntry *entry) {
    char buffer[sizeof entry->remarks];
    Text remarks = text_over(buffer, sizeof buffer);
    if (!entry->mistakes) {
        add_symptom(call, hearing, &remarks);
    }
    for (int index = 0; hearing->build == BUILD_DONE && index < hearing->remarks.count; index++) {
        add_remark(call, "remark", hearing->remarks.list[index], &remarks);
    }
    Text harmless = text_over(entry->remarks, sizeof entry->remarks);
    add_harmless(slice_of(remarks.data), &harmless);
}

static void fill_failure(Judge *judge, const char *link_base, RosterEntry *entry) {
    const Suspect *matches[JUDGING_MAX_MISTAKES];
    for (int index = findings_matches(judge, matches) - 1; index >= 0; index--) {
        entry->mistakes |= 1U << (matches[index]->mistake - judge->request.judging->mistakes);
    }
    Text input = text_over(entry->input, sizeof entry->input);
    add_shortened(&input, slice_of(judge->best.test.input));
    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    findings_link(judge, slice_of(link_base), &link);
    entry->link = strdup(link.data);
}

RosterEntry roster_entry(const Call *call, Hearing *hearing, const char *link_base) {
    RosterEntry entry = {.name = hearing->program.name,
                         .was_judged = hearing->build != BUILD_IMPOSSIBLE,
                         .verdict = hearing_verdict(hearing),
                         .cases = hearing->judge.cases_run};
    if (hearing->build == BUILD_DONE && hearing->judge.has_failed) {
        fill_failure(&hearing->judge, link_base, &entry);
    }
    if (entry.was_judged) {
        fill_remarks(call, hearing, &entry);
    }
    return entry;
}

// Korean takes two columns a syllable. A Mac spells one as two or three letters from U+1100, of
// which the first is as wide and the rest have no width.
static int columns_of(const char *text) {
    int columns = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (byte[0] == 0xE1 && byte[1] >= 0x84 && byte[1] <= 0x87) {
            columns += byte[1] == 0x84 || (byte[1] == 0x85 && byte[2] < 0xA0) ? 2 : 0;
        } else {
            columns += ((*byte & 0xC0) != 0x80) + (*byte >= 0xE3);
        }
    }
    return columns;
}

typedef struct {
    const Call *call;
    const RosterEntry *entries;
    int count;
    int name_columns;
    int verdict_columns;
} Roster;

static const char *verdict_words(const Call *call, const RosterEntry *entry) {
    return entry->was_judged
               ? phrase_find(phrases_for(call, NULL), "verdict", verdict_name(entry->verdict))
               : "";
}

static void print_row(const Roster *roster, const RosterEntry *entry) {
    char buffer[SCRATCH_MAX_PATH];
    Text name = text_over(buffer, sizeof buffer);
    add_harmless(slice_of(entry->name), &name);
    const char *verdict = verdict_words(roster->call, entry);
    if (entry->verdict == VERDICT_COMPILE_ERROR) {
        printf("  %s\n%s", name.data, entry->remarks);
        return;
    }
    printf("  %s%*s", name.data, roster->name_columns - columns_of(name.data) + 2, "");
    if (entry->verdict == VERDICT_ACCEPTED) {
        say(roster->call, stdout, MESSAGE("roster_cases", NUMBER("cases", entry->cases)));
    } else {
        printf("%s%*s%s\n", verdict, roster->verdict_columns - columns_of(verdict) + 2, "",
               entry->input);
    }
    fputs(entry->remarks, stdout);
}

typedef enum { GROUP_MISTAKE, GROUP_UNNAMED, GROUP_REJECTED, GROUP_SKIPPED, GROUP_PASSED } Group;

static Group group_of(const RosterEntry *entry) {
    if (entry->verdict == VERDICT_COMPILE_ERROR) {
        return entry->was_judged ? GROUP_REJECTED : GROUP_SKIPPED;
    }
    if (entry->verdict == VERDICT_ACCEPTED) {
        return GROUP_PASSED;
    }
    return entry->mistakes ? GROUP_MISTAKE : GROUP_UNNAMED;
}

static bool is_in(const RosterEntry *entry, Group group, unsigned mistakes) {
    return group_of(entry) == group && entry->mistakes == mistakes;
}

static int count_in(const Roster *roster, Group group, unsigned mistakes) {
    int count = 0;
    for (int index = 0; index < roster->count; index++) {
        count += is_in(&roster->entries[index], group, mistakes);
    }
    return count;
}

static void print_group(const Roster *roster, Group group, unsigned mistakes) {
    static const char *const ids[] = {"mistake", "unnamed", "rejected", "skipped", "passed"};
    int count = count_in(roster, group, mistakes);
    if (count == 0) {
        return;
    }
    putchar('\n');
    const Mistake *catalogue = judging_of(roster->call->problem)->mistakes;
    for (int place = 0, named = 0; catalogue[place].id; place++) {
        const char *id = catalogue[place].id;
        if (mistakes >> place & 1) {
            say_styled(roster->call, STYLE_BOLD, "roster",
                       MESSAGE(named++ ? "or_mistake" : "mistake", NUMBER("count", count),
                               WORDS("id", id), TERM("name", id)));
        }
    }
    if (group != GROUP_MISTAKE) {
        say_styled(roster->call, STYLE_BOLD, "roster", MESSAGE(ids[group], NUMBER("count", count)));
    }
    // Programs with one mistake share a link. The others have nothing in common.
    const char *link = NULL;
    for (int index = 0; index < roster->count; index++) {
        const RosterEntry *entry = &roster->entries[index];
        if (is_in(entry, group, mistakes)) {
            print_row(roster, entry);
            link = link ? link : entry->link;
            if (group == GROUP_UNNAMED) {
                printf("    %s\n", entry->link);
            }
        }
    }
    if (group == GROUP_MISTAKE) {
        printf("    %s\n", link);
    }
}

static bool is_first_of_its_group(const Roster *roster, int index) {
    Roster before = *roster;
    before.count = index;
    return count_in(&before, GROUP_MISTAKE, roster->entries[index].mistakes) == 0;
}

// The commonest mistake comes first, since that is the one to explain in class.
void print_roster(const Call *call, const RosterEntry *entries, int count) {
    Roster roster = {call, entries, count, 0, 0};
    for (int index = 0; index < count; index++) {
        roster.name_columns = larger(roster.name_columns, columns_of(entries[index].name));
        if (entries[index].input[0]) {
            roster.verdict_columns =
                larger(roster.verdict_columns, columns_of(verdict_words(call, &entries[index])));
        }
    }
    say_styled(call, STYLE_PLAIN, "roster",
               MESSAGE("summary", NUMBER("count", count),
                       NUMBER("passed", count_in(&roster, GROUP_PASSED, 0))));
    for (int size = count; size > 0; size--) {
        for (int index = 0; index < count; index++) {
            unsigned mistakes = entries[index].mistakes;
            if (mistakes && count_in(&roster, GROUP_MISTAKE, mistakes) == size &&
                is_first_of_its_group(&roster, index)) {
                print_group(&roster, GROUP_MISTAKE, mistakes);
            }
        }
    }
    for (Group group = GROUP_UNNAMED; group <= GROUP_PASSED; group++) {
        print_group(&roster, group, 0);
    }
}
