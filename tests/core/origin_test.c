// The chain from a value back through its copies.
#include "recorded.h"
#include "support.h"

#include "debugger/origin/origin.h"

static Listing listing;
static int grid;

// Line 1 sets y = 5, line 2 sets z = 5, and line 3 makes a 2 × 2 grid `a` of zeros. Line 4 sets
// a[1][0] = y. The given code starts on line 5, which is about to run.
static void begin(Language language, const char *code) {
    static Text text;
    text_set(&text, slice_of("y = 5;\nz = 2 + 3;\na = f();\na[1][0] = y;\n"));
    text_add(&text, code);
    listing_open(&listing, text_slice(&text), language);
    emit_begin();
    emit_line(1);
    emit_field(GLOBALS, "y", integer_value(5));
    emit_line(2);
    emit_field(GLOBALS, "z", integer_value(5));
    emit_line(3);
    grid = emit_grid(2, 2, integer_value(0));
    emit_field(GLOBALS, "a", object_value(grid));
    emit_line(4);
    emit_set(row_of_grid(grid, 1), 0, integer_value(5));
    emit_line(5);
}

static const char *chain_of(Recording *recording, int change, int index) {
    static const char *const ends[] = {"computed", "constant", "input", "unknown", "far"};
    static Text text;
    text_clear(&text);
    Origin origin;
    find_origin(recording, &listing, change, index, &origin);
    for (const OriginStep *step = origin.steps; step < origin.steps + origin.count; step++) {
        text_add(&text, step->is_return ? "return" : step->place);
        text_add_char(&text, ':');
        text_add_int(&text, line_of_moment(recording, step->moment));
        text_add_char(&text, ' ');
    }
    text_add(&text, ends[origin.end]);
    return text.data;
}

static const char *chain_of_x(void) {
    Recording *recording = recorded_at_end();
    return chain_of(recording, field_writer(recording, GLOBALS, slice_of("x")), 0);
}

typedef struct {
    Language language;
    const char *code;
    const char *chain;
} Sample;

static void an_equal_number_is_a_copy_only_if_the_code_copies_it(void **state) {
    (void)state;
    static const Sample samples[] = {
        {LANGUAGE_PYTHON, "x = z", "x:5 z:2 computed"},
        {LANGUAGE_C, "int w = 1, x = a[y - 4][0];", "x:5 a[1][0]:4 y:1 constant"},
        {LANGUAGE_PYTHON, "w, x = z, y", "x:5 y:1 constant"},
        {LANGUAGE_PYTHON, "w = x = y", "x:5 y:1 constant"},
        {LANGUAGE_JAVASCRIPT, "const [x, w] = a[1];", "x:5 a[1][0]:4 y:1 constant"},
        {LANGUAGE_CPP, "auto& [x, w] = a.back();", "x:5 a[1][0]:4 y:1 constant"},
        {LANGUAGE_JAVA, "for (int x : a[1]) {", "x:5 a[1][0]:4 y:1 constant"},
        {LANGUAGE_JAVA, "x = y > 9 ? y : z;", "x:5 z:2 computed"},
        {LANGUAGE_JAVA, "x = Math.max(3, y);", "x:5 y:1 constant"},
        {LANGUAGE_PYTHON, "w, x = map(int, input().split())", "x:5 input"},
        {LANGUAGE_CPP, "cin >> w >> x;", "x:5 input"},
        {LANGUAGE_C, "scanf(\"%d\", &x);", "x:5 input"},
        {LANGUAGE_C, "for (int x = y; x < 9; x++) {", "x:5 y:1 constant"},
        {LANGUAGE_PYTHON, "x = y + 0", "x:5 computed"},
        {LANGUAGE_PYTHON, "x += y", "x:5 computed"},
        {LANGUAGE_PYTHON, "x = 5", "x:5 constant"},
        {LANGUAGE_PYTHON, "x = abs(y)", "x:5 computed"},
        {LANGUAGE_PYTHON, "x = g(y)", "x:5 unknown"},
        {LANGUAGE_PYTHON, "x = max(y, z)", "x:5 unknown"},
        {LANGUAGE_PYTHON, "x = y if g() else z", "x:5 unknown"},
        {LANGUAGE_PYTHON, "x = a[0][0]", "x:5 unknown"},
        {LANGUAGE_PYTHON, "y = g(); x = y", "x:5 unknown"},
        {LANGUAGE_C, "if (g()) x = y; else x = z;", "x:5 unknown"},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        begin(samples[index].language, samples[index].code);
        emit_field(GLOBALS, "x", integer_value(5));
        assert_string_equal(chain_of_x(), samples[index].chain);
    }
}

