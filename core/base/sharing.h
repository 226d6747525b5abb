// Evening out: between each two neighbours, a part of the difference passes to the one with less.
#ifndef SNAKEDICE_SHARING_H
#define SNAKEDICE_SHARING_H

#include "base/message.h"
#include "base/range.h"
#include "base/view.h"

#include <stdlib.h>

// Two neighbours, by their places in an array of amounts.
typedef struct {
    int16_t first;
    int16_t second;
    int difference; // how much more the first had, before the last evening out
} Contact;

// Every difference is taken before anything moves. Division rounds towards 0, so the same amount
// passes whichever of the two has more.
static inline void even_out(int *amounts, Contact *contacts, int count, int divisor) {
    for (Contact *contact = contacts; contact < contacts + count; contact++) {
        contact->difference = amounts[contact->first] - amounts[contact->second];
    }
    for (const Contact *contact = contacts; contact < contacts + count; contact++) {
        int passed = contact->difference / divisor;
        amounts[contact->first] -= passed;
        amounts[contact->second] += passed;
    }
}

// The sentence for the last evening out, with its largest flow as the example.
static inline Message narrate_flows(const Contact *contacts, int count, int divisor) {
    int flows = 0;
    int widest = 0;
    for (const Contact *contact = contacts; contact < contacts + count; contact++) {
        flows += abs(contact->difference) >= divisor;
        widest = larger(widest, abs(contact->difference));
    }
    return MESSAGE(flows > 0 ? "shared" : "shared_nothing", NUMBER("flows", flows),
                   NUMBER("difference", widest), NUMBER("amount", widest / divisor));
}

// The list "flows" of the last evening out. `cells` has the cell of each place.
static inline void show_flows(View *view, const Contact *contacts, int count, int divisor,
                              const Cell *cells) {
    begin_list(view, "flows");
    for (const Contact *contact = contacts; contact < contacts + count; contact++) {
        int passed = contact->difference / divisor;
        if (passed != 0) {
            SHOW_ITEM(view, AS_CELL("from", cells[passed > 0 ? contact->first : contact->second]),
                      AS_CELL("to", cells[passed > 0 ? contact->second : contact->first]),
                      AS_NUMBER("amount", abs(passed)));
        }
    }
    end_list(view);
}

#endif
