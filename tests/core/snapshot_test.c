#include "base/random.h"
#include "debugger/navigate.h"
#include "debugger/snapshot.h"
#include "recorded.h"
#include "support.h"

static Survey survey;
static Text shown;
static int focused; // an array whose first cell is kept in view

// It leaves out the JSON's quotes.
static void show(Recording *recording, int moment, const char *code, const char *expanded) {
    static Text out;
    survey_recording(&survey, recording, slice_of(code), LANGUAGE_PYTHON);
    recording_seek(recording, moment);
    text_clear(&out);
    Json json = json_into(&out);
    write_snapshot(&json, recording, &survey, (Focus){slice_of(expanded), focused, {0, 0}});
    text_clear(&shown);
    for (const char *at = out.data; *at; at++) {
        text_add_bytes(&shown, at, *at != '"');
    }
}

static void show_end(const char *code) {
    show(recorded(), INT32_MAX, code, "");
}

static void assert_shows(const char *part, bool is_expected) {
    if (slice_contains(text_slice(&shown), part) != is_expected) {
        fail_msg("%s %s in %.900s", part, is_expected ? "is not" : "is", shown.data);
    }
}

static int global(const char *name, int object) {
    emit_field(GLOBALS, name, object_value(object));
    return object;
}

static int begin(void **state) {
    (void)state;
    focused = NO_OBJECT;
    emit_begin();
    emit_line(1);
    return 0;
}

static void grids_of_strings_tuples_and_lists_are_grids(void **state) {
    (void)state;
    emit_set(global("words", emit_new(OBJECT_LIST, 2, string_value("#.#"))), 1,
             string_value("R.O"));
    global("pairs", emit_grid(1, 2, object_value(emit_pair(3, 4))));
    int trees = emit_new(OBJECT_LIST, 0, integer_value(0));
    int forest = emit_grid(1, 2, object_value(emit_new(OBJECT_LIST, 0, integer_value(0))));
    emit_set(row_of_grid(global("forest", forest), 0), 1, object_value(trees));
    for (int age = 0; age < 5; age++) {
        emit_insert(trees, age, integer_value(age));
    }
    show_end("");
    assert_shows("rows:[[#,.,#],[R,.,O]]", true);
    assert_shows("rows:[[(3,4),(3,4)]]", true);
    assert_shows("rows:[[[],[0,1,2,3,4]]]", true);
}

static void a_grid_in_an_object_is_drawn_once_under_its_path(void **state) {
    (void)state;
    int game = global("game", emit_new(OBJECT_RECORD, 0, integer_value(0)));
    int board = emit_grid(1, 1, integer_value(7));
    emit_field(game, "board", object_value(board));
    emit_field(game, "owner", object_value(game));
    emit_field(emit_call("move"), "copy", object_value(board));
    emit_line(2);
    show_end("");
    assert_shows("calls:[move]", true);
    assert_shows("arrays:[{variable:game.board,", true);
    assert_shows("rows:[[7]]}]", true);
    assert_shows("name:copy,text:game.board", true);
}

static void a_callers_grids_stay_and_its_numbers_go(void **state) {
    (void)state;
    emit_field(GLOBALS, "n", integer_value(1));
    int outer = emit_call("solve");
    emit_field(outer, "a", object_value(emit_grid(2, 2, integer_value(0))));
    emit_field(outer, "k", integer_value(2));
    for (int depth = 0; depth < 20; depth++) {
        emit_field(emit_call("f"), "n", integer_value(depth));
        emit_line(2);
    }
    show_end("");
    assert_shows("depth:21,arrays:[{variable:a,", true);
    assert_shows("variables:[{name:n,text:19,", true);
    assert_shows("name:k", false);
}

static void three_dimensions_are_several_grids(void **state) {
    (void)state;
    int cube = global("cube", emit_new(OBJECT_LIST, 2, integer_value(0)));
    for (int face = 0; face < 2; face++) {
        emit_set(cube, face, object_value(emit_grid(3, 3, integer_value(face))));
    }
    show_end("");
    assert_shows("variable:cube,layer:1,layerCount:2", true);
    assert_shows("rows:[[1,1,1],[1,1,1],[1,1,1]]", true);
}

static void a_map_of_grids_is_a_grid_for_each_key(void **state) {
    (void)state;
    int faces = global("faces", emit_new(OBJECT_MAP, 2, (Value){TAG_CHARACTER, 'U'}));
    emit_set(faces, 1, object_value(emit_grid(3, 3, integer_value(0))));
    show_end("");
    assert_shows("variable:faces['U'],", true);
    assert_shows("variables:[]", true);
}

static void it_opens_once_there_is_a_grid(void **state) {
    (void)state;
    global("dr", emit_new(OBJECT_LIST, 4, integer_value(0)));
    emit_line(2);
    show_end("");
    assert_int_equal(opening_moment(recorded(), &survey), 1);
    global("a", emit_grid(2, 2, integer_value(0)));
    emit_line(3);
    show_end("");
    assert_int_equal(opening_moment(recorded(), &survey), 2);
}

static void an_oversized_grid_is_cut_alike_at_every_moment(void **state) {
    (void)state;
    int grid = global("a", emit_grid(101, 101, integer_value(0)));
    for (int cell = 0; cell < 101 * 101; cell++) {
        emit_set(row_of_grid(grid, cell / 101), cell % 101, integer_value(-1));
    }
    emit_line(2);
    emit_set(row_of_grid(grid, 2), 3, integer_value(5));
    show(recorded(), 1, "", "");
    assert_shows("rows:[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1]]",
                 true);
    show_end("");
    assert_shows("rows:[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,5,-1],[-1,-1,-1,-1,-1]]", true);
    show(recorded(), 2, "", "a");
    assert_true(shown.length > 3 * 101 * 101);
}