static void a_whole_copy_leads_to_the_same_cell(void **state) {
    (void)state;
    static const char copied[] = "b[1][0]:5 a[1][0]:4 y:1 constant";
    static const Sample samples[] = {
        {LANGUAGE_PYTHON, "b = copy.deepcopy(a)", copied},
        {LANGUAGE_PYTHON, "b = [row[:] for row in a]", copied},
        {LANGUAGE_JAVASCRIPT, "let b = a.map((row) => [...row]);", copied},
        {LANGUAGE_CPP, "vector<vector<int>> b(a);", copied},
        {LANGUAGE_CPP, "copy(&a[0][0], &a[0][0] + 4, &b[0][0]);", copied},
        {LANGUAGE_C, "memcpy(b, a, sizeof a);", copied},
        {LANGUAGE_JAVA, "System.arraycopy(a[1], 0, b[1], 0, 2);", copied},
        {LANGUAGE_JAVA, "Arrays.fill(b[1], z);", "b[1][0]:5 z:2 computed"},
        {LANGUAGE_PYTHON, "b = [row[::-1] for row in a]", "b[1][0]:5 unknown"},
        {LANGUAGE_PYTHON, "b = [list(row) for row in zip(*a)]", "b[1][0]:5 unknown"},
        {LANGUAGE_PYTHON, "b = [row[:] for row in a if g(row)]", "b[1][0]:5 unknown"},
        {LANGUAGE_PYTHON, "b = [[y] * 2 for y in g()]", "b[1][0]:5 unknown"},
        {LANGUAGE_PYTHON, "b = [[5] * 2 for _ in g()]", "b[1][0]:5 constant"},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        begin(samples[index].language, samples[index].code);
        int copy = emit_grid(2, 2, integer_value(0));
        emit_field(GLOBALS, "b", object_value(copy));
        emit_line(5);
        emit_set(row_of_grid(copy, 1), 0, integer_value(5));
        Recording *recording = recorded_at_end();
        int writer = element_writer(recording, row_of_grid(copy, 1), 0);
        assert_string_equal(chain_of(recording, writer, 0), samples[index].chain);
    }
}

static void a_value_is_followed_through_a_queue(void **state) {
    (void)state;
    static const Sample samples[] = {
        {LANGUAGE_PYTHON, "q.append((z, z))\nq.append((z, y))\nw, x = q.pop()", NULL},
        {LANGUAGE_JAVA, "q.add(null);\nq.add(new int[] {z, y});\nx = q.get(1)[1];", NULL},
        {LANGUAGE_CPP, "q.push({z, z});\nq.emplace(z, y);\nint x = q.back().second;", NULL},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        begin(samples[index].language, samples[index].code);
        int queue = emit_new(OBJECT_QUEUE, 0, integer_value(0));
        emit_field(GLOBALS, "q", object_value(queue));
        emit_insert(queue, 0, object_value(emit_pair(5, 5)));
        emit_line(6);
        emit_insert(queue, 1, object_value(emit_pair(5, 5)));
        emit_line(7);
        emit_remove(queue, 1);
        emit_field(GLOBALS, "x", integer_value(5));
        assert_string_equal(chain_of_x(), "x:7 q[1][1]:6 y:1 constant");
    }
}

static void a_value_is_followed_into_a_call_and_out(void **state) {
    (void)state;
    static const Sample samples[] = {
        {LANGUAGE_PYTHON, "x = g(z, y)\nreturn v", "x:5 return:6 v:5 y:1 constant"},
        {LANGUAGE_C, "x = g(z, y);\nreturn u;", "x:5 return:6 u:5 z:2 computed"},
        {LANGUAGE_C, "x = g(z, y);\nreturn u * 1;", "x:5 return:6 computed"},
        {LANGUAGE_PYTHON, "x = g(v=z, u=y)\nreturn v", "x:5 return:6 v:5 unknown"},
    };
    for (int index = 0; index < COUNT_OF(samples); index++) {
        begin(samples[index].language, samples[index].code);
        int frame = emit_call("g");
        emit_field(frame, "u", integer_value(5));
        emit_field(frame, "v", integer_value(5));
        emit_line(6);
        emit_return();
        emit_field(GLOBALS, "x", integer_value(5));
        assert_string_equal(chain_of_x(), samples[index].chain);
    }
}

static void a_swap_crosses_over_and_a_long_chain_is_cut(void **state) {
    (void)state;
    begin(LANGUAGE_CPP, "x = 1;\nswap(x, y);");
    emit_field(GLOBALS, "x", integer_value(1));
    for (int swaps = 1; swaps < 2 * ORIGIN_MAX_STEPS; swaps++) {
        emit_line(6);
        emit_field(GLOBALS, "x", integer_value(swaps % 2 ? 5 : 1));
        emit_field(GLOBALS, "y", integer_value(swaps % 2 ? 1 : 5));
        if (swaps == 3) {
            assert_string_equal(chain_of_x(), "x:6 y:6 x:6 y:1 constant");
        }
    }
    assert_non_null(strstr(chain_of_x(), ":6 far"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_equal_number_is_a_copy_only_if_the_code_copies_it),
        cmocka_unit_test(a_whole_copy_leads_to_the_same_cell),
        cmocka_unit_test(a_value_is_followed_through_a_queue),
        cmocka_unit_test(a_value_is_followed_into_a_call_and_out),
        cmocka_unit_test(a_swap_crosses_over_and_a_long_chain_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
