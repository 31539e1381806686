/* Makes a sketch line by line: reads the directives, and hands all other tokens to code.c. */
#include "assist/sketch/sketch.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 256 }; /* of conditionals and of brackets; deeper takes quadratic time */

/* Where the code stood when a group began, and when it ended. */
typedef struct Branch {
    uint32_t before, last;
    uint32_t earlier; /* the group before it in its conditional */
} Branch;

typedef struct Reader {
    Sketch *sketch;
    Branch *branches; /* one for each group */
    uint32_t group, depth;
    uint32_t last;  /* token of code */
    uint32_t guard; /* the group that may turn out to be one */
} Reader;

/* The innermost bracket that is open after a token. */
static uint32_t open_after(const Sketch *sketch, uint32_t index)
{
    const Token *token = &sketch->tokens[index];
    return token->kind == '(' || token->kind == '[' || token->kind == '{' ? index : token->opener;
}

static int depth_after(const Sketch *sketch, uint32_t token)
{
    int depth = 0;
    for (uint32_t at = open_after(sketch, token); at && depth < MAX_NESTING; depth++)
        at = sketch->tokens[at].opener;
    return depth;
}

static void make_twins(Sketch *sketch, uint32_t a, uint32_t b)
{
    a = sketch_scope(sketch, a);
    b = sketch_scope(sketch, b);
    if (a != b)
        sketch->tokens[a < b ? a : b].twin = a < b ? b : a;
}

/* What two groups each leave open is one scope, as are the parameters that each ends with. */
static void merge_ends(Sketch *sketch, uint32_t a, uint32_t b)
{
    const Token *tokens = sketch->tokens;
    if (depth_after(sketch, a) != depth_after(sketch, b))
        return;
    if (tokens[a].kind == ')' && tokens[b].kind == ')' && tokens[a].partner && tokens[b].partner)
        make_twins(sketch, tokens[a].partner, tokens[b].partner);
    for (a = open_after(sketch, a), b = open_after(sketch, b); a && b && a != b;
         a = tokens[a].opener, b = tokens[b].opener)
        make_twins(sketch, a, b);
}

/* The code goes on from the group that opens or closes the most brackets, since some later
 * conditional will make up for just those. Of equals, it is the last that has code. */
static void end_conditional(Reader *reader)
{
    Sketch *sketch = reader->sketch;
    reader->branches[reader->group].last = reader->last;
    uint32_t before = reader->branches[reader->group].before, chosen = before;
    int depth = depth_after(sketch, before), most = -1;
    const Group *closed = &sketch->groups[reader->group];
    for (uint32_t group = reader->group; group; group = reader->branches[group].earlier) {
        uint32_t last = reader->branches[group].last;
        sketch->groups[closed->first].choices += closed->condition == 0;
        int change = abs(depth_after(sketch, last) - depth);
        if (last != before && change > most) {
            most = change;
            chosen = last;
        }
    }
    for (uint32_t group = reader->group; group; group = reader->branches[group].earlier) {
        if (reader->branches[group].last != before)
            merge_ends(sketch, reader->branches[group].last, chosen);
    }
    reader->last = chosen;
    reader->group = sketch->groups[reader->group].parent;
}

static uint32_t add_to_hash(uint32_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 16777619U;
    return hash * 16777619U;
}

/* `name` is the directive's, and `end` the token after its line. */
static uint32_t hash_condition(const Sketch *sketch, uint32_t name, uint32_t end)
{
    uint32_t hash = 2166136261U;
    if (sketch_spells(sketch, name, "ifndef"))
        hash = add_to_hash(hash, "!", 1);
    if (sketch_spells(sketch, name, "ifndef") || sketch_spells(sketch, name, "ifdef"))
        hash = add_to_hash(hash, "defined", strlen("defined"));
    for (uint32_t at = name + 1; at < end; at++) {
        const Token *token = &sketch->tokens[at];
        bool wraps_name = (token->kind == '(' && sketch_spells(sketch, at - 1, "defined")) ||
                          (token->kind == ')' && sketch_spells(sketch, at - 3, "defined"));
        if (!wraps_name)
            hash = add_to_hash(hash, sketch->file.text + token->start, token->end - token->start);
    }
    return hash | 1;
}

static void mark_tested(Sketch *sketch, uint32_t name, uint32_t end)
{
    for (uint32_t at = name + 1; at < end; at++) {
        if (sketch->tokens[at].word && !sketch_spells(sketch, at, "defined"))
            sketch->tokens[at].role = ROLE_TESTED;
    }
}

