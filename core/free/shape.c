// A search for the cheapest shape that reads every sample to its end. Costs stand for how unusual
// each choice is in statements.
#include "free/shape.h"

#include "base/memory.h"

// A shape that costs NO_FIT or more is no format that anybody wrote.
enum { FIRST_BOUND = 30, BOUND_STEP = 10, NO_FIT = 100 };
enum { LEAST_WORK = 100000, WORK_FOR_A_LINE = 200, UNCOUNTED = -1 };

enum {
    COST_OF_LINE = 6,
    COST_OF_FIXED_COUNT = 5,
    COST_OF_REUSE = 4,     // a number counts two lists
    COST_OF_SQUARE = 2,    // one number is both sides
    COST_OF_LATE_SIDE = 5, // a grid's side is not among the first two numbers
    COST_OF_SWAP = 1,      // a number is passed over for a later one
    COST_OF_FIXED_ROW = 2  // for a list's lines, as opposed to a grid's
};

// By CountKind.
static const int COSTS[] = {0, COST_OF_FIXED_COUNT, 0, 7, 9, 4, 6, 4, 4};

typedef struct {
    Slice text;
    int tokens;
    int letters; // if it is one token that could be a row of cells; else 0
} Line;

// One sample, or one group of a sample.
typedef struct {
    const Line *next;
    const Line *end;
    int numbers[SHAPE_MAX_NUMBERS]; // those that come once; UNCOUNTED for a word
} Walk;

typedef struct {
    int count;
    Walk of[SHAPE_MAX_SAMPLES];
    int number_count;
    unsigned used; // a bit for each number that counts something
    unsigned sides;
    int cost;
} Walks;

typedef struct {
    Shape shape;
    Shape best;
    int best_cost;
    int64_t work;
    int64_t most_work;
    const Walks *whole; // the samples from their first lines
} Search;

int count_value(Count count, int number) {
    enum { LARGEST = 30000, LARGEST_EXPONENT = 14 };
    if (count.kind <= COUNT_FIXED) {
        return count.kind == COUNT_FIXED ? count.of : 1;
    }
    if (number < 0 || (count.kind != COUNT_NUMBER && number > LARGEST)) {
        return UNCOUNTED;
    }
    const int values[] = {number,
                          number - 1,
                          number + 1,
                          count.kind == COUNT_DOUBLE ? 2 * number : 0,
                          count.kind == COUNT_QUADRUPLE ? 4 * number : 0,
                          count.kind == COUNT_SQUARE ? number * number : 0,
                          number <= LARGEST_EXPONENT ? 1 << number : UNCOUNTED};
    return values[count.kind - COUNT_NUMBER];
}

static int value_of(Count count, const Walk *walk) {
    return count_value(count, count.kind > COUNT_FIXED ? walk->numbers[count.of] : 0);
}

// `first_number` is where the line's own values go, if they come once.
static bool walk_over(Search *search, const ShapeLine *line, int first_number, Walk *walk) {
    int rows = value_of(line->lines, walk);
    int times = value_of(line->times, walk);
    if (rows < 0 || times < 0 || (times > 0 && rows > walk->end - walk->next)) {
        return false;
    }
    for (int row = 0; row < rows && times > 0; row++, walk->next++, search->work++) {
        if (line->is_packed ? walk->next->letters != times
                            : walk->next->tokens != (int64_t)times * line->width) {
            return false;
        }
    }
    for (int index = 0; !shape_line_repeats(line) && index < line->width; index++) {
        Slice rest = walk->next[-1].text;
        for (int skipped = 0; skipped < index; skipped++) {
            next_token(&rest);
        }
        Slice token = next_token(&rest);
        uint32_t number = 0;
        bool is_number = slice_to_number(token, INT32_MAX / 2, &number);
        // "0110" is a row of cells.
        if (token.length > 1 && token.data[0] == '0') {
            return false;
        }
        walk->numbers[first_number + index] = is_number ? (int)number : UNCOUNTED;
    }
    return true;
}

static int cost_of_count(Count count, const Walks *walks, bool is_side) {
    if (count.kind <= COUNT_FIXED) {
        return COSTS[count.kind];
    }
    unsigned own = 1U << count.of;
    bool is_reused = (walks->used & own) && !(is_side && (walks->sides & own));
    // The latest line of single numbers usually counts what follows it, from the left.
    bool passes_over = count.of > 0 && !(walks->used & own) && !(walks->used & own >> 1);
    bool is_late_side = is_side && count.of > 1;
    return COSTS[count.kind] + (is_late_side ? COST_OF_LATE_SIDE : 0) +
           (is_reused ? COST_OF_REUSE : 0) + (passes_over ? COST_OF_SWAP + 3 * is_side : 0);
}

