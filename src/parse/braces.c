/* Pairs a file's braces, and compares their indentation. */
#include "parse/braces.h"

#include "base/vector.h"
#include "source/skim.h"

/* The first token of a line, unless that is inside parentheses. */
typedef struct Line {
    Location location, previous_end;
    uint32_t indentation;
    char first;
    bool is_label;
    bool ends_declaration; /* as would follow a '}': `;`, `name;` or `else` */
} Line;

typedef struct Brace {
    Location location;
    uint32_t line;
    bool starts_line;
} Brace;

typedef struct Pair {
    Brace opener, closer;
} Pair;

typedef struct Outline {
    const SourceFile *file;
    VECTOR(Line) lines;
    VECTOR(Brace) open;
    VECTOR(Pair) pairs; /* in the order in which they close */
    Brace stray;        /* the '}' that nothing opens, at which the outline ends */
    uint32_t leading_openers, trailing_openers;
    Location last_end;
} Outline;

typedef struct Conditions {
    uint32_t skipped_depth;
    bool awaits_branch; /* after `#if 0` */
} Conditions;

static bool is_if_zero(const Skim *directive)
{
    Skim skim = skim_from(directive->file, directive->location + 1);
    skim_next(&skim);
    return skim_is_directive(directive, "if") && skim_is(&skim, "0");
}

static void follow_directive(Conditions *conditions, const Skim *skim)
{
    if (skim_is_directive(skim, "if") || skim_is_directive(skim, "ifdef") ||
        skim_is_directive(skim, "ifndef")) {
        if (conditions->skipped_depth)
            conditions->skipped_depth++;
        else if (is_if_zero(skim))
            *conditions = (Conditions){1, true};
    } else if (skim_is_directive(skim, "else") || skim_is_directive(skim, "elif")) {
        if (conditions->skipped_depth <= 1)
            *conditions =
                (Conditions){!(conditions->skipped_depth && conditions->awaits_branch), 0};
    } else if (skim_is_directive(skim, "endif") && conditions->skipped_depth) {
        conditions->skipped_depth--;
    }
}

static Line line_at(const Skim *skim, Location previous_end)
{
    Skim second = *skim;
    skim_next(&second);
    bool is_instance = skim_is_word(skim) && *second.text == ';' && !skim_is(skim, "return");
    return (Line){
        .location = skim->location,
        .previous_end = previous_end,
        .indentation = skim->indentation,
        .first = *skim->text,
        .is_label = skim_is(skim, "case") || skim_is(skim, "default"),
        .ends_declaration = *skim->text == ';' || is_instance || skim_is(skim, "else"),
    };
}

static void add_brace(Arena *arena, Outline *outline, const Skim *skim)
{
    Brace brace = {skim->location, outline->lines.count - 1, skim->starts_line};
    if (*skim->text == '{') {
        VECTOR_PUSH(arena, &outline->open, brace);
        outline->leading_openers += brace.starts_line;
        outline->trailing_openers += !brace.starts_line;
    } else if (outline->open.count) {
        Pair pair = {VECTOR_POP(&outline->open), brace};
        VECTOR_PUSH(arena, &outline->pairs, pair);
    } else {
        outline->stray = brace;
    }
}

static Outline outline_of(Arena *arena, const SourceFile *file)
{
    Outline outline = {.file = file, .last_end = file->start};
    Conditions conditions = {0};
    uint32_t parentheses = 0;
    for (Skim skim = skim_from(file, file->start); skim.length && !outline.stray.location;
         skim_next(&skim)) {
        char first = *skim.text;
        if (first == '#')
            follow_directive(&conditions, &skim);
        if (first == '#' || conditions.skipped_depth)
            continue;
        bool is_brace = first == '{' || first == '}';
        parentheses = is_brace ? 0 : parentheses;
        if ((skim.starts_line && parentheses == 0) || outline.lines.count == 0)
            VECTOR_PUSH(arena, &outline.lines, line_at(&skim, outline.last_end));
        if (is_brace)
            add_brace(arena, &outline, &skim);
        else if (first == '(')
            parentheses++;
        else if (first == ')' && parentheses)
            parentheses--;
        outline.last_end = skim.location + skim.length;
    }
    return outline;
}

/* A blank that follows a lost brace is left behind, and so one column makes no difference. */
static bool is_deeper(const Outline *outline, uint32_t line, uint32_t other)
{
    return outline->lines.items[line].indentation > outline->lines.items[other].indentation + 1;
}

