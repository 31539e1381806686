/* Runs the front end on text that ends at the cursor, and answers what it reports there. */
#include "query/complete/complete.h"

#include "query/complete/completer.h"

void offer(Completer *completer, const char *name, glspv_candidate_kind kind, const char *detail,
           uint32_t distance)
{
    const Name *key = intern(completer, name);
    if (name_map_get(&completer->offered, key))
        return;
    glspv_candidate *candidate = ARENA_NEW(completer->arena, glspv_candidate);
    *candidate = (glspv_candidate){key->text, kind, detail, distance};
    name_map_set(completer->arena, &completer->offered, key, candidate);
    VECTOR_PUSH(completer->arena, &completer->candidates, candidate);
}

/* What the parser wants */

static bool follows_word(const Completer *completer, const char *word)
{
    const Lexemes *line = &completer->spot.line;
    return line->count && lexeme_is_word(&VECTOR_LAST(line), word);
}

/* No name of the shader's own starts so. */
static bool is_typing_builtin(const Completer *completer)
{
    return strncmp(completer->spot.typed, "gl_", strlen("gl_")) == 0;
}

static void offer_values(Completer *completer, Sema *sema, Place place)
{
    offer_declared_names(completer, sema, SORT_VARIABLES | SORT_FUNCTIONS | SORT_TYPES);
    offer_builtin_variables(completer, sema);
    offer_builtin_functions(completer, sema);
    offer_keywords(completer, sema, place);
}

static void offer_types(Completer *completer, Sema *sema, Place place)
{
    offer_declared_names(completer, sema, SORT_TYPES);
    offer_keywords(completer, sema, place);
    if (place != PLACE_GLOBAL)
        return;
    if (follows_word(completer, "invariant") || follows_word(completer, "precise")) {
        offer_declared_names(completer, sema, SORT_VARIABLES);
        offer_builtin_variables(completer, sema);
    } else if (follows_word(completer, "in") || follows_word(completer, "out")) {
        offer_builtin_blocks(completer, sema,
                             follows_word(completer, "in") ? STORAGE_IN : STORAGE_OUT);
    } else if (is_typing_builtin(completer)) {
        offer_builtin_variables(completer, sema);
    }
}

static Place place_of_type(const Sema *sema, Wanted wanted)
{
    if (sema->member_list_depth)
        return PLACE_MEMBER;
    if (wanted == WANTS_PARAMETER)
        return PLACE_PARAMETER;
    return at_global_scope(sema) ? PLACE_GLOBAL : PLACE_LOCAL;
}

static bool takes_candidates(const Completer *completer)
{
    return completer->spot.kind == SPOT_CODE || completer->spot.kind == SPOT_MACRO_BODY;
}

static void hear_wanted(void *user, Sema *sema, Wanted wanted)
{
    Completer *completer = user;
    if (!takes_candidates(completer) || wanted == WANTS_PUNCTUATOR)
        return;
    if (wanted == WANTS_NAME) {
        /* After a type, only a redeclaration has a name that is known. */
        const Lexemes *line = &completer->spot.line;
        if (is_typing_builtin(completer) && line->count &&
            VECTOR_LAST(line).kind == TOKEN_IDENTIFIER)
            offer_builtin_variables(completer, sema);
        return;
    }
    offer_macros(completer, sema->depth - GLOBAL_DEPTH, false);
    if (is_typing_builtin(completer) && wanted >= WANTS_EXPRESSION && wanted <= WANTS_PARAMETER)
        offer_builtin_structs(completer, sema);
    switch (wanted) {
    case WANTS_EXPRESSION: offer_values(completer, sema, PLACE_EXPRESSION); break;
    case WANTS_STATEMENT:
        offer_values(completer, sema, PLACE_STATEMENT);
        if (completer->spot.kind == SPOT_MACRO_BODY)
            offer_keywords(completer, sema, PLACE_DECLARATION);
        break;
    case WANTS_DECLARATION: offer_types(completer, sema, PLACE_DECLARATION); break;
    case WANTS_LAYOUT_ID: offer_layout_ids(completer, sema); break;
    case WANTS_ATTRIBUTE: offer_attributes(completer, sema); break;
    case WANTS_PRECISION: offer_keywords(completer, sema, PLACE_PRECISION); break;
    case WANTS_WHILE: offer_keywords(completer, sema, PLACE_AFTER_DO); break;
    case WANTS_CONTROL_STATEMENT: offer_keywords(completer, sema, PLACE_AFTER_ATTRIBUTES); break;
    default: offer_types(completer, sema, place_of_type(sema, wanted)); break;
    }
}

