// What runs here but not on the original judge, which has Java 11, Node 16.13 and a Python before
// 3.14.
#ifndef SNAKEDICE_NEWER_FEATURES_H
#define SNAKEDICE_NEWER_FEATURES_H

#include "judge/language.h"

typedef struct {
    int line; // 0 if there is none
    char name[32];
} NewerFeature;

// The first, of those that can be told without knowing types.
NewerFeature find_newer_feature(Slice code, Language language);

#endif
