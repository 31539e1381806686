/* Decides whether a web can be renamed, and words the answer. */
#include "assist/rename/rename.h"

#include "assist/characters.h"
#include "assist/rename/places.h"
#include "assist/rename/trial.h"
#include "assist/sketch/scopes.h"

#include <string.h>

enum { MAX_NAME_LENGTH = 1024 }; /* as GLSL has it */

/* Returns false. The place, unless it is zeroed, stands between the two parts. */
static bool refuse(const Web *web, TextBuffer *refusal, const char *before, Mention place,
                   const char *after)
{
    buffer_format(refusal, "Cannot rename '%s': %s", web->old_name, before);
    if (place.sketch)
        append_place(refusal, place);
    buffer_format(refusal, "%s.", after);
    return false;
}

static bool refuse_plainly(const Web *web, TextBuffer *refusal, const char *reason)
{
    return refuse(web, refusal, reason, (Mention){0}, "");
}

static bool is_declaration(const Knot *knot)
{
    const Token *token = token_of(knot->word);
    return knot->is_declared ||
           (!knot->is_seen && (role_declares(token->role) || token->parameter == knot->word.token));
}

static bool passes_obstacle(const Web *web, const Knot *knot, TextBuffer *refusal)
{
    switch (knot->obstacle) {
    case TIE_BUILT_IN:
        if (web->origin->obstacle == TIE_BUILT_IN && !token_of(web->origin->word)->macro)
            return refuse_plainly(web, refusal, "it is built in");
        return refuse(web, refusal, "in ", knot->cause, " it can also mean something built in");
    case TIE_FROM_OPTIONS:
        return refuse_plainly(web, refusal, "the project's options have that name");
    case TIE_PASTED:
        return refuse(web, refusal, knot->cause.sketch ? "## makes that name in " : "## makes it",
                      knot->cause, "");
    case TIE_SWIZZLE:
        return refuse(web, refusal, "in ", knot->cause, " it is a swizzle in some configuration");
    default: return true;
    }
}

/* A function or a macro with a name of the language's may stand in for that where it is missing. */
static bool is_stand_in(const Knot *knot)
{
    const Token *token = token_of(knot->word);
    return (token->role == ROLE_FUNCTION || token->role == ROLE_MACRO) &&
           token->word->kind != GLSPV_WORD_FREE && is_conditional(knot->word);
}

static bool has_no_obstacle(const Web *web, TextBuffer *refusal)
{
    if (web->is_exhausted)
        return refuse_plainly(web, refusal, "a shader is too large to check");
    for (const Knot *knot = web->first_knot; knot; knot = knot->next) {
        if (!web_holds(web, knot))
            continue;
        if (!passes_obstacle(web, knot, refusal))
            return false;
        if (token_of(knot->word)->role == ROLE_FUNCTION && strcmp(web->old_name, "main") == 0)
            return refuse_plainly(web, refusal, "it is the entry point");
        if (is_stand_in(knot))
            return refuse(web, refusal, "where the declaration in ", knot->word,
                          " is skipped, the name is GLSL's own");
    }
    return true;
}

static bool has_declaration(const Web *web, TextBuffer *refusal)
{
    for (const Knot *knot = web->first_knot; knot; knot = knot->next) {
        if (web_holds(web, knot) && is_declaration(knot))
            return true;
    }
    const Token *token = token_of(web->origin->word);
    if (token->role == ROLE_PIECE)
        return refuse_plainly(web, refusal, "it is a piece of a name that ## makes");
    if (token->word->kind == GLSPV_WORD_BUILT_IN)
        return refuse_plainly(web, refusal, "it is built in");
    if (token->word->kind != GLSPV_WORD_FREE)
        return refuse_plainly(web, refusal, "it is a keyword");
    return refuse_plainly(web, refusal, "it is no name that the shader declares");
}

static bool has_no_doubt(const Web *web, TextBuffer *refusal)
{
    for (const Knot *knot = web->first_knot; knot; knot = knot->next) {
        if (web_doubts(web, knot))
            return refuse(web, refusal, "it is uncertain what that name means in ", knot->word,
                          token_of(knot->word)->macro
                              ? ", in a macro that no configuration of the project expands"
                              : ", which no configuration of the project compiles");
    }
    return true;
}

bool assist_prepare_rename(Subject *subject, uint32_t offset, glspv_span *name, TextBuffer *refusal)
{
    Web web;
    /* What a guess or another shader would add is for the renaming itself to find. */
    bool is_possible =
        web_create(&web, subject, offset, NULL) && has_no_obstacle(&web, refusal) &&
        ((web.origin->guesses && !web.origin->is_seen) || has_declaration(&web, refusal));
    if (is_possible) {
        const Token *token = token_of(web.origin->word);
        *name = (glspv_span){subject->file, token->start, token->end};
    }
    web_destroy(&web);
    return is_possible;
}

