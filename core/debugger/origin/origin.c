#include "debugger/origin/supply.h"

void find_origin(Recording *recording, const Listing *listing, int change, int index,
                 Origin *origin) {
    origin->count = 0;
    origin->end = ORIGIN_FAR;
    while (origin->count + 2 <= ORIGIN_MAX_STEPS) {
        OriginStep *step = &origin->steps[origin->count++];
        *step = (OriginStep){change, .moment = moment_of_change(recording, change)};
        Text place = text_over(step->place, sizeof step->place);
        const Change *made = &recording->changes[change];
        if (made->kind == EVENT_FIELD) {
            text_set(&place, recording_text(recording, recording->fields[made->index].name));
        }
        Supply supply = supply_of_change(recording, listing, change, index, &place);
        if (place.overflowed) {
            text_clear(&place);
        }
        if (supply.return_moment > 0) {
            origin->steps[origin->count++] =
                (OriginStep){change, supply.return_moment, .is_return = true};
        }
        if (supply.kind == SUPPLY_END) {
            origin->end = supply.end;
            return;
        }
        change = supply.writer;
        index = supply.index;
    }
}
