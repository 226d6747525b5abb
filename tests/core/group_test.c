// A study group's paths, and its table in each form.
#include "group/paths.h"
#include "group/table.h"
#include "support.h"

static const Titled PROBLEMS[] = {{"3190", {"Snake", "뱀"}},
                                  {"16928", {"Snakes and Ladders", "뱀과 사다리 게임"}},
                                  {"14499", {"Dice Rolling", "주사위 굴리기"}},
                                  {"23288", {"Dice Rolling 2", "주사위 굴리기 2"}}};

static Table table;
static Text written;

static void paths_tell_a_problem_and_a_member(void **state) {
    (void)state;
    static const struct {
        const char *path, *problem, *member;
    } rows[] = {
        {"study/mina/BOJ_3190.java", "3190", "mina"},
        {"study/3190/Kim Min-su.py", "3190", "Kim Min-su"},
        {"study/철수_14499_v2.cpp", "14499", "철수"},
        {"study/3주차/[백준] 3190번/영희/Main.java", "3190", "영희"},
        {"study/week1/user2/src/boj/Main16928.java", "16928", "user2"},
        {"study/kim3190.c", "3190", "kim"},
        {"study/20231234_3190.py", "3190", "20231234"},
        {"study/주사위굴리기2_민수.py", "23288", "민수"},
        {"study/lee/Dice_Rolling.java", "14499", "lee"},
        {"study/lee/SnakesAndLadders.java", "16928", "lee"},
        {"study/3190_14499/lee/14499.py", "14499", "lee"},
        {"study/3190_14499/lee.py", NULL, "lee"},
        {"study/lee/31900.py", NULL, "lee"},
        {"snakedice/lee/a.py", NULL, "lee"},
        {"3190/lee.py", "3190", "lee"},
        {"mina/BOJ_3190.java", "3190", "mina"},
        {"3190/Main.java", "3190", ""},
        // As a Mac spells "민/뱀".
        {"study/\u1106\u1175\u11AB/\u1107\u1162\u11B7.py", "3190", "민"},
    };
    for (int index = 0; index < COUNT_OF(rows); index++) {
        Slice path = slice_of(rows[index].path);
        int place = path_problem(path, PROBLEMS, COUNT_OF(PROBLEMS));
        path_member(path, true, PROBLEMS, COUNT_OF(PROBLEMS), &written);
        assert_string_equal(place < 0 ? "" : PROBLEMS[place].id,
                            rows[index].problem ? rows[index].problem : "");
        assert_string_equal(written.data, rows[index].member);
    }
}

static void only_the_innermost_shared_folder_stays(void **state) {
    (void)state;
    Slice paths[] = {slice_of("/home/3190/week/kim/a.py"), slice_of("/home/3190/week/kimchi.py")};
    assert_true(paths_trim(paths, 2));
    assert_true(slice_equals(paths[0], "week/kim/a.py"));
    Slice apart[] = {slice_of("kim/a.py"), slice_of("lee/a.py")};
    assert_false(paths_trim(apart, 2));
    path_member(apart[0], false, PROBLEMS, COUNT_OF(PROBLEMS), &written);
    assert_string_equal(written.data, "kim");
}

static void add(const char *member, int column, const char *status, const char *mistakes,
                const char *input, const char *actual) {
    EntryParts parts = {slice_of(member), slice_of(member), slice_of(status), slice_of(mistakes),
                        slice_of(input),  slice_of("5\n"),  slice_of(actual), slice_of("#a&\"b")};
    assert_true(table_add(&table, column, &parts));
}

static int begin(void **state) {
    (void)state;
    table_clear(&table);
    table_add_column(&table, slice_of("1"), slice_of("One"));
    table_add_column(&table, slice_of("2"), slice_of("Two"));
    text_clear(&written);
    return 0;
}

static Phrases english(void) {
    return phrases_in(all_problems().list[0], "en");
}