static void use(Count count, Walks *walks, bool is_side) {
    unsigned own = count.kind > COUNT_FIXED ? 1U << count.of : 0;
    walks->used |= own;
    walks->sides |= is_side ? own : 0;
}

static void charge(const ShapeLine *line, Walks *walks) {
    enum { USUAL_FIELDS = 5 };
    bool is_grid = shape_line_is_grid(line);
    bool is_square = is_grid && line->times.kind > COUNT_FIXED &&
                     line->times.kind == line->lines.kind && line->times.of == line->lines.of;
    walks->cost += COST_OF_LINE + cost_of_count(line->lines, walks, is_grid);
    use(line->lines, walks, is_grid);
    walks->cost += is_square ? COST_OF_SQUARE : cost_of_count(line->times, walks, is_grid);
    use(line->times, walks, is_grid);
    walks->cost += 2 * larger(line->width - USUAL_FIELDS, 0);
    // Only the first line tends to have many single numbers, and a side is seldom doubled.
    bool is_late_header = walks->number_count > 0 && !shape_line_repeats(line);
    walks->cost += is_late_header ? 3 * larger(line->width - 3, 0) : 0;
    walks->cost += is_grid && line->lines.kind == COUNT_DOUBLE ? 2 : 0;
    if (line->lines.kind != COUNT_NONE && !is_grid) {
        walks->cost += COST_OF_FIXED_ROW + 1 + (line->lines.kind == COUNT_FIXED ? 3 : 0);
    }
    // Where the count comes before it, such a run is more often told by that.
    walks->cost += line->lines.kind == COUNT_NONE && line->times.kind == COUNT_FIXED ? 2 : 0;
}

static bool reads_as_groups(Search *search) {
    const Shape *shape = &search->shape;
    for (int sample = 0; sample < search->whole->count; sample++) {
        Walk walk = search->whole->of[sample];
        walk_over(search, shape->lines, 0, &walk);
        for (int group = walk.numbers[0]; group > 0; group--) {
            const Line *start = walk.next;
            for (int index = 1, numbers = 1; index < shape->line_count; index++) {
                if (!walk_over(search, &shape->lines[index], numbers, &walk)) {
                    return false;
                }
                numbers += shape_line_repeats(&shape->lines[index]) ? 0 : shape->lines[index].width;
            }
            if (walk.next == start) {
                return false;
            }
        }
        if (walk.next != walk.end) {
            return false;
        }
    }
    return true;
}

static void consider(Search *search, const Walks *walks) {
    enum { COST_OF_GROUPS = 3 };
    Shape *shape = &search->shape;
    bool is_whole = true;
    for (int sample = 0; sample < walks->count; sample++) {
        is_whole &= walks->of[sample].next == walks->of[sample].end;
    }
    shape->is_grouped = !is_whole && shape->line_count > 2 && shape->lines[0].width == 1 &&
                        !shape_line_repeats(shape->lines) && !(walks->used & 1U) &&
                        reads_as_groups(search);
    int cost = walks->cost + (shape->is_grouped ? COST_OF_GROUPS : 0);
    if ((is_whole || shape->is_grouped) && cost < search->best_cost) {
        search->best = *shape;
        search->best_cost = cost;
    }
}

static void extend(Search *search, const Walks *walks);

static void try_line(Search *search, const Walks *before, ShapeLine line) {
    int numbers = shape_line_repeats(&line) ? 0 : line.width;
    if (line.width > SHAPE_MAX_WIDTH || before->number_count + numbers > SHAPE_MAX_NUMBERS) {
        return;
    }
    // Most lines fail here, before all the walks are copied.
    Walk first = before->of[0];
    if (search->work++ > search->most_work ||
        !walk_over(search, &line, before->number_count, &first)) {
        return;
    }
    Walks walks = *before;
    charge(&line, &walks);
    bool has_moved = false;
    for (int sample = 0; sample < walks.count; sample++) {
        if (walks.cost >= search->best_cost ||
            !walk_over(search, &line, walks.number_count, &walks.of[sample])) {
            return;
        }
        has_moved |= walks.of[sample].next != before->of[sample].next;
    }
    search->work += walks.count;
    if (has_moved) {
        walks.number_count += numbers;
        search->shape.lines[search->shape.line_count++] = line;
        consider(search, &walks);
        extend(search, &walks);
        search->shape.line_count--;
    }
}

