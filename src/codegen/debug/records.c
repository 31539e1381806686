/* Writes instructions of NonSemantic.Shader.DebugInfo, and those that all others refer to. */
#include "codegen/debug/state.h"
#include "codegen/types/types.h"

enum { DEBUG_INFO_VERSION = 1, DWARF_VERSION = 4 };

Record record_begin(Codegen *gen, NonSemanticShaderDebugInfo instruction)
{
    Record record = {.gen = gen, .id = spirv_reserve_id(&gen->spirv)};
    record_id(&record, gen->debug->instruction_set);
    record_id(&record, instruction);
    return record;
}

void record_id(Record *record, Id id)
{
    VECTOR_PUSH(record->gen->arena, &record->operands, id);
}

void record_number(Record *record, uint32_t number)
{
    record_id(record, uint_constant(record->gen, number));
}

void record_string(Record *record, const char *text)
{
    record_id(record, spirv_string(&record->gen->spirv, text));
}

void record_place(Record *record, DebugPlace place)
{
    record_id(record, debug_source(record->gen, place.file));
    record_number(record, place.line);
    record_number(record, debug_column_within_text(record->gen, place));
}

Id record_declare(const Record *record)
{
    Codegen *gen = record->gen;
    spirv_define_global(&gen->spirv, record->id, SpvOpExtInst, plain_type(gen, TYPE_VOID),
                        WORDS_OF(record->operands));
    return record->id;
}

void record_emit(const Record *record)
{
    Codegen *gen = record->gen;
    spirv_emit_as(&gen->spirv, record->id, SpvOpExtInst, plain_type(gen, TYPE_VOID),
                  WORDS_OF(record->operands));
}

/* Adds as much of the text as a string holds, and returns the rest. */
static const char *record_piece(Record *record, const char *text)
{
    size_t length = 0;
    while (length < SOURCE_PIECE_BYTES && text[length])
        length++;
    record_string(record, arena_copy_string(record->gen->arena, text, length));
    return text + length;
}

Id debug_source(Codegen *gen, DebugFile *file)
{
    if (file->source)
        return file->source;
    Record source = record_begin(gen, DEBUG_INFO(DebugSource));
    record_id(&source, file->string);
    bool has_text = file->text && gen->debug->options->debug.level == DEBUG_FULL;
    const char *text = has_text ? record_piece(&source, file->text) : "";
    file->source = record_declare(&source);
    while (*text) {
        Record piece = {.gen = gen};
        text = record_piece(&piece, text);
        Record continued = record_begin(gen, DEBUG_INFO(DebugSourceContinued));
        record_id(&continued, piece.operands.items[0]);
        record_declare(&continued);
    }
    return file->source;
}

Id debug_compilation_unit(Codegen *gen)
{
    Debug *debug = gen->debug;
    if (debug->compilation_unit)
        return debug->compilation_unit;
    Record unit = record_begin(gen, DEBUG_INFO(DebugCompilationUnit));
    record_number(&unit, DEBUG_INFO_VERSION);
    record_number(&unit, DWARF_VERSION);
    record_id(&unit, debug_source(gen, debug->files.items[0]));
    record_number(&unit, dialect_is_es(&gen->unit->dialect) ? SpvSourceLanguageESSL
                                                            : SpvSourceLanguageGLSL);
    debug->compilation_unit = record_declare(&unit);
    /* A file of macros alone is named by nothing else. */
    for (uint32_t i = 1; debug->options->debug.level == DEBUG_FULL && i <= debug->included_count;
         i++)
        debug_source(gen, debug->files.items[i]);
    return debug->compilation_unit;
}

Id debug_no_information(Codegen *gen)
{
    if (!gen->debug->no_information) {
        Record none = record_begin(gen, DEBUG_INFO(DebugInfoNone));
        gen->debug->no_information = record_declare(&none);
    }
    return gen->debug->no_information;
}

Id debug_current_scope(Codegen *gen)
{
    return gen->debug->scopes.count ? VECTOR_LAST(&gen->debug->scopes).id
                                    : debug_compilation_unit(gen);
}

/* As `record_emit`, but without asking for marks before it. */
static void emit_mark(const Record *mark)
{
    Codegen *gen = mark->gen;
    Id type = plain_type(gen, TYPE_VOID);
    spirv_append(&gen->spirv, &gen->spirv.block->code, SpvOpExtInst, WORDS(type, mark->id),
                 WORDS_OF(mark->operands));
}

void debug_mark_scope_and_line(void *codegen)
{
    Codegen *gen = codegen;
    Block *block = gen->spirv.block;
    DebugPlace place = gen->debug->place;
    Id scope = debug_current_scope(gen);
    if (block->scope != scope) {
        Record mark = record_begin(gen, DEBUG_INFO(DebugScope));
        record_id(&mark, block->scope = scope);
        emit_mark(&mark);
    }
    if (block->file == place.file->string && block->line == place.line)
        return;
    block->file = place.file->string;
    block->line = place.line;
    Record mark = record_begin(gen, DEBUG_INFO(DebugLine));
    record_id(&mark, debug_source(gen, place.file));
    record_number(&mark, place.line); /* the first line and the last */
    record_number(&mark, place.line);
    record_number(&mark, 0); /* likewise the columns */
    record_number(&mark, 0);
    emit_mark(&mark);
}
