/* Functions that give a bool give false once they have reported an error. Each that reads takes
 * its tokens, and appends their words to the module. */
#include "base/utf8.h"
#include "spirv/grammar/operands.h"
#include "spirv/module/binary.h"
#include "spirv/text/assembly.h"
#include "spirv/text/id_names.h"
#include "spirv/text/scanner.h"

/* Tool 7 of Khronos's registry is spirv-as, whose words these are. */
enum { GENERATOR_ASSEMBLER = 0x00070000 };

enum { MAX_INSTRUCTION_WORDS = 0xFFFF, MAX_QUOTED_BYTES = 64 };

typedef struct IdRecord {
    NumberType type; /* of a scalar type, or of a value that has one */
    bool is_set;     /* of extended instructions */
    bool is_nonsemantic;
    GrammarRun instructions;
} IdRecord;

typedef struct Assembler {
    Arena *arena;
    const SourceFile *file;
    Diagnostics *diagnostics;
    AssemblyToken token; /* the next to be taken */
    Text spelling;       /* of the latest token that needed a terminator */
    Words module;
    NameTable id_names;       /* an id is its name's plus one */
    VECTOR(IdRecord) records; /* by id */
    NameTable opcode_names;
    Words opcodes; /* by the id of their names, since the grammar is slow to search */
} Assembler;

typedef struct Instruction {
    AssemblyToken opcode, result; /* the result is empty if there is none, or once it is appended */
    uint32_t start;               /* in the module */
    OperandWalk walk;
    uint32_t owed; /* operands */
} Instruction;

static void advance(Assembler *state)
{
    state->token = scanner_token_at(state->token.end);
}

static void append(Assembler *state, uint32_t word)
{
    VECTOR_PUSH(state->arena, &state->module, word);
}

/* Valid until the next call. */
static const char *spell(Assembler *state, const char *start, const char *end)
{
    state->spelling.length = 0;
    text_append_bytes(&state->spelling, start, (size_t)(end - start));
    return text_string(&state->spelling);
}

/* Errors */

/* The start of its first line. */
static const char *quote(Assembler *state, AssemblyToken token)
{
    size_t length = strcspn(spell(state, token.start, token.end), "\r\n");
    if (length > MAX_QUOTED_BYTES)
        length = MAX_QUOTED_BYTES;
    while (length > 0 && utf8_continues(token.start[length]))
        length--;
    return arena_copy_string(state->arena, token.start, length);
}

/* The first argument of the message is the token. */
static bool reject(Assembler *state, AssemblyToken token, DiagnosticId id, const char *detail)
{
    Location first = scanner_location(state->file, token.start);
    const char *quoted = quote(state, token);
    diag_report(state->diagnostics, first, (int)id, quoted, detail);
    size_t length = strlen(quoted);
    if (length > 0)
        diag_underline(state->diagnostics, (Range){first, first + (uint32_t)length - 1});
    return false;
}

static bool expected(Assembler *state, const char *what)
{
    if (*state->token.start)
        return reject(state, state->token, DIAG_assembly_unexpected, what);
    diag_report(state->diagnostics, scanner_location(state->file, state->token.start),
                DIAG_assembly_ends_early, what);
    return false;
}

/* Operands */

static bool check_id(Assembler *state, AssemblyToken token)
{
    const char *end = token.start + 1;
    while (end < token.end && is_id_character(*end))
        end++;
    return (*token.start == '%' && end == token.end && token_length(token) > 1) ||
           reject(state, token, DIAG_assembly_unexpected,
                  "an id, which is '%' and then letters, digits or '_'");
}

static bool append_id(Assembler *state, AssemblyToken token)
{
    if (!check_id(state, token))
        return false;
    uint32_t id = name_intern(&state->id_names, token.start + 1, token_length(token) - 1)->id + 1;
    if (id == state->records.count)
        VECTOR_PUSH(state->arena, &state->records, (IdRecord){0});
    append(state, id);
    return true;
}

/* Raw words can be anything. */
static IdRecord record_of(const Assembler *state, uint32_t id)
{
    return id < state->records.count ? state->records.items[id] : (IdRecord){0};
}

static bool append_string(Assembler *state, AssemblyToken token)
{
    if (*token.start != '"')
        return reject(state, token, DIAG_assembly_unexpected, "a string in double quotes");
    uint32_t word = 0, shift = 0;
    const char *c = token.start + 1;
    for (; c < token.end - 1; c++) {
        c += *c == '\\';
        word |= (uint32_t)(unsigned char)*c << shift;
        shift = (shift + 8) % 32;
        if (shift == 0) {
            append(state, word);
            word = 0;
        }
    }
    append(state, word);
    return (c == token.end - 1 && *c == '"') ||
           reject(state, token, DIAG_assembly_open_string, NULL);
}

