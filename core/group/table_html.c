#include "group/table.h"

#include <string.h>

// The saved file has no script, and may load nothing.
static const char HEAD[] =
    "<meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'\">\n<style>\n"
    ":root{color-scheme:light dark;font:15px/1.5 system-ui,sans-serif;word-break:keep-all}\n"
    "body{max-width:1100px;margin:24px auto;padding:0 12px}h1{font-size:1.3rem}h2{font-size:1rem}\n"
    ".results-table{overflow-x:auto}table{border-collapse:collapse}a{color:inherit}\n"
    "th,td{padding:6px 10px;border:1px solid #8886;text-align:left}small{display:block}\n"
    "td>*{display:block;padding:2px 8px;border-radius:6px;background:#e5484d30}\n"
    "td>.accepted{background:#30a46c30}td>.unjudged,td>.waiting{background:#8882}\n"
    "td>.may_time_out{background:#ffb22440}\n"
    "li{margin-bottom:8px;overflow-wrap:anywhere}li a{margin-right:10px}.aside{opacity:.75}\n"
    "</style>\n";

typedef struct {
    const Table *table;
    Phrases phrases;
    Text *out;
    Text *words; // waiting to be escaped
} Writing;

static void add_escaped(Text *out, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            text_add(out, "&#");
            text_add_int(out, *text);
            text_add_char(out, ';');
        } else {
            text_add_char(out, *text);
        }
    }
}

// Only `before` and `after` are markup.
static void add_text(const Writing *writing, const char *before, const char *text,
                     const char *after) {
    text_add(writing->out, before);
    add_escaped(writing->out, text);
    text_add(writing->out, after);
}

static void add_words(const Writing *writing, const char *before, const char *after) {
    add_text(writing, before, writing->words->data, after);
    text_clear(writing->words);
}

static void add_phrase(const Writing *writing, const char *before, Message message,
                       const char *after) {
    phrase_write(writing->phrases, "table", &message, writing->words);
    add_words(writing, before, after);
}

static void open_entry(const Writing *writing, const Entry *entry) {
    add_text(writing, "<a class=\"", entry->status, "\"");
    if (entry->link.length > 0) {
        add_text(writing, " target=\"_blank\" href=\"", entry->link.data, "\"");
    }
    add_text(writing, " title=\"", entry->path.data, "\">");
}

static void add_row(const Writing *writing, int row) {
    const Table *table = writing->table;
    table_write_member(table->members[row], writing->phrases, writing->words);
    add_words(writing, "<tr><th scope=\"row\">", "</th>");
    for (int column = 0; column < table->column_count; column++) {
        text_add(writing->out, "<td>");
        for (const Entry *entry = NULL; (entry = table_next_in_cell(table, row, column, entry));) {
            open_entry(writing, entry);
            add_text(writing, "", phrase_find(writing->phrases, "verdict", entry->status), "");
            if (entry->group > 0) {
                add_phrase(writing, " <small>", MESSAGE("group", NUMBER("group", entry->group)),
                           "</small>");
            }
            text_add(writing->out, "</a>");
        }
        text_add(writing->out, "</td>");
    }
    text_add_int(writing->words, table_passes(table, row));
    add_words(writing, "<td>", "</td></tr>\n");
}

static void add_group(const Writing *writing, int group) {
    const Table *table = writing->table;
    const Entry *entry = table_next_in_group(table, group, NULL);
    add_phrase(writing, "<li><b>", MESSAGE("group", NUMBER("group", group)), " · ");
    add_text(writing, "", table->columns[entry->column].title.data, "</b> ");
    table_write_fault(entry, writing->phrases, writing->words);
    add_words(writing, "<span>", "</span> <div>");
    for (; entry; entry = table_next_in_group(table, group, entry)) {
        open_entry(writing, entry);
        table_write_member(entry->member.data, writing->phrases, writing->words);
        add_words(writing, "", "</a> ");
    }
    text_add(writing->out, "</div></li>\n");
}

static void add_lists(const Writing *writing) {
    const Table *table = writing->table;
    if (table->group_count > 0) {
        add_phrase(writing, "<h2>", PLAIN_MESSAGE("groups"), "</h2>\n<ul class=\"alike\">\n");
        for (int group = 1; group <= table->group_count; group++) {
            add_group(writing, group);
        }
        text_add(writing->out, "</ul>\n");
    }
    const Entry *entry = table_next_in_cell(table, -1, NO_COLUMN, NULL);
    if (entry) {
        add_phrase(writing, "<h2>", PLAIN_MESSAGE("untold"), "</h2>\n<ul class=\"untold\">\n");
        for (; entry; entry = table_next_in_cell(table, -1, NO_COLUMN, entry)) {
            add_text(writing, "<li>", entry->path.data, "</li>\n");
        }
        text_add(writing->out, "</ul>\n");
    }
}

void table_write_html(const Table *table, Phrases phrases, Text *out) {
    static Text words;
    text_clear(&words);
    Writing writing = {table, phrases, out, &words};
    add_phrase(&writing,
               "<div class=\"results-table\" tabindex=\"0\"><table>\n<thead><tr><th scope=\"col\">",
               PLAIN_MESSAGE("member"), "</th>");
    for (int column = 0; column < table->column_count; column++) {
        add_text(&writing, "<th scope=\"col\"><small>", table->columns[column].id.data,
                 "</small> ");
        add_text(&writing, "", table->columns[column].title.data, "</th>");
    }
    add_phrase(&writing, "<th scope=\"col\">", PLAIN_MESSAGE("passes"),
               "</th></tr></thead>\n<tbody>");
    for (int row = 0; row < table->row_count; row++) {
        add_row(&writing, row);
    }
    add_phrase(&writing, "</tbody></table></div>\n<p class=\"aside\">", PLAIN_MESSAGE("caveat"),
               "</p>\n");
    add_lists(&writing);
}

void table_write_document(const Table *table, Phrases phrases, Slice title, Text *out) {
    static Text words;
    text_set(&words, title.length > 0 ? title : slice_of(phrase_find(phrases, "table", "title")));
    Writing writing = {table, phrases, out, &words};
    add_text(&writing, "<!doctype html>\n<html lang=\"", phrase_find(phrases, "table", "language"),
             "\">\n");
    text_add(out, HEAD);
    add_text(&writing, "<title>", words.data, "</title>\n");
    add_words(&writing, "<h1>", "</h1>\n");
    table_write_html(table, phrases, out);
}