static void hear_selection(void *user, Sema *sema, TypeId type)
{
    if (takes_candidates(user))
        offer_members(user, sema, type);
}

static void hear_call(void *user, Sema *sema, const OpenCall *call)
{
    Completer *completer = user;
    /* A call that a macro's body makes is at the macro's name. */
    Location place = source_file_location(completer->compilation->sources, call->callee.location);
    if (!completer->has_call && (!completer->cut.macro || place > completer->cut.call))
        help_with_call(completer, sema, call);
}

/* Cutting the input */

typedef struct Cutter {
    Completer *completer;
    const glspv_cursor *cursor;
    Includer includer; /* the caller's */
    bool has_cut, is_past_end;
} Cutter;

/* Of the file that the source map gets next. */
static void cut(Cutter *cutter, const char **text, size_t *length)
{
    Completer *completer = cutter->completer;
    size_t offset = cutter->cursor->offset;
    cutter->has_cut = true;
    cutter->is_past_end = offset > *length;
    completer->spot = spot_find(completer->compilation->names, *text, *length,
                                cutter->is_past_end ? *length : offset);
    completer->cut.file = source_file_count(completer->compilation->sources);
    *text = text_string(&completer->spot.substitute);
    *length = completer->spot.substitute.length;
}

static bool find_and_cut(void *user, const IncludeRequest *request, IncludeResult *result)
{
    Cutter *cutter = user;
    if (!cutter->includer.find(cutter->includer.user, request, result))
        return false;
    if (strcmp(result->name, cutter->cursor->file) != 0)
        return true;
    /* It must be read, even if it has been under another name; but not again from within itself,
     * which its guard would have prevented. */
    result->identity = SPOT_PLACEHOLDER;
    if (cutter->has_cut)
        result->length = 0;
    else
        cut(cutter, &result->text, &result->length);
    return true;
}

static const SourceFile *add_unit(Cutter *cutter, CompletionRequest *request)
{
    const char *name = request->cursor->file;
    SourceString *source = &request->strings[0];
    if (!name || strcmp(name, source->name) == 0) {
        cut(cutter, &source->text, &source->length);
        request->string_count = 1;
    } else if (cutter->includer.find) {
        request->preprocess_options.includer = (Includer){find_and_cut, cutter};
    }
    return source_add_strings(cutter->completer->compilation->sources, request->strings,
                              request->string_count);
}

const glspv_completion *complete_unit(Compilation *compilation, CompletionRequest *request)
{
    glspv_completion *result = ARENA_NEW(compilation->arena, glspv_completion);
    size_t offset = request->cursor->offset;
    Completer completer = {.compilation = compilation,
                           .arena = compilation->arena,
                           .spot = {.kind = SPOT_COMMENT, .start = offset, .end = offset},
                           .cut.file = UINT32_MAX,
                           .result = result};
    Cutter cutter = {.completer = &completer,
                     .cursor = request->cursor,
                     .includer = request->preprocess_options.includer};
    CursorListener listener = {hear_wanted, hear_selection, hear_call, &completer};
    request->preprocess_options.cut = &completer.cut;
    request->parse_options.salvages = true;
    request->parse_options.listener = &listener;
    const SourceFile *file = add_unit(&cutter, request);
    completer.preprocessor = preprocessor_create(compilation, file, &request->preprocess_options);
    parse_unit(compilation, completer.preprocessor, &request->parse_options);
    if (completer.spot.kind == SPOT_DIRECTIVE)
        offer_in_directive(&completer);
    if (completer.cut.macro && !completer.has_call)
        help_with_macro_call(&completer);
    if (completer.spot.kind == SPOT_COMMENT || completer.spot.kind == SPOT_DIRECTIVE)
        *result = (glspv_completion){0};
    result->start = completer.spot.start;
    result->end = completer.spot.end;
    result->include_quote = completer.spot.include_quote;
    result->candidates = completer.candidates.items;
    result->candidate_count = completer.candidates.count;
    return cutter.is_past_end ? NULL : result;
}