// In the order of the numbers, the plain ones first.
static Count count_numbered(int index, const Walks *walks) {
    return (Count){(CountKind)(COUNT_NUMBER + index / walks->number_count),
                   index % walks->number_count};
}

static void try_rows(Search *search, const Walks *walks, Count lines) {
    enum { SHORTEST_PACKED_ROW = 2, SHORTEST_FIXED_RUN = 3, LONGEST_NUMBER = 6 };
    const Line *model = NULL;
    for (int sample = 0; sample < walks->count && !model; sample++) {
        const Walk *walk = &walks->of[sample];
        model = walk->next < walk->end && value_of(lines, walk) > 0 ? walk->next : NULL;
    }
    if (!model) {
        return;
    }
    bool may_be_packed = model->letters >= SHORTEST_PACKED_ROW;
    for (int index = 0; index < (COUNT_KINDS - COUNT_NUMBER) * walks->number_count; index++) {
        Count times = count_numbered(index, walks);
        try_line(search, walks, (ShapeLine){lines, times, 1, false});
        if (model->letters > 0) {
            try_line(search, walks, (ShapeLine){lines, times, 1, true});
        }
    }
    uint32_t number;
    Slice text = model->text;
    bool is_number = text.length <= LONGEST_NUMBER && slice_to_number(text, INT32_MAX, &number);
    if (may_be_packed && !is_number) {
        try_line(search, walks, (ShapeLine){lines, {COUNT_FIXED, model->letters}, 1, true});
    }
    if (model->letters <= LONGEST_NUMBER) {
        try_line(search, walks, (ShapeLine){lines, {COUNT_NONE, 0}, model->tokens, false});
    }
    if (model->tokens >= SHORTEST_FIXED_RUN) {
        try_line(search, walks, (ShapeLine){lines, {COUNT_FIXED, model->tokens}, 1, false});
    }
}

static void extend(Search *search, const Walks *walks) {
    if (search->shape.line_count == SHAPE_MAX_LINES || search->work > search->most_work ||
        walks->cost + COST_OF_LINE >= search->best_cost) {
        return;
    }
    for (int index = 0; index < (COUNT_KINDS - COUNT_NUMBER) * walks->number_count; index++) {
        try_rows(search, walks, count_numbered(index, walks));
    }
    const Walk *first = walks->of;
    int alike = 0;
    while (first->next + alike < first->end && first->next[alike].tokens == first->next->tokens &&
           (first->next->letters <= 2 || first->next[alike].letters == first->next->letters)) {
        alike++;
    }
    for (int rows = alike; rows >= larger(alike - 1, 3); rows--) {
        try_rows(search, walks, (Count){COUNT_FIXED, rows});
    }
    try_rows(search, walks, (Count){COUNT_NONE, 0});
}

bool find_shape(const Slice *samples, int count, Shape *shape) {
    static Memory memory;
    size_t most_lines = 0;
    for (int sample = 0; sample < count; sample++) {
        most_lines += samples[sample].length / 2 + 1;
    }
    Line *line = memory_fit(&memory, most_lines * sizeof *line);
    Walks whole = {.count = count};
    for (int sample = 0; sample < count; sample++) {
        whole.of[sample].next = line;
        for (Slice rest = samples[sample]; rest.length > 0;) {
            Slice text = slice_cut(&rest, '\n');
            int tokens = count_tokens(text);
            if (tokens > 0) {
                text = tokens == 1 ? next_token(&text) : text;
                *line++ = (Line){text, tokens, tokens == 1 ? (int)text.length : 0};
            }
        }
        whole.of[sample].end = line;
    }
    Search search = {.whole = &whole,
                     .most_work = LEAST_WORK + WORK_FOR_A_LINE * (line - whole.of->next)};
    // The bound rises, so that the work goes on the likely shapes first.
    for (int bound = FIRST_BOUND; bound <= NO_FIT && search.best.line_count == 0;
         bound += BOUND_STEP) {
        search.best_cost = bound;
        extend(&search, &whole);
    }
    *shape = search.best;
    return shape->line_count > 0;
}
