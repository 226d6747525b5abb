// The places that a line names, and the index that made it crash.
#include "recorded.h"
#include "support.h"

#include "debugger/crash.h"

static Listing listing;
static Accesses accesses;
static int grid;

// A grid `a` of 3 × 4 sevens, r = 2, c = 1, d = 1, dr = [0, 1], p = (1, 2), q.r = 0 and s = "ab".
static Recording *at_line(Language language, const char *code, int line) {
    listing_open(&listing, slice_of(code), language);
    emit_begin();
    emit_line(99);
    grid = emit_grid(3, 4, integer_value(7));
    emit_field(GLOBALS, "a", object_value(grid));
    emit_field(GLOBALS, "r", integer_value(2));
    emit_field(GLOBALS, "c", integer_value(1));
    emit_field(GLOBALS, "d", integer_value(1));
    int steps = emit_new(OBJECT_LIST, 2, integer_value(0));
    emit_set(steps, 1, integer_value(1));
    emit_field(GLOBALS, "dr", object_value(steps));
    emit_field(GLOBALS, "p", object_value(emit_pair(1, 2)));
    int record = emit_new(OBJECT_RECORD, 0, integer_value(0));
    emit_field(record, "r", integer_value(0));
    emit_field(GLOBALS, "q", object_value(record));
    emit_field(GLOBALS, "s", string_value("ab"));
    emit_line(line);
    return recorded();
}

// A target ends in "=", one that is outside in "!", and one that is uncertain in "?".
static const char *summary(Recording *recording) {
    static Text text;
    text_clear(&text);
    list_accesses(recording, &listing, crash_moment(recording), &accesses);
    for (const Access *access = accesses.at; access < accesses.at + accesses.count; access++) {
        text_add(&text, text.length > 0 ? " " : "");
        text_add(&text, access->text);
        text_add(&text, access->is_target ? "=" : "");
        text_add(&text, access->outside >= 0 ? "!" : "");
        text_add(&text, access->is_certain ? "" : "?");
    }
    return text.data;
}

static void paths_are_listed_with_their_indexes_filled_in(void **state) {
    (void)state;
    static const struct {
        Language language;
        const char *code;
        const char *paths;
    } samples[] = {
        {LANGUAGE_PYTHON, "a[r - dr[d]][c] = a[-1][-c]", "a[-1][-1] c a[1][1]= r dr[1] d"},
        {LANGUAGE_PYTHON, "x = a[-7 // 4][-7 % 4] # a[0]", "a[-2][1] x="},
        {LANGUAGE_C, "a[-7 / 4 + 1][-7 % 4 + 3] += 1;", "a[0][0]="},
        {LANGUAGE_PYTHON, "f(a[len(a) - 1][2 * 1 + 1], s[1])", "a[2][3] a s[1]"},
        {LANGUAGE_CPP, "int v = a[q->r][p.second], w = a[v][0];", "a[0][2] q->r p.second v= a w="},
        {LANGUAGE_CPP, "cin >> a[dr.size()][dr.back()];", "a[2][1]= dr dr.back()"},
        {LANGUAGE_JAVA, "a.get(r).set(a.length, q.r);", "q.r a.get(2).get(3)= r a"},
        {LANGUAGE_JAVASCRIPT, "[r, c] = [a[3 / 2][0], a[4 / 2][0]]", "a a[2][0] r= c="},
        {LANGUAGE_C, "dr[d++] = 0;", "dr[1]= d="},
        {LANGUAGE_C, "dr[--d] = dr[d];", "dr dr[0]= d="},
        {LANGUAGE_C, "int a[9][9], dr[5] = {0};", "dr="},
        {LANGUAGE_CPP, "vector<pair<int, int>> dr[9];", ""},
        {LANGUAGE_PYTHON, "x = [a[r][0] for r in dr]", "dr x="},
        {LANGUAGE_PYTHON, "r += 1; f(a[r])", "r= a"},
        {LANGUAGE_PYTHON, "if 0 <= r + 1 < 3 and a[r + 1][c]: c = 0", "r"},
        {LANGUAGE_PYTHON, "if f(r) and \\\n a[3][c]: pass", "r a[3][1]!? c?"},
        {LANGUAGE_JAVA, "if (r > 5 ||\n a[r][4] == 0) c++;\nd++;", "r a[2][4]! c=?"},
        {LANGUAGE_C, "for (c = 0; c < 4; c++) a[r][c] = r ? 1 : dr[9];", "c= r a[2][1]="},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        assert_string_equal(summary(at_line(samples[index].language, samples[index].code, 1)),
                            samples[index].paths);
    }
}