static NumberFault try_number(Assembler *state, const char *start, NumberType type)
{
    uint64_t bits = 0;
    NumberFault fault =
        number_read(state->arena, spell(state, start, state->token.end), type, &bits);
    for (uint32_t i = 0; !fault && i < number_word_count(type); i++)
        append(state, (uint32_t)(bits >> 32 * i));
    return fault;
}

static bool append_number(Assembler *state, const char *start, NumberType type)
{
    NumberFault fault = try_number(state, start, type);
    if (fault == NUMBER_MALFORMED)
        return expected(state, number_is_integer(type) ? "an integer"
                                                       : "a number such as 1.5 or 0x1.8p+0");
    if (!fault)
        return true;
    Text name = {.arena = state->arena};
    if (number_is_integer(type))
        text_format(&name, "a%s integer of %d bits",
                    type.format == NUMBER_SIGNED ? " signed" : "n unsigned", type.width);
    else
        text_format(&name, "the type %s", number_float_name(type));
    return reject(state, state->token, DIAG_assembly_number_range, text_string(&name));
}

/* An OpConstant's type and an OpSwitch's selector both come first. */
static bool append_typed_number(Assembler *state, const Instruction *instruction, bool is_case)
{
    NumberType type = record_of(state, state->module.items[instruction->start + 1]).type;
    if (is_case ? number_is_integer(type) : type.format != NUMBER_NONE)
        return append_number(state, state->token.start, type);
    return reject(state, state->token, DIAG_assembly_untyped_number,
                  is_case ? "the selector must be an integer"
                          : "its type must be a scalar number of up to 64 bits");
}

/* NULL once it has reported an error. The name starts after `prefix`. */
static const GrammarRow *look_up(Assembler *state, GrammarRun run, AssemblyToken token,
                                 const char *prefix, const char *what)
{
    const char *name = spell(state, token.start + strlen(prefix), token.end);
    const GrammarRow *row = grammar_find_named(run, name);
    if (row)
        return row;
    const char *nearest = grammar_nearest_name(run, name);
    reject(state, token, DIAG_assembly_unknown_name, what);
    Text meant = {.arena = state->arena};
    text_format(&meant, "%s%s", prefix, nearest ? nearest : "");
    diag_suggest(state->diagnostics, nearest ? text_string(&meant) : NULL);
    return NULL;
}

static bool append_named(Assembler *state, GrammarRun run, const char *what)
{
    const GrammarRow *row = look_up(state, run, state->token, "", what);
    if (row)
        append(state, grammar_value(row));
    return row != NULL;
}

/* Names joined by '|'. */
static bool append_mask(Assembler *state, SpvKind kind)
{
    uint32_t mask = 0;
    for (AssemblyToken bit = state->token; bit.start <= state->token.end; bit.start = bit.end + 1) {
        const char *bar = memchr(bit.start, '|', (size_t)(state->token.end - bit.start));
        bit.end = bar ? bar : state->token.end;
        const GrammarRow *row =
            look_up(state, grammar_enumerants(kind), bit, "", grammar_kind_name(kind));
        if (!row)
            return false;
        mask |= grammar_value(row);
    }
    append(state, mask);
    return true;
}

/* A nonsemantic set may have grown since the grammar: its instructions can be given by number, and
 * can take further operands. */
static bool append_extended(Assembler *state, Instruction *instruction)
{
    IdRecord set = record_of(state, VECTOR_LAST(&state->module));
    if (!set.is_set || (!set.is_nonsemantic && set.instructions.count == 0))
        return reject(state, state->token, DIAG_assembly_unknown_set, NULL);
    bool is_number = set.is_nonsemantic && !try_number(state, state->token.start, NUMBER_WORD);
    if (!is_number && !append_named(state, set.instructions, "instruction of this set"))
        return false;
    const GrammarRow *row = grammar_find(set.instructions, VECTOR_LAST(&state->module));
    instruction->owed += grammar_required_words(row) - 1;
    if (!set.is_nonsemantic)
        instruction->walk.operands = grammar_operands(row);
    return true;
}

static bool append_literal(Assembler *state, Instruction *instruction, SpvKind kind)
{
    switch (kind) {
    case SpvKindLiteralExtInstInteger: return append_extended(state, instruction);
    case SpvKindLiteralSpecConstantOpInteger:
        return append_named(state, grammar_opcodes(), "operation, such as IAdd");
    case SpvKindLiteralContextDependentNumber:
        return append_typed_number(state, instruction, false);
    case SpvKindLiteralFloat: return append_number(state, state->token.start, NUMBER_FLOAT);
    default:
        if (state->module.items[instruction->start] == SpvOpSwitch)
            return append_typed_number(state, instruction, true);
        return append_number(state, state->token.start, NUMBER_WORD);
    }
}