static void a_huge_grid_is_shown_around_its_last_write(void **state) {
    (void)state;
    for (int count = 0; count < 52; count++) {
        const char name[] = {(char)('a' + count / 26), (char)('a' + count % 26), 0};
        int grid = global(name, emit_grid(200, 200, integer_value(0)));
        emit_set(row_of_grid(grid, 0), 0, integer_value(1));
        emit_set(row_of_grid(grid, 190), 180, integer_value(77));
    }
    show_end("");
    assert_shows(",77,", true);
    assert_shows("name:bz,text:[[1, 0, 0", true);
    assert_true(shown.length < 50000);
    assert_shows("rows:[[1,0,", false);
    focused = 1;
    show_end("");
    assert_shows("rows:[[1,0,", true);
}

static void the_source_tells_which_of_x_and_y_is_the_row(void **state) {
    (void)state;
    static const char *const names[] = {"nx", "ny", "dx", "dy", "R", "C"};
    for (int index = 0; index < COUNT_OF(names); index++) {
        emit_field(GLOBALS, names[index], integer_value(index + 1));
    }
    global("q", emit_new(OBJECT_QUEUE, 1, object_value(emit_pair(5, 6))));
    global("moves", emit_new(OBJECT_LIST, 1, object_value(emit_pair(0, -1))));
    show_end("a[nx][ny] = 1; q.append((nx, ny))");
    assert_shows("overlays:[{name:q,isList:true,isSuggested:true,cells:[{row:5,col:6}]},"
                 "{name:nx, ny,isList:false,isSuggested:true,cells:[{row:1,col:2}]}]",
                 true);
    show_end("a[ny + 1][nx] = 1; q.append((nx, ny))  # a[nx][ny] a[nx][ny]");
    assert_shows("cells:[{row:6,col:5}]},{name:ny, nx,", true);
    assert_shows("cells:[{row:2,col:1}]", true);
}

static void a_list_of_objects_is_laid_over_by_their_fields(void **state) {
    (void)state;
    int fish = emit_new(OBJECT_RECORD, 0, integer_value(0));
    emit_field(fish, "size", integer_value(9));
    emit_field(fish, "c", integer_value(2));
    emit_field(fish, "r", integer_value(1));
    global("all", emit_new(OBJECT_LIST, 1, object_value(fish)));
    show_end("");
    assert_shows("name:all,isList:true,isSuggested:false,cells:[{row:1,col:2}]", true);
}

static void emit_random_objects(Random *random) {
    static const char *const names[] = {"r", "c", "x", "y", "a"};
    int objects = 0;
    for (int count = 0; count < 60; count++) {
        Value value = {(Tag)random_between(random, 0, TAG_OBJECT), 0};
        value.tag = objects > 0 && random_chance(random, 50) ? TAG_OBJECT : value.tag % TAG_OBJECT;
        value.payload = value.tag == TAG_OBJECT ? random_between(random, 1, objects) : 0;
        value = value.tag == TAG_STRING ? string_value("abc") : value;
        int object = random_between(random, 0, objects);
        ObjectKind kind = (ObjectKind)larger(0, random_between(random, -5, OBJECT_RECORD));
        if (random_chance(random, 30)) {
            objects = emit_new(kind, random_edgy(random, 0, 15), value);
        } else if (random_chance(random, 50)) {
            emit_field(random_chance(random, 50) ? GLOBALS : object, names[count % 5], value);
        } else {
            emit_insert(object, 0, value);
        }
        emit_line(count % 7 + 1);
    }
}

static void any_objects_and_any_words_can_be_shown(void **state) {
    (void)state;
    static Recording recording;
    for (uint32_t seed = 0; seed < sweep_size(200); seed++) {
        Random random = random_from_seed(seed);
        emit_begin();
        emit_random_objects(&random);
        size_t count;
        int32_t words[1000];
        const int32_t *emitted = emitted_words(&count);
        memcpy(words, emitted, count * sizeof *words);
        int damaged = random_between(&random, 0, (int)count - 1);
        words[damaged] ^= seed % 2 ? 1 << random_between(&random, 0, 30) : 0;
        recording_load(&recording, words, count);
        assert_true(seed % 2 || recording.end == RECORDING_WHOLE);
        for (int stride = 0; stride < STRIDE_COUNT; stride++) {
            int from = random_between(&random, 0, recording.moment_count);
            int moment = moment_after_stride(&recording, from, (Stride)stride, seed % 3 ? 1 : -1);
            assert_in_range(moment, 0, recording.moment_count - 1);
            show(&recording, moment, "a[x][y", "a");
            assert_true(shown.length < 500000);
        }
    }
    recording_release(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(grids_of_strings_tuples_and_lists_are_grids, begin),
        cmocka_unit_test_setup(a_grid_in_an_object_is_drawn_once_under_its_path, begin),
        cmocka_unit_test_setup(a_callers_grids_stay_and_its_numbers_go, begin),
        cmocka_unit_test_setup(three_dimensions_are_several_grids, begin),
        cmocka_unit_test_setup(a_map_of_grids_is_a_grid_for_each_key, begin),
        cmocka_unit_test_setup(it_opens_once_there_is_a_grid, begin),
        cmocka_unit_test_setup(an_oversized_grid_is_cut_alike_at_every_moment, begin),
        cmocka_unit_test_setup(a_huge_grid_is_shown_around_its_last_write, begin),
        cmocka_unit_test_setup(the_source_tells_which_of_x_and_y_is_the_row, begin),
        cmocka_unit_test_setup(a_list_of_objects_is_laid_over_by_their_fields, begin),
        cmocka_unit_test(any_objects_and_any_words_can_be_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
