/* #include, and the stack of files that are being read. */
#include "diag/fix.h"
#include "preprocess/transcript.h"

/* -E shows a guarded file as its empty lines, as glslang does, up to so many bytes in all. */
enum { MAX_REPRINTED_SIZE = 8 << 20 };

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
                (SuspendedFile){lexer->file, lexer->cursor, preprocessor->header});
    preprocessor->header = NULL;
    lexer_enter(lexer, file, file->text);
}

bool include_leave(Preprocessor *preprocessor)
{
    if (preprocessor->suspended_files.count == 0 ||
        (preprocessor->options->cut && cut_is_in_file(preprocessor)))
        return false;
    SuspendedFile suspended = VECTOR_POP(&preprocessor->suspended_files);
    lexer_enter(&preprocessor->lexer, suspended.file, suspended.cursor);
    preprocessor->header = suspended.header;
    return true;
}

static Header *header_of(Preprocessor *preprocessor, const char *identity)
{
    const Name *key = name_intern_string(preprocessor->lexer.names, identity);
    Header *header = name_map_get(&preprocessor->headers, key);
    if (!header) {
        header = ARENA_NEW(preprocessor->arena, Header);
        name_map_set(preprocessor->arena, &preprocessor->headers, key, header);
    }
    return header;
}

void include_mark_read_once(Preprocessor *preprocessor)
{
    Header *header = preprocessor->header ? preprocessor->header
                                          : header_of(preprocessor, preprocessor->lexer.file->name);
    header->is_read_once = true;
}

/* A file may include itself behind a guard, so a cycle shows only by reaching the limit. */
static void note_cycle(Preprocessor *preprocessor)
{
    for (uint32_t i = 0; i < preprocessor->suspended_files.count; i++) {
        const SuspendedFile *suspended = &preprocessor->suspended_files.items[i];
        if (suspended->header == preprocessor->header) {
            diag_report(preprocessor->diagnostics, NO_LOCATION, DIAG_include_cycle,
                        suspended->file->name);
            return;
        }
    }
}

static bool is_within_depth(Preprocessor *preprocessor, Location location)
{
    if (preprocessor->suspended_files.count < MAX_INCLUDE_DEPTH)
        return true;
    diag_report(preprocessor->diagnostics, location, DIAG_include_depth_limit, MAX_INCLUDE_DEPTH);
    note_cycle(preprocessor);
    diag_stop(preprocessor->diagnostics);
    return false;
}

static bool count_inclusion(Preprocessor *preprocessor, Location location)
{
    if (++preprocessor->inclusion_count <= MAX_INCLUSIONS)
        return true;
    diag_report(preprocessor->diagnostics, location, DIAG_include_count_limit, MAX_INCLUSIONS);
    diag_stop(preprocessor->diagnostics);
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
    if (!count_inclusion(preprocessor, header->location))
        return false;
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

/* Returns whether the name is new. */
static bool add_name(Preprocessor *preprocessor, const char *name)
{
    const Name *key = name_intern_string(preprocessor->lexer.names, name);
    bool is_new = !name_map_get(&preprocessor->included_names, key);
    name_map_set(preprocessor->arena, &preprocessor->included_names, key, preprocessor);
    return is_new;
}

/* Without an identity, the includer may well give one name to different files. */
static bool is_shut_by_guard(Preprocessor *preprocessor, Header *header,
                             const IncludeResult *result)
{
    if (!header->file)
        return false;
    if (!result->identity && !source_has_text(header->file, result->text, result->length)) {
        header->is_guard_known = false;
        return false;
    }
    if (!header->is_guard_known)
        header->guard = guard_find(preprocessor, header->file);
    header->is_guard_known = true;
    return header->guard && macro_find(preprocessor, header->guard);
}

static bool is_reprinted(Preprocessor *preprocessor, const Header *header)
{
    if (!preprocessor->only_prints ||
        header->file->length > MAX_REPRINTED_SIZE - preprocessor->reprinted_size)
        return false;
    preprocessor->reprinted_size += header->file->length;
    return true;
}

static void read_file(Preprocessor *preprocessor, Header *header, const IncludeResult *result,
                      Location location)
{
    add_name(preprocessor, result->name);
    header->file = source_add_file(preprocessor->sources, result->name, result->text,
                                   result->length, location);
    directive_finish(preprocessor);
    include_enter(preprocessor, header->file);
    preprocessor->header = header;
}

/* Debug information lists a file under each of its names, even where it gave nothing. */
static void pass_file(Preprocessor *preprocessor, const Header *header, const char *name,
                      Location location)
{
    if (header->file && add_name(preprocessor, name) && count_inclusion(preprocessor, location))
        include_check_file(preprocessor,
                           source_add_alias(preprocessor->sources, name, header->file, location,
                                            preprocessor->options->embeds_sources));
}

/* #include "name" | #include <name> */
void include_run(Preprocessor *preprocessor, Location hash)
{
    if (!extension_enabled(&preprocessor->extensions, GL_GOOGLE_include_directive) &&
        !extension_enabled(&preprocessor->extensions, GL_ARB_shading_language_include)) {
        diag_report(preprocessor->diagnostics, hash, DIAG_include_unavailable);
        diag_fix_extension(preprocessor->diagnostics, preprocessor->sources, hash,
                           extension_name(GL_GOOGLE_include_directive));
    }
    Lexeme path;
    IncludeResult result = {0};
    if (!read_header_name(preprocessor, &path) || !is_within_depth(preprocessor, path.location))
        return;
    if (!find_file(preprocessor, &path, &result)) {
        if (preprocessor->transcript)
            transcribe_inclusion(preprocessor, &path, NULL);
        return;
    }
    Header *header = header_of(preprocessor, result.identity ? result.identity : result.name);
    bool is_shut = !header->is_read_once && is_shut_by_guard(preprocessor, header, &result);
    if (header->is_read_once || (is_shut && !is_reprinted(preprocessor, header)))
        pass_file(preprocessor, header, result.name, path.location);
    else if (is_shut || count_inclusion(preprocessor, path.location))
        read_file(preprocessor, header, &result, path.location);
    if (preprocessor->transcript)
        transcribe_inclusion(preprocessor, &path, header);
}