static void a_path_tells_its_place_and_writer(void **state) {
    (void)state;
    Recording *recording = at_line(LANGUAGE_PYTHON, "\n\nf(0,\n  a[1][-1])", 4);
    assert_string_equal(summary(recording), "a[1][-1]");
    assert_int_equal(accesses.at[0].object, row_of_grid(grid, 1));
    assert_int_equal(accesses.at[0].index, 3);
    assert_int_equal(accesses.at[0].writer, element_writer(recording, row_of_grid(grid, 1), 3));
    assert_int_equal(accesses.at[0].value.payload, 7);
}

static void a_caller_s_variable_counts_only_inside_its_function(void **state) {
    (void)state;
    static const char *const samples[][2] = {
        {"def outer():\n  def inner():\n    dr[d]", "dr[0] d"},
        {"def outer(): pass\ndef inner():\n    dr[d]", "dr[1] d"}};
    for (int index = 0; index < COUNT_OF(samples); index++) {
        at_line(LANGUAGE_PYTHON, samples[index][0], 1);
        emit_field(emit_call("outer"), "d", integer_value(0));
        emit_line(1);
        emit_call("inner");
        emit_line(3);
        assert_string_equal(summary(recorded()), samples[index][1]);
    }
}

static void a_crash_is_blamed_on_an_index_only_when_that_is_sure(void **state) {
    (void)state;
    static const char python[] = "IndexError: list index out of range";
    static const char java[] = "ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4";
    static const struct {
        Language language;
        const char *code;
        const char *errors;
        const char *blamed;
    } samples[] = {
        {LANGUAGE_PYTHON, "if r >= 0 and a[r + 1][c] == 0:", python, "a[3][1]"},
        {LANGUAGE_PYTHON, "x = a[-3][-5]", python, "a[-3][-5]"},
        {LANGUAGE_PYTHON, "x = a[-3][-4]", python, ""},
        {LANGUAGE_PYTHON, "x = 1 // 0 + a[3][0]", "ZeroDivisionError", ""},
        {LANGUAGE_PYTHON, "if r + 1 < 3 and a[r + 1][c] or dr[f()]:", python, ""},
        {LANGUAGE_PYTHON, "if inside(r + 1) and a[r + 1][c]:", python, ""},
        {LANGUAGE_PYTHON, "x = a[3][0] if r > 5 else dr[f()]", python, ""},
        {LANGUAGE_PYTHON, "x = a[3][0] + dr[5]", python, ""},
        {LANGUAGE_JAVA, "a[r][c + 3] = 0;", java, "a[2][4]"},
        {LANGUAGE_JAVA, "x = dr[f()] + a[r][5];", java, ""},
        {LANGUAGE_JAVASCRIPT, "x = a[r - 3][c];", "TypeError", "a[-1][1]"},
        {LANGUAGE_JAVASCRIPT, "x = a[r][9] + y.z;", "TypeError", ""},
        {LANGUAGE_C, "if (f()) return; a[9][0] = 1;", "", ""},
        {LANGUAGE_C, "sort(&dr[0], &dr[2]);", "", ""},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        Recording *recording = at_line(samples[index].language, samples[index].code, 1);
        Access found;
        bool is_found =
            find_bad_index(recording, &listing, slice_of(samples[index].errors), &found);
        assert_string_equal(is_found ? found.text : "", samples[index].blamed);
    }
}

static void a_bad_row_comes_with_its_column(void **state) {
    (void)state;
    Access found;
    assert_true(find_bad_index(at_line(LANGUAGE_CPP, "a[r + 1][c].x = 0;", 1), &listing,
                               slice_of(""), &found));
    assert_int_equal(found.array, grid);
    assert_int_equal(found.index_count, 2);
    assert_memory_equal(found.indexes, ((int[]){3, 1}), 2 * sizeof(int));
    assert_int_equal(found.outside, 0);
    assert_int_equal(found.outside_length, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_listed_with_their_indexes_filled_in),
        cmocka_unit_test(a_path_tells_its_place_and_writer),
        cmocka_unit_test(a_caller_s_variable_counts_only_inside_its_function),
        cmocka_unit_test(a_crash_is_blamed_on_an_index_only_when_that_is_sure),
        cmocka_unit_test(a_bad_row_comes_with_its_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
