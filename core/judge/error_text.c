#include "judge/error_text.h"

#include <string.h>

// What follows the first `marker`. Its data is NULL if there is none.
static Slice after(Slice text, const char *marker) {
    size_t length = strlen(marker);
    for (size_t at = 0; at + length <= text.length; at++) {
        if (memcmp(text.data + at, marker, length) == 0) {
            return (Slice){text.data + at + length, text.length - at - length};
        }
    }
    return (Slice){0};
}

// `markers` have a bar between them.
static bool has_any(Slice text, const char *markers) {
    for (Slice rest = slice_of(markers); rest.length > 0;) {
        char buffer[80];
        Text marker = text_over(buffer, sizeof buffer);
        text_set(&marker, slice_cut(&rest, '|'));
        if (slice_contains(text, marker.data)) {
            return true;
        }
    }
    return false;
}

// From the line of the first error to that of the second. With no such line, all of it.
static Slice first_error(Slice errors, Slice *headline) {
    const char *start = NULL;
    *headline = errors;
    for (Slice rest = errors; rest.length > 0;) {
        Slice line = slice_cut(&rest, '\n');
        if (slice_contains(line, " error: ")) {
            if (start) {
                return (Slice){start, (size_t)(line.data - start)};
            }
            start = line.data;
            *headline = after(line, " error: ");
        }
    }
    return start ? (Slice){start, (size_t)(errors.data + errors.length - start)} : errors;
}

