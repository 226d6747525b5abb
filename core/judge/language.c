#include "judge/language.h"

#include <string.h>

static const struct {
    const char *name;
    const char *extensions;
    int time_factor;
    int extra_seconds;
    int memory_factor;
    int extra_megabytes;
} LANGUAGES[] = {
    [LANGUAGE_C] = {"c", "c", 1, 0, 1, 0},
    [LANGUAGE_CPP] = {"cpp", "cpp cc cxx c++", 1, 0, 1, 0},
    [LANGUAGE_PYTHON] = {"python", "py", 3, 2, 2, 32},
    [LANGUAGE_JAVA] = {"java", "java", 2, 1, 2, 16},
    [LANGUAGE_JAVASCRIPT] = {"javascript", "js cjs", 3, 2, 2, 0},
    [LANGUAGE_OTHER] = {"other", "", 3, 2, 2, 32},
};

Language language_of_file(const char *name) {
    const char *dot = strrchr(name, '.');
    char buffer[8];
    Text extension = text_over(buffer, sizeof buffer);
    for (const char *at = dot ? dot + 1 : ""; *at; at++) {
        text_add_char(&extension, (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at));
    }
    for (int language = 0; language < LANGUAGE_OTHER; language++) {
        for (Slice rest = slice_of(LANGUAGES[language].extensions); rest.length > 0;) {
            if (slice_equals(slice_cut(&rest, ' '), extension.data)) {
                return (Language)language;
            }
        }
    }
    return LANGUAGE_OTHER;
}

Language language_named(Slice name) {
    int language = 0;
    while (language < LANGUAGE_OTHER && !slice_equals(name, LANGUAGES[language].name)) {
        language++;
    }
    return (Language)language;
}

const char *language_name(Language language) {
    return LANGUAGES[language].name;
}

Limits limits_for(const Judging *judging, Language language) {
    double seconds =
        judging->seconds * LANGUAGES[language].time_factor + LANGUAGES[language].extra_seconds;
    return (Limits){(int)(1000 * seconds + 0.5),
                    judging->megabytes * LANGUAGES[language].memory_factor +
                        LANGUAGES[language].extra_megabytes};
}