/* A guard is the first conditional, comes before all code, and at once defines what it tests. */
static bool starts_guard(const Reader *reader, uint32_t name, uint32_t end)
{
    const Sketch *sketch = reader->sketch;
    const Token *tested = &sketch->tokens[sketch->tokens[end - 1].kind == ')' ? end - 2 : end - 1];
    return sketch->group_count == 1 && !reader->last && end + 2 < sketch->token_count &&
           (sketch_spells(sketch, name, "ifndef") || sketch->tokens[name + 1].kind == '!') &&
           sketch_spells(sketch, end + 1, "define") && sketch->tokens[end + 2].word == tested->word;
}

/* Unlike a file that only gives a macro its default. */
static bool guards_something(const Reader *reader, uint32_t endif)
{
    const Sketch *sketch = reader->sketch;
    int lines = 0;
    for (uint32_t at = sketch->groups[reader->guard].directive; at < endif && lines < 2; at++)
        lines += sketch->tokens[at].starts_line;
    return lines > 1;
}

static void begin_group(Reader *reader, uint32_t name, uint32_t end, bool is_first)
{
    Sketch *sketch = reader->sketch;
    if (is_first && starts_guard(reader, name, end))
        reader->guard = sketch->group_count;
    uint32_t index = sketch->group_count++;
    if (is_first) {
        sketch->groups[index] = (Group){.parent = reader->group, .first = index};
        reader->branches[index] = (Branch){.before = reader->last};
    } else {
        sketch->groups[index] = sketch->groups[reader->group];
        reader->branches[reader->group].last = reader->last;
        reader->last = reader->branches[reader->group].before;
        reader->branches[index] = (Branch){.before = reader->last, .earlier = reader->group};
    }
    sketch->groups[index].condition = name + 1 < end ? hash_condition(sketch, name, end) : 0;
    sketch->groups[index].directive = name;
    reader->group = index;
    mark_tested(sketch, name, end);
}

static uint32_t find_parameter(const Sketch *sketch, uint32_t macro, uint32_t body, uint32_t token)
{
    for (uint32_t at = macro + 1; at < body; at++) {
        if (sketch->tokens[at].word == sketch->tokens[token].word)
            return at;
    }
    return 0;
}

static void read_define(Reader *reader, uint32_t name, uint32_t end)
{
    Sketch *sketch = reader->sketch;
    Token *macro = &sketch->tokens[name];
    if (name >= end || !macro->word)
        return;
    macro->role = ROLE_MACRO;
    macro->opener = open_after(sketch, reader->last);
    macro->earlier_declaration = macro->word->last_declaration;
    macro->word->last_declaration = name;
    macro->has_parameters = name + 1 < end && macro[1].kind == '(' && macro[1].start == macro->end;

    uint32_t body = name + 1;
    while (macro->has_parameters && body < end && sketch->tokens[body - 1].kind != ')')
        body++;
    for (uint32_t at = name + 1; at < end; at++) {
        sketch->tokens[at].macro = name;
        if (sketch->tokens[at].word)
            sketch->tokens[at].parameter = find_parameter(sketch, name, body, at);
    }
    for (uint32_t at = body; at < end; at++)
        sketch_parse_token(sketch, at > body ? at - 1 : 0, at);
    macro->partner = body < end ? end - 1 : 0;
}

static void read_include(Reader *reader, uint32_t name, uint32_t end)
{
    Sketch *sketch = reader->sketch;
    const Token *first = &sketch->tokens[name + 1], *last = &sketch->tokens[end - 1];
    const char *text = sketch->file.text;
    if (name + 1 >= end || last->end - first->start < 3)
        return;
    bool is_system = text[first->start] == '<' && text[last->end - 1] == '>';
    if (!is_system && (text[first->start] != '"' || text[last->end - 1] != '"'))
        return;
    sketch->tokens[name - 1].opener = open_after(sketch, reader->last);
    sketch->inclusions[sketch->inclusion_count++] =
        (Inclusion){name - 1, first->start + 1, last->end - 1, is_system};
}

typedef enum Step { STEP_NONE, STEP_IF, STEP_ELSE, STEP_ENDIF } Step;

