/* An edited shader must tie no renamed word to one that had the new name already, and must have the
 * same errors, the same uses of the same symbols, and without names the same module. The first test
 * covers other configurations and words its refusal best; each later one needs less trust. */
#include "assist/rename/trial.h"

#include "assist/rename/overlay.h"
#include "assist/rename/places.h"
#include <string.h>

typedef struct Trial {
    const Edits *edits;
    const EditedFile *file; /* whose shaders are being tried */
    glspv_context *context;
    Sketchbook book; /* of the edited texts */
    const Subject *old;
    TextBuffer *refusal;
    bool is_refused;
} Trial;

/* Starts the refusal, and returns it for more to be appended. */
static TextBuffer *refuse(Trial *trial)
{
    trial->is_refused = true;
    buffer_format(trial->refusal, "Cannot rename '%s' to '%s': ", trial->edits->old_name,
                  trial->edits->new_name);
    return trial->refusal;
}

static void give_up(Trial *trial)
{
    if (!trial->is_refused)
        buffer_append_text(refuse(trial), "a shader is too large to check.");
}

static const TextBuffer *edited_text(const void *edits, const char *file_name)
{
    const EditedFile *file = edits_find(edits, file_name);
    return file ? &file->text : NULL;
}

static bool is_renamed(const Trial *trial, Mention word)
{
    return is_edited_at(edits_find(trial->edits, word.sketch->file.name), token_of(word)->start);
}

static void check_tie(void *user, Tie tie, Mention word, Mention declaration)
{
    Trial *trial = user;
    bool is_word_renamed = is_renamed(trial, word);
    if (tie != TIE_MEANS || trial->is_refused || is_word_renamed == is_renamed(trial, declaration))
        return;
    Mention renamed = is_word_renamed ? word : declaration;
    Mention other = is_word_renamed ? declaration : word;
    Role role = token_of(other)->role;
    TextBuffer *text = refuse(trial);
    if (role == ROLE_MACRO || role == ROLE_TESTED) {
        buffer_append_text(text, "it would clash with the macro in ");
    } else if (role == ROLE_FUNCTION && token_of(renamed)->role == ROLE_FUNCTION) {
        buffer_append_text(text, "it would overload the function in ");
    } else if (role_declares(role) && role_declares(token_of(renamed)->role)) {
        buffer_append_text(text, "it would clash with the declaration in ");
    } else if (is_word_renamed) {
        buffer_append_text(text, "its use in ");
        append_place(text, renamed);
        buffer_append_text(text, " would be shadowed by the name in ");
    } else {
        buffer_append_text(text, "it would capture the name in ");
    }
    append_place(text, other);
    buffer_append_text(text, ".");
}

static void check_ties(Trial *trial, const Subject *edited)
{
    Survey survey;
    survey_create(&survey, &trial->book, edited);
    find_clashes(&survey, trial->edits->new_name, check_tie, trial);
    if (survey.is_exhausted)
        give_up(trial);
    survey_destroy(&survey);
}

/* The first error from `*index` on, which is moved past it. NULL after the last. */
static const glspv_diagnostic *next_error(const glspv_context *context, size_t *index)
{
    const glspv_diagnostic *diagnostic;
    do
        diagnostic = glspv_get_diagnostic(context, (*index)++);
    while (diagnostic && diagnostic->severity != GLSPV_SEVERITY_ERROR);
    return diagnostic;
}

static void check_errors(Trial *trial)
{
    size_t old_index = 0, new_index = 0;
    const glspv_diagnostic *before, *after;
    do {
        before = next_error(trial->old->context, &old_index);
        after = next_error(trial->context, &new_index);
    } while (before && after && strcmp(before->name, after->name) == 0 &&
             before->source_line == after->source_line);
    const glspv_diagnostic *changed = after ? after : before;
    if (changed)
        buffer_format(refuse(trial), "%s:%lu would %s have the error: %s.",
                      base_name_of(changed->source ? changed->source : trial->old->shader.name),
                      (unsigned long)changed->source_line, after ? "then" : "no longer",
                      changed->message);
}

