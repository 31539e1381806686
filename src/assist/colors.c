/* Merges a file's uses with the lines of its inactive groups. */
#include "assist/colors.h"

#include "assist/characters.h"

typedef struct Painter {
    const Subject *subject;
    uint32_t start, end;
    ColorSink *add;
    void *user;
    uint32_t painted; /* all before this is done */
} Painter;

/* Gives each line of the span, without the blanks that start it. */
static void paint(Painter *painter, glspv_span span, Color color, uint32_t shades)
{
    const char *text = subject_file(painter->subject)->text;
    uint32_t at = span.start > painter->painted ? span.start : painter->painted;
    while (at < span.end) {
        while (at < span.end && (is_blank(text[at]) || is_line_end(text[at])))
            at++;
        glspv_span line = {span.file, at, at};
        while (line.end < span.end && !is_line_end(text[line.end]))
            line.end++;
        if (line.start < line.end && line.start < painter->end && line.end > painter->start)
            painter->add(painter->user, line, color, shades);
        at = line.end;
    }
    painter->painted = at;
}

static Color color_of(const glspv_symbol *symbol)
{
    switch (symbol->kind) {
    case GLSPV_SYMBOL_PARAMETER:
    case GLSPV_SYMBOL_MACRO_PARAMETER: return COLOR_PARAMETER;
    case GLSPV_SYMBOL_MEMBER: return COLOR_MEMBER;
    case GLSPV_SYMBOL_STRUCT: return COLOR_STRUCT;
    case GLSPV_SYMBOL_BLOCK: return COLOR_BLOCK;
    case GLSPV_SYMBOL_FUNCTION: return COLOR_FUNCTION;
    case GLSPV_SYMBOL_MACRO: return COLOR_MACRO;
    default: return COLOR_VARIABLE;
    }
}

static uint32_t shades_of(const glspv_symbol *symbol, const glspv_use *use)
{
    uint32_t shades = 0;
    if (use->flags & GLSPV_USE_DECLARES)
        shades |= SHADE_DECLARED;
    else if (use->flags & GLSPV_USE_WRITES)
        shades |= SHADE_WRITTEN;
    if (symbol->flags & GLSPV_SYMBOL_READ_ONLY || symbol->kind == GLSPV_SYMBOL_CONSTANT)
        shades |= SHADE_READ_ONLY;
    if (symbol->flags & GLSPV_SYMBOL_BUILT_IN)
        shades |= SHADE_BUILT_IN;
    if (color_of(symbol) == COLOR_VARIABLE && !symbol_is_local(symbol))
        shades |= SHADE_GLOBAL;
    return shades;
}

void assist_colors(Subject *subject, uint32_t start, uint32_t end, ColorSink *add, void *user)
{
    if (!subject_analyze(subject))
        return;
    Painter painter = {subject, start, end, add, user, 0};
    Uses uses = subject_uses(subject);
    Regions regions = subject_regions(subject);
    size_t next_use = 0, next_region = 0;
    while (next_use < uses.count || next_region < regions.count) {
        if (next_use == uses.count ||
            (next_region < regions.count &&
             regions.items[next_region].span.start <= uses.items[next_use].span.start)) {
            const glspv_region *region = &regions.items[next_region++];
            if (region->kind == GLSPV_REGION_INACTIVE)
                paint(&painter, region->span, COLOR_SKIPPED, SHADE_INACTIVE);
        } else {
            const glspv_use *use = &uses.items[next_use++];
            const glspv_symbol *symbol = subject->analysis->symbols[use->symbol];
            if (!(use->flags & GLSPV_USE_PASTED))
                paint(&painter, use->span, color_of(symbol), shades_of(symbol, use));
        }
    }
}