/* Why nothing may have the name, or NULL. */
static const char *fault_of_name(const char *name)
{
    size_t length = 0;
    while (is_name_character(name[length]))
        length++;
    if (length == 0 || name[length] || is_digit(name[0]))
        return "is no identifier: that has letters, digits and '_', and starts with no digit";
    if (length > MAX_NAME_LENGTH)
        return "is too long";
    if (strncmp(name, "gl_", 3) == 0 || strncmp(name, "GL_", 3) == 0 || strstr(name, "__") ||
        strcmp(name, "defined") == 0)
        return "is reserved";
    if (strcmp(name, "main") == 0)
        return "is the entry point's name";
    glspv_word_kind kind = glspv_kind_of_word(name);
    return kind == GLSPV_WORD_KEYWORD || kind == GLSPV_WORD_TYPE
               ? "is a keyword or a reserved word in some version of GLSL"
               : NULL;
}

static bool accepts_new_name(const Web *web, TextBuffer *refusal)
{
    const char *fault = fault_of_name(web->new_name);
    bool is_built_in = glspv_kind_of_word(web->new_name) == GLSPV_WORD_BUILT_IN;
    for (const Knot *knot = web->first_knot; knot && is_built_in && !fault; knot = knot->next) {
        Role role = token_of(knot->word)->role;
        if (web_holds(web, knot) && (role == ROLE_FUNCTION || role == ROLE_MACRO))
            fault = "is a built-in function, which it would overload or hide";
    }
    if (fault)
        buffer_format(refusal, "Cannot rename '%s': '%s' %s.", web->old_name, web->new_name, fault);
    return !fault;
}

static bool matches_no_other_port(const Web *web, TextBuffer *refusal)
{
    for (const Plug *other = web->first_plug; other; other = other->next) {
        for (const Plug *held = web->first_plug; held && !other->knot; held = held->next) {
            if (web_holds(web, held->knot) && ports_match(&held->port, &other->port))
                return refuse(web, refusal, "linking would match the new name with that in ",
                              other->word, "");
        }
    }
    return true;
}

/* As in `#ifndef N`, `#define N 4`, which a guard's empty macro is not. */
static bool is_default_for_option(const Web *web)
{
    bool is_tested = false, is_given = false;
    for (const Knot *knot = web->first_knot; knot; knot = knot->next) {
        const Sketch *sketch = knot->word.sketch;
        const Token *token = token_of(knot->word);
        if (!web_holds(web, knot))
            continue;
        is_tested |= token->role == ROLE_TESTED &&
                     (sketch_spells(sketch, knot->word.token - 1, "ifndef") ||
                      (knot->word.token > 3 && (token[-2].kind == '!' || token[-3].kind == '!')));
        is_given |= role_declares(token->role) && is_conditional(knot->word) &&
                    (token->role != ROLE_MACRO || token->partner);
    }
    return is_tested && is_given;
}

static void add_caution(const Web *web, TextBuffer *message)
{
    for (const Plug *plug = web->first_plug; plug; plug = plug->next) {
        if (web_holds(web, plug->knot) &&
            (plug->port.kind == PORT_HOST || plug->port.kind == PORT_UNIFORM)) {
            buffer_format(message, "A program that looks '%s' up by name must now ask for '%s'.",
                          web->old_name, web->new_name);
            return;
        }
    }
    if (is_default_for_option(web))
        buffer_format(message, "A build that passes -D%s must now pass -D%s.", web->old_name,
                      web->new_name);
}

static bool rename_web(Web *web, const Renaming *renaming, TextBuffer *message)
{
    if (!has_no_obstacle(web, message))
        return false;
    web_spread(web, renaming->shaders);
    if (!has_no_obstacle(web, message) || !has_no_doubt(web, message) ||
        !has_declaration(web, message))
        return false;
    if (strcmp(web->old_name, web->new_name) == 0)
        return true;
    if (!accepts_new_name(web, message) || !matches_no_other_port(web, message))
        return false;

    Edits edits;
    bool is_safe = edits_create(&edits, web) ? trial_passes(&edits, renaming->shaders, message)
                                             : refuse_plainly(web, message, "out of memory");
    for (const EditedFile *file = edits.first; is_safe && file; file = file->next) {
        for (size_t i = 0; i < file->count; i++)
            renaming->add(renaming->user, file->old, file->edits[i].start, file->edits[i].end);
    }
    if (is_safe)
        add_caution(web, message);
    edits_destroy(&edits);
    return is_safe;
}

bool assist_rename(Subject *subject, const Renaming *renaming, TextBuffer *message)
{
    Web web;
    bool has_word = web_create(&web, subject, renaming->offset, renaming->new_name);
    if (!has_word)
        buffer_append_text(message, web.is_exhausted ? "The shader is too large to check."
                                                     : "There is no name here to rename.");
    bool is_done = has_word && rename_web(&web, renaming, message);
    web_destroy(&web);
    return is_done;
}