static bool append_operand(Assembler *state, Instruction *instruction, SpvKind kind)
{
    switch (grammar_class(kind)) {
    case OPERAND_STRING: return append_string(state, state->token);
    case OPERAND_LITERAL: return append_literal(state, instruction, kind);
    case OPERAND_ENUM:
        return append_named(state, grammar_enumerants(kind), grammar_kind_name(kind));
    case OPERAND_MASK: return append_mask(state, kind);
    default: return append_id(state, state->token);
    }
}

/* Where the grammar has no say, a token's form decides. */
static bool read_raw_operand(Assembler *state)
{
    const char *start = state->token.start;
    NumberType integer = {*start == '-' ? NUMBER_SIGNED : NUMBER_UNSIGNED, 32};
    bool is_sound = true;
    if (*start == '!')
        is_sound = append_number(state, start + 1, NUMBER_WORD);
    else if (*start == '%')
        is_sound = append_id(state, state->token);
    else if (*start == '"')
        is_sound = append_string(state, state->token);
    else if (memchr(start, '.', token_length(state->token)) ? try_number(state, start, NUMBER_FLOAT)
                                                            : try_number(state, start, integer))
        is_sound = expected(state, "a 32-bit number, a string or an id, as raw words have begun");
    advance(state);
    return is_sound;
}

static bool read_raw_operands(Assembler *state)
{
    while (!token_is_past_operands(state->token)) {
        if (!read_raw_operand(state))
            return false;
    }
    return true;
}

/* Instructions */

static bool append_result(Assembler *state, Instruction *instruction)
{
    AssemblyToken result = instruction->result;
    instruction->result = (AssemblyToken){0};
    return !result.start || append_id(state, result);
}

static const char *describe_kind(SpvKind kind)
{
    switch (grammar_class(kind)) {
    case OPERAND_RESULT_TYPE: return "the type of its result";
    case OPERAND_ID: return "an id";
    case OPERAND_STRING: return "a string";
    case OPERAND_LITERAL: return "a literal";
    default: return grammar_kind_name(kind);
    }
}

static bool read_operands(Assembler *state, Instruction *instruction)
{
    for (;;) {
        bool is_required = instruction->owed || operand_ends_pair(&instruction->walk);
        SpvKind kind = operand_next_kind(&instruction->walk);
        uint32_t first = state->module.count;
        if (kind == SpvKindIdResult) {
            if (!append_result(state, instruction))
                return false;
        } else if (token_is_past_operands(state->token)) {
            return !is_required || reject(state, instruction->opcode, DIAG_assembly_missing_operand,
                                          describe_kind(kind));
        } else if (kind == SpvKindEnd) {
            /* A raw word here is the start of something else. */
            return *state->token.start == '!' ||
                   reject(state, state->token, DIAG_assembly_extra_operand,
                          quote(state, instruction->opcode));
        } else if (*state->token.start == '!') {
            return read_raw_operand(state) && append_result(state, instruction) &&
                   read_raw_operands(state);
        } else if (append_operand(state, instruction, kind)) {
            advance(state);
        } else {
            return false;
        }
        uint32_t value = state->module.items[first];
        operand_expect_dependents(&instruction->walk, kind, value);
        instruction->owed = operands_owed_after(instruction->owed, kind, value);
    }
}

static void learn_result(Assembler *state, const uint32_t *words, bool has_type)
{
    IdRecord *record = &state->records.items[words[1 + has_type]];
    record->type = has_type ? record_of(state, words[1]).type : number_type_declared(words);
    if (instruction_opcode(words) != SpvOpExtInstImport)
        return;
    state->spelling.length = 0;
    operand_append_string(&state->spelling, words + 2, instruction_word_count(words) - 2);
    const char *name = text_string(&state->spelling);
    record->is_set = true;
    record->is_nonsemantic = grammar_is_nonsemantic(name);
    record->instructions = grammar_extended(name);
}

/* NULL once it has reported an error. */
static const GrammarRow *look_up_opcode(Assembler *state, AssemblyToken token)
{
    const Name *name = name_intern(&state->opcode_names, token.start, token_length(token));
    if (name->id < state->opcodes.count)
        return grammar_find_opcode(state->opcodes.items[name->id]);
    const GrammarRow *row = look_up(state, grammar_opcodes(), token, "Op", "opcode");
    if (row)
        VECTOR_PUSH(state->arena, &state->opcodes, grammar_value(row));
    return row;
}