static bool is_same_use(const Trial *trial, const glspv_analysis *edited, size_t index)
{
    const glspv_analysis *old = trial->old->analysis;
    const glspv_use *before = &old->uses[index], *after = &edited->uses[index];
    if (before->symbol != after->symbol || before->span.file != after->span.file)
        return false;
    const char *name = old->symbols[before->symbol]->name;
    if (before->span.file != GLSPV_ABSENT) {
        const EditedFile *file = edits_find(trial->edits, old->files[before->span.file]->name);
        if (edited_offset(file, before->span.start) != after->span.start)
            return false;
        if (!(after->flags & GLSPV_USE_PASTED) && is_edited_at(file, after->span.start))
            name = trial->edits->new_name;
    }
    return strcmp(edited->symbols[after->symbol]->name, name) == 0;
}

static void check_uses(Trial *trial, const glspv_analysis *edited)
{
    const glspv_analysis *old = trial->old->analysis;
    size_t same = 0;
    while (same < old->use_count && same < edited->use_count && is_same_use(trial, edited, same))
        same++;
    if (same == old->use_count && same == edited->use_count)
        return;
    const glspv_analysis *changed = same < old->use_count ? old : edited;
    const glspv_use *use = &changed->uses[same];
    TextBuffer *text = refuse(trial);
    buffer_format(text, "it would change the name '%s'%s", changed->symbols[use->symbol]->name,
                  use->flags & GLSPV_USE_PASTED ? ", which ## makes," : "");
    if (use->span.file != GLSPV_ABSENT) {
        buffer_append_text(text, " in ");
        append_line(text, changed->files[use->span.file], use->span.start);
    }
    buffer_append_text(text, ".");
}

/* NULL if the shader makes none. */
static const glspv_module *compile_without_names(Trial *trial, const Subject *shader)
{
    glspv_options options = shader->options;
    options.flags |= GLSPV_KEEP_UNCALLED;
    options.flags &= ~(uint64_t)(GLSPV_CHECK_UNITS_ONLY | GLSPV_WARNINGS_AS_ERRORS);
    options.debug_level = GLSPV_DEBUG_NONE;
    options.optimization = GLSPV_OPTIMIZE_NONE;
    if (glspv_compile(trial->context, &shader->shader, 1, &options) == GLSPV_OUT_OF_MEMORY)
        give_up(trial);
    return glspv_get_module(trial->context, 0);
}

static void check_module(Trial *trial, const Subject *edited)
{
    const glspv_module *module = compile_without_names(trial, trial->old);
    if (!module)
        return;
    TextBuffer before = {0};
    buffer_append(&before, module->words, module->word_count * sizeof *module->words);
    module = compile_without_names(trial, edited);
    if (before.is_out_of_memory || trial->is_refused)
        give_up(trial);
    else if (!module || module->word_count * sizeof *module->words != before.length ||
             memcmp(module->words, before.bytes, before.length) != 0)
        buffer_format(refuse(trial), "%s would compile to another module.",
                      base_name_of(edited->shader.name));
    buffer_destroy(&before);
}

static bool is_tried(const Trial *trial, const glspv_analysis *analysis)
{
    for (const EditedFile *file = trial->edits->first; file != trial->file; file = file->next) {
        if (analysis_find_file(analysis, file->old->name) != GLSPV_ABSENT)
            return true;
    }
    return false;
}

static bool try_shader(void *state, Subject *shader)
{
    Trial *trial = state;
    trial->old = shader;
    shader->file_name = NULL;
    if (subject_analyze(shader) && is_tried(trial, shader->analysis))
        return true;
    Overlay overlay = {shader, edited_text, trial->edits};
    Subject edited = overlay_subject(&overlay, trial->context);
    if (!shader->analysis || !subject_analyze(&edited)) {
        give_up(trial);
        return false;
    }
    check_ties(trial, &edited);
    if (!trial->is_refused)
        check_errors(trial);
    if (!trial->is_refused)
        check_uses(trial, edited.analysis);
    if (!trial->is_refused)
        check_module(trial, &edited);
    return !trial->is_refused;
}

bool trial_passes(const Edits *edits, const Shaders *shaders, TextBuffer *refusal)
{
    Trial trial = {edits, .context = glspv_context_create(NULL), .refusal = refusal};
    for (trial.file = edits->first; trial.file && !trial.is_refused; trial.file = trial.file->next)
        shaders->each(shaders->user, trial.file->old->name, try_shader, &trial);
    sketchbook_destroy(&trial.book);
    glspv_context_destroy(trial.context);
    return !trial.is_refused;
}
