// One moment of a recording as JSON, of a bounded size. web/wasm/recording-core.ts has its fields.
#ifndef SNAKEDICE_SNAPSHOT_H
#define SNAKEDICE_SNAPSHOT_H

#include "base/grid.h"
#include "base/json.h"
#include "debugger/extents.h"
#include "debugger/subscripts.h"

// What holds for every moment. Zero it before its first use.
typedef struct {
    Language language;
    Text code;
    Subscripts subscripts;
    Extents extents;
} Survey;

typedef struct {
    Slice expanded; // the name of an array that is not cut to the part in use
    int object;     // an array whose `cell` is to be in view, or NO_OBJECT
    Cell cell;
} Focus;

void survey_recording(Survey *survey, const Recording *recording, Slice code, Language language);

// An early moment at which there is a grid to see, or else any array, or else 0. It seeks.
int opening_moment(Recording *recording, const Survey *survey);

// Of the present moment.
void write_snapshot(Json *json, const Recording *recording, const Survey *survey, Focus focus);

// The change that last wrote a place, with its moment, its line and what the place holds now.
void write_last_writer(Json *json, const Recording *recording, const Survey *survey, int writer,
                       Value value);

#endif
