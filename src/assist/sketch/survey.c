/* Gathers a shader's files: those of its analysis, its options, and what skipped groups include. */
#include "assist/sketch/survey.h"

#include "support/text_buffer.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 100 * 1000 * 1000, MAX_FILES = 4096 };

static void release_sketch(void *sketch)
{
    sketch_destroy(sketch);
}

void sketchbook_destroy(Sketchbook *book)
{
    key_table_destroy(&book->sketches, release_sketch);
    *book = (Sketchbook){0};
}

void survey_append(Survey *survey, Mentions *list, Mention mention)
{
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 8;
        Mention *items = realloc(list->items, capacity * sizeof *items);
        if (!items) {
            survey->is_exhausted = true;
            return;
        }
        *list = (Mentions){items, list->count, capacity};
    }
    list->items[list->count++] = mention;
}

bool survey_step(Survey *survey)
{
    survey->is_exhausted |= ++survey->steps > MAX_STEPS;
    return !survey->is_exhausted;
}

/* NULL when out of memory. A file without a name is known by its text, with the terminator. */
static Sketch *obtain_sketch(Sketchbook *book, const glspv_file *file)
{
    Key key =
        file->name ? (Key){file->name, strlen(file->name)} : (Key){file->text, file->length + 1};
    Sketch *sketch = key_table_obtain(&book->sketches, key, sizeof *sketch);
    if (!sketch || sketch->tokens)
        return sketch;
    if (file->length >= UINT32_MAX / 2 || !sketch_create(sketch, file)) {
        sketch_destroy(sketch);
        *sketch = (Sketch){0};
        return NULL;
    }
    *(book->last ? &book->last->next : &book->first) = sketch;
    book->last = sketch;
    return sketch;
}

static Sketch *add_file(Survey *survey, const glspv_file *file, bool may_repeat)
{
    Sketch *sketch = obtain_sketch(survey->book, file);
    survey->is_exhausted |= !sketch || survey->files.count == MAX_FILES;
    if (!sketch || survey->is_exhausted)
        return NULL;
    for (size_t i = 0; !may_repeat && i < survey->files.count; i++) {
        if (survey->files.items[i].sketch == sketch)
            return sketch;
    }
    survey_append(survey, &survey->files, (Mention){sketch, 0});
    survey->has_conditions |= sketch->has_conditions;
    return sketch;
}

static void add_options(Survey *survey, const glspv_options *options)
{
    TextBuffer text = {0};
    for (size_t i = 0; i < options->macro_count; i++) {
        const char *macro = options->macros[i].text;
        size_t head = strcspn(macro, "=");
        buffer_format(&text, "#%s %.*s %s\n", options->macros[i].undefine ? "undef" : "define",
                      (int)head, macro, macro + head + (macro[head] == '='));
    }
    if (options->preamble)
        buffer_append_text(&text, options->preamble);
    survey->is_exhausted |= text.is_out_of_memory;
    if (text.length > 0)
        add_file(survey, &(glspv_file){.text = text.bytes, .length = text.length}, false);
    buffer_destroy(&text);
}

/* The file that the analysis read for an #include, or NULL. */
static Sketch *included_file(const Survey *survey, size_t file, const Inclusion *inclusion)
{
    Regions regions = analysis_regions(survey->analysis, (uint32_t)file);
    for (size_t i = 0; i < regions.count; i++) {
        const glspv_region *region = &regions.items[i];
        if (region->kind == GLSPV_REGION_INCLUDE && region->span.start <= inclusion->start &&
            inclusion->start < region->span.end && region->target < survey->files.count)
            return survey->files.items[region->target].sketch;
    }
    return NULL;
}

/* NULL if there is no such file, which only another configuration would notice. */
static Sketch *read_skipped_file(Survey *survey, const Subject *shader, const Sketch *includer,
                                 const Inclusion *inclusion)
{
    TextBuffer path = {0};
    buffer_append(&path, includer->file.text + inclusion->start, inclusion->end - inclusion->start);
    survey->is_exhausted |= path.is_out_of_memory;
    const char *shader_name = survey->analysis->files[0]->name;
    const char *name = includer->file.name ? includer->file.name : shader_name;
    glspv_include_request request = {buffer_text(&path), name, inclusion->is_system,
                                     strcmp(name, shader_name) == 0 ? 1 : 2};
    glspv_include_result result = {0};
    Sketch *sketch = NULL;
    if (shader->options.include &&
        shader->options.include(shader->options.include_user, &request, &result)) {
        glspv_file file = {result.name ? result.name : request.path, result.text, result.length};
        sketch = add_file(survey, &file, false);
    }
    buffer_destroy(&path);
    return sketch;
}

void survey_create(Survey *survey, Sketchbook *book, const Subject *shader)
{
    *survey = (Survey){.book = book, .analysis = shader->analysis};
    for (size_t i = 0; i < survey->analysis->file_count; i++)
        add_file(survey, survey->analysis->files[i], true);
    add_options(survey, &shader->options);
    for (size_t i = 0; i < glspv_diagnostic_count(shader->context); i++)
        survey->has_errors |=
            glspv_get_diagnostic(shader->context, i)->severity == GLSPV_SEVERITY_ERROR;

    for (size_t file = 0; file < survey->files.count && !survey->is_exhausted; file++) {
        Sketch *sketch = survey->files.items[file].sketch;
        for (uint32_t i = 0; i < sketch->inclusion_count; i++) {
            const Inclusion *inclusion = &sketch->inclusions[i];
            Sketch *included = included_file(survey, file, inclusion);
            if (!included)
                included = read_skipped_file(survey, shader, sketch, inclusion);
            if (included && sketch->tokens[inclusion->token].opener) {
                survey_append(survey, &survey->inner_includes, (Mention){sketch, inclusion->token});
                survey_append(survey, &survey->inner_includes, (Mention){included, 0});
            }
        }
    }
}

void survey_destroy(Survey *survey)
{
    free(survey->files.items);
    free(survey->inner_includes.items);
}

uint32_t survey_file_of(const Survey *survey, Mention mention)
{
    for (uint32_t file = 0; file < survey->analysis->file_count && file < survey->files.count;
         file++) {
        if (survey->files.items[file].sketch == mention.sketch)
            return file;
    }
    return GLSPV_ABSENT;
}

Uses survey_uses(const Survey *survey, Mention mention)
{
    uint32_t file = survey_file_of(survey, mention);
    return file == GLSPV_ABSENT
               ? (Uses){0}
               : analysis_uses_from(survey->analysis, file, token_of(mention)->start);
}

static bool next_mention(Survey *survey, const char *spelling, WordWalk *walk, bool declares)
{
    Mention *at = &walk->at;
    if (at->token)
        at->token = declares ? token_of(*at)->earlier_declaration : token_of(*at)->next_same;
    while (!at->token && walk->next_file < survey->files.count && survey_step(survey)) {
        at->sketch = survey->files.items[walk->next_file++].sketch;
        const Word *word = sketch_word(at->sketch, spelling);
        if (word)
            at->token = declares ? word->last_declaration : word->first;
    }
    return at->token && survey_step(survey);
}

bool survey_next_word(Survey *survey, const char *spelling, WordWalk *walk)
{
    return next_mention(survey, spelling, walk, false);
}

bool survey_next_declaration(Survey *survey, const char *spelling, WordWalk *walk)
{
    return next_mention(survey, spelling, walk, true);
}
