/* #include, and the stack of files that are being read. */
#include "preprocess/state.h"

void include_check_file(Preprocessor *preprocessor, const SourceFile *file)
{
    Diagnostics *diagnostics = preprocessor->diagnostics;
    if (file->fault == SOURCE_SOUND)
        return;
    if (file->fault == SOURCE_WIDE)
        diag_report(diagnostics, file->start, DIAG_source_not_utf8);
    else
        diag_report(diagnostics, file->start, DIAG_source_size_limit, MAX_SOURCE_SIZE >> 20);
    diag_stop(diagnostics);
}

void include_enter(Preprocessor *preprocessor, const SourceFile *file)
{
    Lexer *lexer = &preprocessor->lexer;
    include_check_file(preprocessor, file);
    VECTOR_PUSH(preprocessor->arena, &preprocessor->suspended_files,
                (SuspendedFile){lexer->file, lexer->cursor});
    lexer_enter(lexer, file, file->text);
}

bool include_leave(Preprocessor *preprocessor)
{
    if (preprocessor->suspended_files.count == 0)
        return false;
    SuspendedFile suspended = VECTOR_POP(&preprocessor->suspended_files);
    lexer_enter(&preprocessor->lexer, suspended.file, suspended.cursor);
    return true;
}

void include_mark_read_once(Preprocessor *preprocessor)
{
    const Name *name =
        name_intern_string(preprocessor->lexer.names, preprocessor->lexer.file->name);
    name_map_set(preprocessor->arena, &preprocessor->read_once, name, preprocessor);
}

static bool is_read_once(Preprocessor *preprocessor, const char *name)
{
    return preprocessor->read_once.size &&
           name_map_get(&preprocessor->read_once,
                        name_intern_string(preprocessor->lexer.names, name));
}

/* A file may include itself behind a guard, so a cycle shows only by reaching the limit. */
static void note_cycle(Preprocessor *preprocessor)
{
    const char *name = preprocessor->lexer.file->name;
    for (uint32_t i = 0; i < preprocessor->suspended_files.count; i++) {
        if (strcmp(preprocessor->suspended_files.items[i].file->name, name) == 0) {
            diag_report(preprocessor->diagnostics, NO_LOCATION, DIAG_include_cycle, name);
            return;
        }
    }
}

static bool is_within_limits(Preprocessor *preprocessor, Location location)
{
    Diagnostics *diagnostics = preprocessor->diagnostics;
    if (preprocessor->suspended_files.count >= MAX_INCLUDE_DEPTH) {
        diag_report(diagnostics, location, DIAG_include_depth_limit, MAX_INCLUDE_DEPTH);
        note_cycle(preprocessor);
    } else if (++preprocessor->inclusion_count > MAX_INCLUSIONS) {
        diag_report(diagnostics, location, DIAG_include_count_limit, MAX_INCLUSIONS);
    } else {
        return true;
    }
    diag_stop(diagnostics);
    return false;
}

static bool find_file(Preprocessor *preprocessor, const Lexeme *header, IncludeResult *result)
{
    const Includer *includer = &preprocessor->options->includer;
    IncludeRequest request = {
        .path = arena_copy_string(preprocessor->arena, header->text + 1, header->length - 2U),
        .includer = preprocessor->lexer.file->name,
        .is_system = header->text[0] == '<',
        .depth = preprocessor->suspended_files.count + 1,
    };
    if (includer->find && includer->find(includer->user, &request, result)) {
        if (!result->name)
            result->name = request.path;
        return true;
    }
    const char *reason =
        includer->find ? "there is no such file" : "no way to read files was given";
    diag_report(preprocessor->diagnostics, header->location, DIAG_include_not_found, request.path,
                result->error ? result->error : reason);
    return false;
}

static bool read_header_name(Preprocessor *preprocessor, Lexeme *header)
{
    if (lexer_read_header_name(&preprocessor->lexer, header))
        return directive_expect_end(preprocessor);
    lexer_next(&preprocessor->lexer, header);
    report_unexpected(preprocessor, header, DIAG_include_malformed);
    return false;
}

/* #include "name" | #include <name> */
void include_run(Preprocessor *preprocessor, Location hash)
{
    if (!extension_enabled(&preprocessor->extensions, GL_GOOGLE_include_directive) &&
        !extension_enabled(&preprocessor->extensions, GL_ARB_shading_language_include))
        diag_report(preprocessor->diagnostics, hash, DIAG_include_unavailable);
    Lexeme header;
    IncludeResult result = {0};
    if (!read_header_name(preprocessor, &header) ||
        !is_within_limits(preprocessor, header.location) ||
        !find_file(preprocessor, &header, &result) || is_read_once(preprocessor, result.name))
        return;
    const SourceFile *file = source_add_file(preprocessor->sources, result.name, result.text,
                                             result.length, header.location);
    directive_finish(preprocessor);
    include_enter(preprocessor, file);
}