/* instruction: [id '='] opcode operand... */
static bool read_known_instruction(Assembler *state, AssemblyToken result)
{
    Instruction instruction = {
        .opcode = state->token, .result = result, .start = state->module.count};
    const GrammarRow *row = look_up_opcode(state, state->token);
    if (!row)
        return false;
    const uint8_t *operands = grammar_operands(row);
    bool has_type = operands[0] == SpvKindIdResultType;
    bool has_result = operands[has_type] == SpvKindIdResult;
    if (has_result != (result.start != NULL))
        return reject(state, state->token, DIAG_assembly_result,
                      has_result ? "has a result; write '%name = ' before it" : "has no result");
    instruction.walk = (OperandWalk){.operands = operands, .parameters = grammar_operands(NULL)};
    instruction.owed = grammar_required_words(row) - 1;
    append(state, grammar_value(row));
    advance(state);
    if (!read_operands(state, &instruction))
        return false;
    uint32_t length = state->module.count - instruction.start;
    if (length > MAX_INSTRUCTION_WORDS)
        return reject(state, instruction.opcode, DIAG_assembly_instruction_limit, NULL);
    uint32_t *words = state->module.items + instruction.start;
    *words |= length << SpvWordCountShift;
    if (has_result)
        learn_result(state, words, has_type);
    return true;
}

static bool take_character(Assembler *state, const char quoted[sizeof "'='"])
{
    if (!token_is_character(state->token, quoted[1]))
        return expected(state, quoted);
    advance(state);
    return true;
}

static bool read_half_word(Assembler *state)
{
    bool is_sound = append_number(state, state->token.start, (NumberType){NUMBER_UNSIGNED, 16});
    advance(state);
    return is_sound;
}

/* instruction: 'OpUnknown' '(' opcode ',' word-count ')' raw-operand... */
static bool read_unknown_instruction(Assembler *state)
{
    AssemblyToken opcode = state->token;
    advance(state);
    if (!take_character(state, "'('") || !read_half_word(state) || !take_character(state, "','") ||
        !read_half_word(state) || !take_character(state, "')'"))
        return false;
    uint32_t length = VECTOR_POP(&state->module);
    VECTOR_LAST(&state->module) |= length << SpvWordCountShift;
    for (uint32_t i = 1; i < length; i++) {
        if (token_is_past_operands(state->token))
            return reject(state, opcode, DIAG_assembly_missing_operand, "a word");
        if (!read_raw_operand(state))
            return false;
    }
    return true;
}

static bool read_instruction(Assembler *state)
{
    if (*state->token.start == '!')
        return read_raw_operands(state);
    AssemblyToken result = {0};
    if (*state->token.start == '%') {
        result = state->token;
        advance(state);
        if (!check_id(state, result) || !take_character(state, "'='"))
            return false;
    }
    if (!token_is_opcode(state->token))
        return expected(state, result.start ? "an opcode, such as OpLoad" : "an instruction");
    if (!result.start && token_length(state->token) == strlen("OpUnknown") &&
        memcmp(state->token.start, "OpUnknown", strlen("OpUnknown")) == 0)
        return read_unknown_instruction(state);
    return read_known_instruction(state, result);
}

static bool check_file(const SourceFile *file, Diagnostics *diagnostics)
{
    size_t length = strlen(file->text);
    if (file->fault == SOURCE_WIDE)
        diag_report(diagnostics, file->start, DIAG_source_not_utf8);
    else if (file->fault)
        diag_report(diagnostics, file->start, DIAG_source_size_limit, MAX_SOURCE_SIZE >> 20);
    else if (length < file->length)
        diag_report(diagnostics, file->start + (uint32_t)length, DIAG_assembly_nul);
    return !file->fault && length == file->length;
}

Words assembly_read(Arena *arena, const SourceFile *file, uint32_t version,
                    Diagnostics *diagnostics)
{
    Assembler state = {
        .arena = arena,
        .file = file,
        .diagnostics = diagnostics,
        .token = scanner_token_at(file->saved_text),
        .spelling = {.arena = arena},
        .id_names = {.arena = arena},
        .opcode_names = {.arena = arena},
    };
    const uint32_t header[HEADER_WORDS] = {SpvMagicNumber, version, GENERATOR_ASSEMBLER};
    words_append(arena, &state.module, header, HEADER_WORDS);
    VECTOR_PUSH(arena, &state.records, (IdRecord){0});
    for (bool is_sound = check_file(file, diagnostics); is_sound && *state.token.start;)
        is_sound = read_instruction(&state);
    state.module.items[HEADER_BOUND] = state.records.count;
    return state.module;
}
