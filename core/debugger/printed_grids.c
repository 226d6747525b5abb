#include "debugger/printed_grids.h"

#include "debugger/printed_rows.h"

#include <string.h>

enum { MOST_GRIDS = 1000, LONGEST_CAPTION = 200 };

// Rows of one style and width, which follow one another.
typedef struct {
    Json *json;
    int grid_count;
    Slice caption;
    int line;
    RowStyle style;
    int cols;
    int rows; // it may be more than are kept
    Slice texts[PRINTED_MAX_SIDE];
} RowRun;

static bool has_byte_within(Slice text, Range range) {
    for (size_t at = 0; at < text.length; at++) {
        if (within((unsigned char)text.data[at], range)) {
            return true;
        }
    }
    return false;
}

// Numbers or words that happen to be as long as each other are no grid of characters.
static bool is_grid(const RowRun *run) {
    if (run->rows < 2 || run->rows > PRINTED_MAX_SIDE) {
        return false;
    }
    bool has_marks = false;
    bool has_words = false;
    for (int row = 0; row < run->rows; row++) {
        has_marks |= has_byte_within(run->texts[row], RANGE('#', '#')) ||
                     has_byte_within(run->texts[row], RANGE('.', '.')) ||
                     has_byte_within(run->texts[row], RANGE(0x80, 0xff));
        has_words |= has_byte_within(run->texts[row], RANGE('a', 'n')) ||
                     has_byte_within(run->texts[row], RANGE('p', 'w'));
    }
    bool is_large = run->rows >= 3 && run->cols >= 3;
    return run->style != ROW_COMPACT ||
           (has_words ? is_large && run->rows == run->cols : has_marks || is_large);
}

static void write_grid(RowRun *run) {
    Json *json = run->json;
    json_begin_object(json, NULL);
    json_slice(json, "caption",
               run->caption.length <= LONGEST_CAPTION ? run->caption : slice_of(""));
    json_int(json, "line", run->line);
    json_begin_array(json, "rows");
    for (int index = 0; index < run->rows; index++) {
        PrintedRow row;
        read_printed_row(run->texts[index], &row);
        json_begin_array(json, NULL);
        for (int col = 0; col < row.count; col++) {
            json_slice(json, NULL, row.cells[col]);
        }
        json_end_array(json);
    }
    json_end_array(json);
    json_end_object(json);
    run->grid_count++;
}

// What turns out to be no grid is the caption of the next.
static void end_run(RowRun *run) {
    if (is_grid(run)) {
        write_grid(run);
        run->caption = slice_of("");
    } else if (run->rows > 0) {
        run->caption = run->rows <= PRINTED_MAX_SIDE ? run->texts[run->rows - 1] : slice_of("");
    }
    run->rows = 0;
}

static void add_row(RowRun *run, Slice text, const PrintedRow *row, int line) {
    if (row->style != run->style || row->count != run->cols) {
        end_run(run);
    }
    run->line = run->rows == 0 ? line : run->line;
    run->style = row->style;
    run->cols = row->count;
    if (run->rows++ < PRINTED_MAX_SIDE) {
        run->texts[run->rows - 1] = text;
    }
}

// A list of lists that are all as long is a grid by itself.
static bool add_nested(RowRun *run, Slice prefix, Slice list, int line) {
    PrintedRow outer;
    PrintedRow inner;
    read_printed_row(list, &outer);
    int cols = 0;
    for (int index = 0; index < outer.count; index++) {
        read_printed_row(outer.cells[index], &inner);
        if (inner.style != ROW_LIST || (index > 0 && inner.count != cols)) {
            return false;
        }
        cols = inner.count;
    }
    if (outer.style != ROW_LIST) {
        return false;
    }
    end_run(run);
    run->caption = prefix.length > 0 ? prefix : run->caption;
    for (int index = 0; index < outer.count; index++) {
        add_row(run, outer.cells[index], &inner, line);
    }
    write_grid(run);
    run->rows = 0;
    run->caption = slice_of("");
    return true;
}

static int count_lines(Slice text) {
    int count = 1;
    for (size_t at = 0; at < text.length; at++) {
        count += text.data[at] == '\n';
    }
    return count;
}

// Takes a line, or as many as a list spreads over, and returns how many.
static int read_piece(RowRun *run, Slice *rest, int line) {
    Slice whole = *rest;
    Slice text = without_blanks(slice_cut(rest, '\n'));
    const char *bracket = text.length > 0 ? memchr(text.data, '[', text.length) : NULL;
    if (bracket) {
        Slice prefix = without_blanks((Slice){text.data, (size_t)(bracket - text.data)});
        slice_take(&whole, (size_t)(bracket - whole.data));
        Slice list = slice_take(&whole, printed_list_length(whole));
        Slice after = without_blanks(slice_cut(&whole, '\n'));
        if (list.length > 0 && add_nested(run, prefix, list, line)) {
            *rest = whole;
            return count_lines(list);
        }
        if (list.length > 0 && prefix.length == 0 && after.length == 0) {
            *rest = whole;
            text = list;
        }
    }
    PrintedRow row;
    read_printed_row(text, &row);
    if (row.style != ROW_NONE) {
        add_row(run, text, &row, line);
    } else {
        end_run(run);
        bool says_something = has_byte_within(text, RANGE('0', '9')) ||
                              has_byte_within(text, RANGE('A', 'z')) ||
                              has_byte_within(text, RANGE(0x80, 0xff));
        run->caption = says_something ? text : run->caption;
    }
    return count_lines(text);
}

static Slice without_answer(Slice text, int answer_lines) {
    for (; answer_lines > 0 && text.length > 0; answer_lines--) {
        while (text.length > 0 && (unsigned char)text.data[text.length - 1] <= ' ') {
            text.length--;
        }
        while (text.length > 0 && text.data[text.length - 1] != '\n') {
            text.length--;
        }
    }
    return text;
}

void report_printed_grids(Slice text, int answer_lines, Json *json) {
    RowRun run = {json, .caption = slice_of("")};
    text = without_answer(text, answer_lines);
    json_begin_array(json, "grids");
    for (int line = 1; text.length > 0 && run.grid_count < MOST_GRIDS;) {
        line += read_piece(&run, &text, line);
    }
    end_run(&run);
    json_end_array(json);
}