/* What the line that starts at a token does to the conditionals. */
static Step step_at(const Sketch *sketch, uint32_t start)
{
    const Token *token = &sketch->tokens[start];
    if (token->kind != '#' || !token->starts_line || token[1].starts_line || !token[1].word)
        return STEP_NONE;
    const char *name = token[1].word->spelling;
    if (strcmp(name, "if") == 0 || strcmp(name, "ifdef") == 0 || strcmp(name, "ifndef") == 0)
        return STEP_IF;
    if (strcmp(name, "elif") == 0 || strcmp(name, "else") == 0)
        return STEP_ELSE;
    return strcmp(name, "endif") == 0 ? STEP_ENDIF : STEP_NONE;
}

/* Gives each #else its #endif, so that code can look past it. False if they nest too deeply. */
static bool pair_directives(Sketch *sketch)
{
    uint32_t ends[MAX_NESTING], depth = 0;
    for (uint32_t at = sketch->token_count - 1; at > 0; at--) {
        Step step = step_at(sketch, at);
        if (step == STEP_ENDIF && depth == MAX_NESTING)
            return false;
        if (step == STEP_ENDIF)
            ends[depth++] = at;
        else if (step == STEP_ELSE && depth > 0)
            sketch->tokens[at].partner = ends[depth - 1];
        else if (step == STEP_IF && depth > 0)
            depth--;
    }
    return true;
}

static void read_directive(Reader *reader, uint32_t name, uint32_t end)
{
    Sketch *sketch = reader->sketch;
    const char *kind =
        name < end && sketch->tokens[name].word ? sketch->tokens[name].word->spelling : "";
    Step step = step_at(sketch, name - 1);
    if (step == STEP_IF && reader->depth < MAX_NESTING) {
        reader->depth++;
        begin_group(reader, name, end, true);
    } else if (reader->group && step == STEP_ELSE) {
        begin_group(reader, name, end, false);
    } else if (reader->group && step == STEP_ENDIF) {
        reader->depth--;
        if (reader->group == reader->guard && end == sketch->token_count &&
            guards_something(reader, name - 1))
            sketch->groups[reader->group].is_guard = true;
        end_conditional(reader);
    } else if (strcmp(kind, "define") == 0) {
        read_define(reader, name + 1, end);
    } else if (strcmp(kind, "undef") == 0 || strcmp(kind, "line") == 0) {
        mark_tested(sketch, name, end);
    } else if (strcmp(kind, "include") == 0) {
        read_include(reader, name, end);
    }
}

static void read_lines(Reader *reader)
{
    Sketch *sketch = reader->sketch;
    for (uint32_t start = 1, end = 1; start < sketch->token_count; start = end) {
        do
            sketch->tokens[end++].group = reader->group;
        while (!sketch->tokens[end].starts_line);
        if (sketch->tokens[start].kind == '#') {
            read_directive(reader, start + 1, end);
            continue;
        }
        for (uint32_t at = start; at < end; at++) {
            sketch_parse_token(sketch, reader->last, at);
            reader->last = at;
        }
    }
    sketch->is_unbalanced |= open_after(sketch, reader->last) != 0;
    sketch->has_conditions =
        sketch->group_count > (sketch->groups[reader->guard].is_guard ? 2U : 1U);
}

static char *copy_text(const char *text, size_t length)
{
    char *copy = calloc(length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

bool sketch_create(Sketch *sketch, const glspv_file *file)
{
    *sketch = (Sketch){.group_count = 1};
    sketch->file.name = file->name ? copy_text(file->name, strlen(file->name)) : NULL;
    sketch->file.text = copy_text(file->text, file->length);
    sketch->file.length = file->length;
    if ((file->name && !sketch->file.name) || !sketch->file.text || !sketch_scan(sketch) ||
        !pair_directives(sketch))
        return false;

    size_t directives = 1;
    for (uint32_t i = 1; i < sketch->token_count; i++)
        directives += sketch->tokens[i].kind == '#';
    sketch->groups = calloc(directives, sizeof *sketch->groups);
    sketch->inclusions = calloc(directives, sizeof *sketch->inclusions);
    Reader reader = {sketch, .branches = calloc(directives, sizeof *reader.branches)};
    bool has_memory = sketch->groups && sketch->inclusions && reader.branches;
    if (has_memory)
        read_lines(&reader);
    free(reader.branches);
    return has_memory;
}

void sketch_destroy(Sketch *sketch)
{
    free((char *)sketch->file.name);
    free((char *)sketch->file.text);
    free(sketch->tokens);
    free(sketch->groups);
    free(sketch->inclusions);
    key_table_destroy(&sketch->words, NULL);
}