static bool is_name_byte(char byte) {
    return byte == '_' || byte == '.' || byte == '/' || byte == '+' ||
           (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static Slice leading_name(Slice text) {
    size_t length = 0;
    while (length < text.length && is_name_byte(text.data[length])) {
        length++;
    }
    return (Slice){text.data, length};
}

// gcc quotes a whole declaration, such as ‘int time [101]’, whose name is its last plain word.
static Slice quoted_name(Slice headline) {
    Slice rest = after(headline, slice_contains(headline, "‘") ? "‘" : "'");
    Slice name = leading_name(rest);
    while (rest.length > 0 && is_name_byte(rest.data[0])) {
        name = leading_name(rest);
        slice_take(&rest, name.length);
        while (rest.length > 0 && rest.data[0] && strchr(" *&:<>,", rest.data[0])) {
            slice_take(&rest, 1);
        }
    }
    return name;
}

static const char *home_of(Slice name, bool is_java) {
    static const char *const homes[][2] = {
        {"java.util", "Scanner StringTokenizer List ArrayList LinkedList Queue Deque ArrayDeque "
                      "PriorityQueue Stack Map HashMap TreeMap Set HashSet TreeSet Arrays "
                      "Collections Comparator Iterator Objects"},
        {"java.io", "BufferedReader InputStreamReader BufferedWriter OutputStreamWriter "
                    "PrintWriter IOException StreamTokenizer"},
        {"algorithm", "sort reverse rotate next_permutation prev_permutation max_element "
                      "min_element count find unique lower_bound upper_bound"},
        {"cstring", "memset memcpy strlen strcmp strcpy"},
        {"climits", "INT_MAX INT_MIN LLONG_MAX"},
        {"cmath", "sqrt pow floor ceil"},
        {"numeric", "accumulate iota"},
        {"queue", "queue priority_queue"},
        {"iostream", "cin cout endl ios"},
        {"string", "string"},
        {"utility", "pair make_pair"},
        {"vector", "vector"},
        {"deque", "deque"},
        {"stack", "stack"},
        {"map", "map"},
        {"set", "set"},
        {"tuple", "tuple tie make_tuple"}};
    for (int index = 0; index < COUNT_OF(homes); index++) {
        bool is_package = strchr(homes[index][0], '.') != NULL;
        for (Slice rest = slice_of(homes[index][1]); is_package == is_java && rest.length > 0;) {
            Slice known = slice_cut(&rest, ' ');
            if (known.length == name.length && memcmp(known.data, name.data, name.length) == 0) {
                return homes[index][0];
            }
        }
    }
    return NULL;
}

static BuildFailure failure_of(const char *id, Slice name, Slice home) {
    BuildFailure failure = {.id = id};
    Text texts[] = {text_over(failure.name, sizeof failure.name),
                    text_over(failure.home, sizeof failure.home)};
    text_add_bytes(&texts[0], name.data ? name.data : "", name.length);
    text_add_bytes(&texts[1], home.data ? home.data : "", home.length);
    return failure;
}

static BuildFailure of_unknown_name(Slice error, Slice name, bool is_java) {
    Slice header = leading_name(after(after(error, "is defined in header"), "<"));
    const char *home = home_of(name, is_java);
    if (header.length > 0) {
        return failure_of("missing_header", name, header);
    }
    if (name.length > 2 && memcmp(name.data + name.length - 2, "_s", 2) == 0 &&
        has_any(name, "scanf|gets|printf|strcpy|memcpy|open")) {
        return failure_of("microsoft_function", name, (Slice){name.data, name.length - 2});
    }
    if (!is_java && has_any(error, "did you mean ‘std::|did you mean 'std::")) {
        return failure_of("missing_std", name, header);
    }
    // These may as well be variables of the program that are out of scope.
    if (home &&
        (is_java || !has_any(name, "count|find|map|set") || has_any(error, "name a type"))) {
        // The names of C's headers are known without "std::" too.
        const char *id = home[0] == 'c' ? "missing_header" : "missing_header_or_std";
        return failure_of(is_java ? "missing_import" : id, name, slice_of(home));
    }
    return failure_of(name.length > 0 ? "undeclared" : NULL, name, header);
}

// Those that need no name.
static const char *const PLAIN_FAILURES[][2] = {
    {"no_main", "undefined reference to `main'|undefined reference to 'main'"},
    {"no_java_main", "Main method not found|Main method is not static|not find or load main class"},
    {"missing_throws", "unreported exception IOException|unreported exception java.io.IOException"},
    {"odd_character", "stray |extended character|illegal character|invalid non-printable|"
                      "invalid character|unexpected character"},
    {"unclosed", "at end of input|reached end of file|was never closed|Unexpected end of input|"
                 "expected '}'"},
    {"missing_semicolon", "expected ‘;’|expected ';'|';' expected|expected ‘,’ or ‘;’"},
    {"indentation", "IndentationError|TabError"}};

BuildFailure recognise_build_failure(Slice errors) {
    Slice headline;
    Slice error = first_error(errors, &headline);
    Slice none = {0};
    Slice unlinked = leading_name(after(after(errors, "undefined reference to"), "`"));
    for (int index = 0; index < COUNT_OF(PLAIN_FAILURES); index++) {
        // The linker's own words come before its "error:" line.
        if (has_any(index == 0 ? errors : headline, PLAIN_FAILURES[index][1])) {
            return failure_of(PLAIN_FAILURES[index][0], none, none);
        }
    }
    if (has_any(headline, "redeclared as different kind|as different kind of symbol|is ambiguous|"
                          "conflicting types for|conflicts with a previous") &&
        has_any(error, "/usr/|built-in") && !has_any(headline, "call of overloaded|call to")) {
        return failure_of("name_taken", quoted_name(headline), none);
    }
    if (has_any(headline, "No such file or directory|file not found")) {
        Slice name = quoted_name(headline);
        return failure_of("absent_header", name.length > 0 ? name : leading_name(headline), none);
    }
    if (slice_contains(headline, "cannot find symbol")) {
        Slice rest = after(error, "symbol:");
        rest = rest.length > 0 ? rest : slice_of("");
        next_token(&rest);
        return of_unknown_name(error, leading_name(next_token(&rest)), true);
    }
    if (has_any(headline, "was not declared|does not name a type|undeclared|no template named")) {
        return of_unknown_name(error, quoted_name(headline), false);
    }
    return unlinked.length > 0 ? of_unknown_name(errors, unlinked, false) : (BuildFailure){0};
}

int error_line(Slice errors, const char *file_name) {
    Slice headline;
    // Python lists the innermost call last, and every other runtime first.
    bool takes_last = slice_contains(errors, "most recent call last");
    Slice from_error = first_error(errors, &headline);
    bool names_file = slice_contains(from_error, file_name);
    int found = 0;
    for (Slice rest = after(names_file ? from_error : errors, file_name); rest.length > 0;
         rest = after(rest, file_name)) {
        Slice place = rest;
        Slice gap = slice_take(&place, rest.data[0] == ':' ? 1 : strlen("\", line "));
        int line = 0;
        for (size_t at = 0;
             at < place.length && at < 7 && place.data[at] >= '0' && place.data[at] <= '9'; at++) {
            line = 10 * line + place.data[at] - '0';
        }
        if (line > 0 && (gap.length == 1 || slice_equals(gap, "\", line "))) {
            found = line;
            if (!takes_last) {
                break;
            }
        }
    }
    return found;
}
