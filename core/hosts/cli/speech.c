#include "hosts/cli/speech.h"

#include "hosts/cli/embedded.h"

#include <stdlib.h>
#include <string.h>

const char *language_of_locale(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int index = 0; index < COUNT_OF(variables); index++) {
        const char *locale = getenv(variables[index]);
        if (locale && *locale) {
            return strcspn(locale, "_.@-") == 2 && strncmp(locale, "ko", 2) == 0 ? "ko" : "en";
        }
    }
    return "en";
}

Phrases phrases_for(const Call *call, const Problem *problem) {
    return (Phrases){.own = problem ? embedded_phrases(problem->name, call->language) : NULL,
                     .common = embedded_phrases("common", call->language)};
}

void say(const Call *call, FILE *stream, Message message) {
    char buffer[8 * PHRASES_MAX_SENTENCE_BYTES];
    Text sentence = text_over(buffer, sizeof buffer);
    phrase_write(phrases_for(call, call->problem), "cli", &message, &sentence);
    fprintf(stream, "%s\n", sentence.data);
}

void complain(const Call *call, Message message) {
    fputs("snakedice: ", stderr);
    say(call, stderr, message);
}

void print_notes(const Call *call, const Reading *reading) {
    for (int index = 0; index < reading->notes.count; index++) {
        const Note *note = &reading->notes.list[index];
        char buffer[PHRASES_MAX_SENTENCE_BYTES];
        Text sentence = text_over(buffer, sizeof buffer);
        report_note_text(reading, note, phrases_for(call, reading->problem), &sentence);
        say(call, stderr,
            MESSAGE(note->span.line > 0 ? "note_at" : "note",
                    TERM("severity", severity_name(note->severity)),
                    NUMBER("line", note->span.line), NUMBER("column", note->span.column),
                    WORDS("text", sentence.data)));
    }
    for (int index = 0;
         !reading->picked && reading->piece_count > 1 && index < reading->piece_count; index++) {
        say(call, stderr,
            MESSAGE("pickable", NUMBER("pick", index + 1),
                    NUMBER("line", cursor_peek(reading->pieces[index].data).span.line)));
    }
}

Json *begin_json_line(void) {
    static char buffer[NOTES_MAX * PHRASES_MAX_SENTENCE_BYTES];
    static Text line;
    static Json json;
    line = text_over(buffer, sizeof buffer);
    json = json_into(&line);
    json_begin_object(&json, NULL);
    return &json;
}

void end_json_line(Json *json) {
    json_end_object(json);
    puts(json->out->data);
}
