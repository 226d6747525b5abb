#include "engine/link.h"
#include "engine/packing.h"
#include "support.h"

static char restored[LINK_MAX_BYTES];

static Link open_link(Slice address) {
    Text text = text_over(restored, sizeof restored);
    static char buffer[LINK_MAX_BYTES + 1];
    Text plain = text_over(buffer, sizeof buffer);
    return link_read_escaped(address, &plain, &text);
}

static Text titled_link(const char *title) {
    static char buffer[1024];
    Text link = text_over(buffer, sizeof buffer);
    const Reading *reading = read_slashed("16928", "2 1/4 53/40 88/54 34");
    link_write(&(LinkRequest){.base = slice_of("https://example.org/a/#old"),
                              .problem_id = "16928",
                              .record = &reading->record,
                              .step = 12,
                              .title = slice_of(title)},
               &link);
    return link;
}

static Text sample_link(void) {
    return titled_link("반례");
}

static void a_title_is_one_short_printable_line(void **state) {
    (void)state;
    Text link = titled_link("a&c=<b>\n\x1B\xE2\x80\xAE끝\xFF");
    assert_string_equal(open_link(slice_of(link.data)).title, "a&c=<b> \uFFFD끝\uFFFD");
    char long_title[500] = {0};
    memset(long_title, 'a', sizeof long_title - 1);
    link = titled_link(long_title);
    assert_int_equal(strlen(open_link(slice_of(link.data)).title), LINK_MAX_TITLE_CHARACTERS);
}

static void assert_refused(Slice address) {
    LinkStatus status = open_link(address).status;
    if (status != LINK_CUT && status != LINK_DAMAGED && status != LINK_NEWER) {
        fail_msg("%.*s opens as %s", (int)address.length, address.data, link_status_name(status));
    }
    assert_string_equal(restored, "");
}

static void every_cut_is_refused(void **state) {
    (void)state;
    Text link = sample_link();
    assert_int_equal(open_link(slice_of(link.data)).status, LINK_INPUT);
    for (size_t length = strcspn(link.data, "#") + 2; length < link.length; length++) {
        assert_refused((Slice){link.data, length});
    }
}

static void every_changed_or_lost_character_is_refused(void **state) {
    (void)state;
    Text link = sample_link();
    for (size_t at = strcspn(link.data, "#") + 1; at < link.length; at++) {
        char damaged[256];
        for (int character = ' '; character <= '~'; character++) {
            memcpy(damaged, link.data, link.length);
            damaged[at] = (char)character;
            if (character != link.data[at]) {
                assert_refused((Slice){damaged, link.length});
            }
        }
        memcpy(damaged + at, link.data + at + 1, link.length - at);
        assert_refused(slice_of(damaged));
    }
}

static void what_follows_the_check_is_harmless(void **state) {
    (void)state;
    static const char *const endings[] = {").", "&view=judge", "&p=3190&s=1"};
    for (int index = 0; index < COUNT_OF(endings); index++) {
        Text address = sample_link();
        text_add(&address, endings[index]);
        Link link = open_link(slice_of(address.data));
        assert_int_equal(link.status, LINK_INPUT);
        assert_true(slice_equals(link.problem_id, "16928"));
        assert_int_equal(link.step, 12);
    }
}

static void short_links_and_newer_links_are_told_apart(void **state) {
    (void)state;
    assert_int_equal(open_link(slice_of("index.html")).status, LINK_EMPTY);
    assert_int_equal(open_link(slice_of("index.html#p=3190")).status, LINK_PROBLEM);
    assert_int_equal(open_link(slice_of("#p=3190&view=judge")).status, LINK_PROBLEM);
    Link example = open_link(slice_of("#e=3190.tail&view=embed&from=2&to=5"));
    assert_int_equal(example.status, LINK_EXAMPLE);
    assert_true(slice_equals(example.problem_id, "3190") &&
                slice_equals(example.example_id, "tail"));
    assert_true(slice_equals(example.view, "embed") && example.loop.from == 2 &&
                example.loop.to == 5);
    assert_int_equal(open_link(slice_of("#v=2&anything")).status, LINK_NEWER);
}

