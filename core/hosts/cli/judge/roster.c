#include "hosts/cli/judge/roster.h"

#include "hosts/cli/speech.h"
#include "problems/registry.h"

#include <string.h>

RosterEntry roster_entry(const Call *call, const Hearing *hearing) {
    const Judge *judge = &hearing->judge;
    RosterEntry entry = {.name = hearing->program.name,
                         .was_judged = hearing->build != BUILD_IMPOSSIBLE,
                         .verdict = hearing_verdict(hearing)};
    if (hearing->build != BUILD_DONE) {
        return entry;
    }
    entry.cases = judge->cases_run;
    char buffer[sizeof entry.remarks];
    Text remarks = text_over(buffer, sizeof buffer);
    for (int index = 0; index < hearing->remarks.count; index++) {
        text_add(&remarks, "    ");
        phrase_write(phrases_for(call, NULL), "remark", &hearing->remarks.list[index], &remarks);
        text_add_char(&remarks, '\n');
    }
    Text harmless = text_over(entry.remarks, sizeof entry.remarks);
    add_harmless(slice_of(remarks.data), &harmless);
    const Suspect *matches[JUDGING_MAX_MISTAKES];
    for (int index = findings_matches(judge, matches) - 1; index >= 0; index--) {
        entry.mistakes |= 1U << (matches[index]->mistake - judge->request.judging->mistakes);
    }
    Text input = text_over(entry.input, sizeof entry.input);
    const char *rest = judge->has_failed ? judge->best.test.input : "\n";
    for (; rest[1] && input.length < ROSTER_SHORT_INPUT_BYTES; rest++) {
        text_add_char(&input, (char)(*rest == '\n' ? '/' : *rest));
    }
    text_add(&input, rest[1] ? "…" : "");
    return entry;
}

// Korean takes two columns a syllable, and three bytes.
static int columns_of(const char *text) {
    int columns = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        columns += ((*byte & 0xC0) != 0x80) + (*byte >= 0xE3);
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
        printf("  %s\n", name.data);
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
    for (int index = 0; index < roster->count; index++) {
        if (is_in(&roster->entries[index], group, mistakes)) {
            print_row(roster, &roster->entries[index]);
        }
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