/* The end of the first empty line in a stretch without code, or NO_LOCATION. */
static Location empty_line_between(const SourceFile *file, Location from, Location to)
{
    const char *end = file->text + (to - file->start);
    for (const char *text = file->text + (from - file->start); text < end; text++) {
        const char *line_end = *text == '\n' ? text + 1 + strspn(text + 1, " \t") : NULL;
        if (line_end && (*line_end == '\n' || !*line_end))
            return file->start + (Location)(line_end - file->text);
    }
    return NO_LOCATION;
}

/* The first line that is no longer indented as the inside of a brace; or the count of lines. */
static uint32_t line_after_body(const Outline *outline, Brace opener)
{
    uint32_t line = opener.line + 1;
    while (line < outline->lines.count &&
           (is_deeper(outline, line, opener.line) || outline->lines.items[line].is_label))
        line++;
    return line;
}

static Location start_of(const Outline *outline, uint32_t line)
{
    return line < outline->lines.count ? outline->lines.items[line].location
                                       : outline->file->start + outline->file->length;
}

/* Each brace around the lost one has taken the '}' of the next one out. */
static LostBrace find_closer(const Outline *outline)
{
    Brace opener = outline->open.items[0];
    Location bound = start_of(outline, line_after_body(outline, opener));
    for (uint32_t i = 0; i < outline->pairs.count; i++) {
        const Pair *pair = &outline->pairs.items[i];
        if (pair->opener.location > opener.location && pair->closer.location <= bound &&
            pair->closer.starts_line && is_deeper(outline, pair->opener.line, pair->closer.line)) {
            opener = pair->opener;
            break;
        }
    }
    LostBrace lost = {'}', opener.location, opener.location, NO_LOCATION};
    uint32_t after = line_after_body(outline, opener);
    const Line *line = after < outline->lines.count ? &outline->lines.items[after] : NULL;
    bool is_closed = line && line->first == '}' && !is_deeper(outline, opener.line, after);
    bool is_flat = line && after == opener.line + 1 && line->previous_end == opener.location + 1;
    if (is_closed || is_flat)
        return lost;
    lost.place = empty_line_between(outline->file, line ? line->previous_end : outline->last_end,
                                    start_of(outline, after));
    if (!lost.place)
        lost.place = line ? line->location : outline->last_end;
    else if (line && line->ends_declaration && line->indentation != 0 &&
             line->indentation != outline->lines.items[opener.line].indentation)
        lost.place = line->location;
    return lost;
}

/* Each '}' from the lost brace's own on has closed the next one out. */
static LostBrace find_opener(const Outline *outline)
{
    Brace closer = outline->stray;
    uint32_t count = outline->pairs.count;
    const Pair *last = count ? &outline->pairs.items[count - 1] : NULL;
    bool has_closed_early = last && (is_deeper(outline, last->closer.line, last->opener.line) ||
                                     is_deeper(outline, last->closer.line, closer.line));
    for (uint32_t i = count; has_closed_early && i-- > 0;) {
        const Pair *pair = &outline->pairs.items[i];
        if (pair->opener.location >= last->opener.location &&
            is_deeper(outline, pair->closer.line, pair->opener.line) &&
            (pair->closer.starts_line || pair == last))
            closer = pair->closer;
    }
    LostBrace lost = {'{', closer.location, start_of(outline, closer.line), NO_LOCATION};
    uint32_t first = closer.line;
    while (first > 0 &&
           (is_deeper(outline, first - 1, closer.line) || outline->lines.items[first - 1].is_label))
        first--;
    /* Where nothing is indented, the brace may be missing anywhere after the last pair. */
    if (closer.starts_line && first == closer.line && closer.location == outline->stray.location)
        lost.from = last ? last->closer.location : outline->file->start;
    if (!closer.starts_line || first == 0 || first == closer.line)
        return lost;
    const Line *line = &outline->lines.items[first];
    /* A body that has its brace leaves a '}' too many, which the grammar finds by itself. */
    if (outline->file->text[line->previous_end - 1 - outline->file->start] == '{')
        return lost;
    if (outline->leading_openers >= outline->trailing_openers)
        lost.place = empty_line_between(outline->file, line->previous_end, line->location);
    lost.from = lost.place = lost.place ? lost.place : line->previous_end;
    return lost;
}

LostBrace find_lost_brace(Arena *arena, const SourceFile *file)
{
    Outline outline = outline_of(arena, file);
    if (outline.stray.location)
        return find_opener(&outline);
    return outline.open.count ? find_closer(&outline) : (LostBrace){0};
}
