#include "regions.h"

EditResult regions_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    EditResult result = edit_is(edit, "length")
                            ? edit_length(&input->moves, edit, REGIONS_MAX_MOVES)
                            : board_edit(&input->map, &REGIONS_FORMAT, edit);
    if (result.made) {
        regions_write(input, out);
    }
    return result;
}