static void programs_that_fail_alike_are_grouped(void **state) {
    (void)state;
    add("a", 0, "wrong_answer", "", "1 2\n", "3\n");
    add("b", 0, "wrong_answer", "", "1 2\n", "4\n");
    add("c", 0, "wrong_answer", "", "1 2\n", "4");
    add("d", 0, "runtime_error", "", "1 2\n", "4\n");
    add("e", 1, "wrong_answer", "", "1 2\n", "4\n");
    add("f", 1, "wrong_answer", "Greedy", "1 2\n", "4\n");
    add("g", 1, "time_limit", "Greedy", "7\n", "");
    add("g", 1, "accepted", "", "", "");
    table_arrange(&table);
    static const int groups[] = {2, 1, 1, 3, 5, 4, 4, 0};
    for (int index = 0; index < COUNT_OF(groups); index++) {
        assert_int_equal(table.entries[index].group, groups[index]);
    }
    assert_int_equal(table.row_count, 7);
    assert_int_equal(table_passes(&table, 5), 0);
    assert_int_equal(table_passes(&table, 6), 1);
}

static void the_csv_has_rows_then_groups_then_unknown_files(void **state) {
    (void)state;
    add("민아", 1, "wrong_answer", "", "1\n2\n", "3\n");
    add("Kim \"K\", Jr", 0, "accepted", "", "", "");
    add("Kim \"K\", Jr", 1, "unsupported", "", "", "");
    add("lost.py", NO_COLUMN, "", "", "", "");
    table_arrange(&table);
    table_write_csv(&table, english(), &written);
    assert_string_equal(written.data,
                        "\xEF\xBB\xBF\"Member\",\"One (1)\",\"Two (2)\",\"Passed\"\r\n"
                        "\"Kim \"\"K\"\", Jr\",\"Accepted\",\"Not judged\",1\r\n"
                        "\"민아\",\"\",\"Wrong answer (group 1)\",0\r\n\r\n"
                        "\"Group 1\",\"Prints 3 and not 5 on “1/2”\"\r\n"
                        "\"Problem not known\",\"lost.py\"\r\n");
}

static void a_pass_that_may_time_out_is_named_and_not_counted(void **state) {
    (void)state;
    add("a", 0, "may_time_out", "", "", "");
    table_arrange(&table);
    table_write_csv(&table, english(), &written);
    assert_non_null(strstr(written.data, "\"a\",\"May time out\",\"\",0\r\n"));
}

static void a_name_stays_text_in_a_spreadsheet(void **state) {
    static const char *const names[] = {"=1+1", "+82", "-x",    "@a",   "007",  " =1",
                                        "＝1",  "3-4", "May 5", "TRUE", "Mayu", "user1"};
    for (int index = 0; index < COUNT_OF(names); index++) {
        char field[32];
        begin(state);
        add(names[index], 0, "accepted", "", "", "");
        table_arrange(&table);
        table_write_csv(&table, english(), &written);
        snprintf(field, sizeof field, "\n\"%s%s\",", index < 10 ? "'" : "", names[index]);
        assert_non_null(strstr(written.data, field));
    }
}

static void users_text_stays_text_in_html(void **state) {
    (void)state;
    add("<i>\"", 0, "wrong_answer", "", "1\n", "<i>");
    add("<i>", NO_COLUMN, "<i>", "", "", "");
    table_arrange(&table);
    table_write_document(&table, english(), slice_of("<i>"), &written);
    assert_null(strstr(written.data, "<i>"));
    assert_non_null(strstr(written.data, "title=\"&#60;i&#62;&#34;\""));
    assert_non_null(strstr(written.data, "href=\"#a&#38;&#34;b\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_tell_a_problem_and_a_member),
        cmocka_unit_test(only_the_innermost_shared_folder_stays),
        cmocka_unit_test_setup(programs_that_fail_alike_are_grouped, begin),
        cmocka_unit_test_setup(the_csv_has_rows_then_groups_then_unknown_files, begin),
        cmocka_unit_test_setup(a_pass_that_may_time_out_is_named_and_not_counted, begin),
        cmocka_unit_test(a_name_stays_text_in_a_spreadsheet),
        cmocka_unit_test_setup(users_text_stays_text_in_html, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