static void a_short_link_ends_where_its_sentence_goes_on(void **state) {
    (void)state;
    static const char *const endings[] = {"",  ".", ")",    ").", ",",
                                          "!", ">", "에서", " 3", "%EC%97%90%EC%84%9C"};
    static const char *const links[] = {"#p=3190",
                                        "#e=3190.start-cell",
                                        "#p=3190&view=judge",
                                        "#p=3190&view=mistake&m=tail_first",
                                        "#p=3190&view=mistake&m=tail_first.2",
                                        "#e=3190.tail&view=embed&from=2&to=5",
                                        "#e=3190.tail&view=embed&to=5&loop=0"};
    for (int pair = 0; pair < COUNT_OF(links) * COUNT_OF(endings); pair++) {
        char buffer[128];
        Text address = text_over(buffer, sizeof buffer);
        text_add(&address, links[pair % COUNT_OF(links)]);
        Text unused = text_over(restored, sizeof restored);
        Link clean = link_read(slice_of(links[pair % COUNT_OF(links)]), &unused);
        text_add(&address, endings[pair / COUNT_OF(links)]);
        Link link = open_link(slice_of(buffer));
        assert_int_equal(link.status, buffer[1] == 'p' ? LINK_PROBLEM : LINK_EXAMPLE);
        assert_true(slice_equals(link.problem_id, "3190"));
        assert_int_equal(link.example_id.length, clean.example_id.length);
        assert_int_equal(link.view.length, clean.view.length);
        assert_int_equal(link.mistake_id.length, clean.mistake_id.length);
        assert_int_equal(link.variant, clean.variant);
        assert_int_equal(link.loop.to, clean.loop.to);
        assert_int_equal(link.loop.stops, clean.loop.stops);
    }
    assert_true(slice_equals(open_link(slice_of("#e=3190.start-cell.")).example_id, "start-cell"));
    assert_true(slice_equals(open_link(slice_of("#p=3190x")).problem_id, "3190x"));
}

static void escaped_links_open_whole(void **state) {
    (void)state;
    // What "#", "=" and "&" become.
    static const char *const forms[][3] = {{"#", "=", "&amp;"},      {"#", "=", "&amp;amp;"},
                                           {"#", "=", "&#38;"},      {"#", "%3D", "%26"},
                                           {"%23", "%3d", "%26"},    {"%2523", "%253D", "%2526"},
                                           {"#", "%3D", "%26amp%3B"}};
    static const char signs[] = "#=&";
    Text clean = sample_link();
    text_add(&clean, "&view=embed");
    for (int form = 0; form < COUNT_OF(forms); form++) {
        char buffer[1024];
        Text address = text_over(buffer, sizeof buffer);
        for (const char *at = clean.data; *at; at++) {
            const char *sign = strchr(signs, *at);
            text_add(&address, sign ? forms[form][sign - signs] : (char[]){*at, '\0'});
        }
        Link link = open_link(slice_of(buffer));
        assert_int_equal(link.status, LINK_INPUT);
        assert_string_equal(restored, "2 1\n4 53\n40 88\n54 34\n");
        assert_string_equal(link.title, "반례");
        assert_true(slice_equals(link.view, "embed"));
    }
    assert_int_equal(open_link(slice_of("file:///c%23/index.html#p=3190")).status, LINK_PROBLEM);
}

static void a_text_that_grows_gets_the_same_link(void **state) {
    (void)state;
    const Record *record = &read_slashed("16928", "2 1/4 53/40 88/54 34")->record;
    // The length of the base decides at which part of the link the text has to grow.
    char base[128] = "";
    for (size_t length = 0; length + 1 < sizeof base; base[length++] = 'a') {
        Text link = {0};
        link_write(&(LinkRequest){.base = slice_of(base), .problem_id = "16928", .record = record},
                   &link);
        assert_int_equal(open_link(text_slice(&link)).status, LINK_INPUT);
        text_release(&link);
    }
}

static void any_bytes_survive_packing(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < sweep_size(3000); seed++) {
        Random random = random_from_seed(seed);
        char bytes[300];
        size_t length = (size_t)random_between(&random, 0, sizeof bytes);
        int lowest = random_between(&random, 0, 60);
        int highest = random_edgy(&random, lowest, 255);
        for (size_t index = 0; index < length; index++) {
            bytes[index] = (char)random_between(&random, lowest, highest);
        }
        char buffer[1024];
        Text packed = text_over(buffer, sizeof buffer);
        Text text = text_over(restored, sizeof restored);
        pack_text((Slice){bytes, length}, &packed);
        assert_true(unpack_text(slice_of(packed.data), &text));
        assert_int_equal(text.length, length);
        assert_memory_equal(text.data, bytes, length);
    }
}

static void local_addresses_are_recognised(void **state) {
    (void)state;
    static const char *const local[] = {"file:///a/index.html", "http://localhost:8000/",
                                        "http://127.0.0.1#v=1", "http://[::1]:80/",
                                        "https://a.localhost/"};
    static const char *const public[] = {"https://example.org/localhost", "https://127.example.org",
                                         "https://localhost.example.org/", ""};
    for (int index = 0; index < COUNT_OF(local); index++) {
        assert_true(link_is_local(slice_of(local[index])));
    }
    for (int index = 0; index < COUNT_OF(public); index++) {
        assert_false(link_is_local(slice_of(public[index])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_is_one_short_printable_line),
        cmocka_unit_test(every_cut_is_refused),
        cmocka_unit_test(every_changed_or_lost_character_is_refused),
        cmocka_unit_test(what_follows_the_check_is_harmless),
        cmocka_unit_test(short_links_and_newer_links_are_told_apart),
        cmocka_unit_test(a_short_link_ends_where_its_sentence_goes_on),
        cmocka_unit_test(escaped_links_open_whole),
        cmocka_unit_test(a_text_that_grows_gets_the_same_link),
        cmocka_unit_test(any_bytes_survive_packing),
        cmocka_unit_test(local_addresses_are_recognised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
