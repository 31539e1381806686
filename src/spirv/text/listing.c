/* Prints the listing's columns, an instruction at a time. */
#include "spirv/text/listing.h"

#include "spirv/module/binary.h"
#include "spirv/text/listing_names.h"

#include <inttypes.h>

enum { RESULT_WIDTH = 16, TYPE_WIDTH = 12, PAIR_INDENT = 35, NESTING_INDENT = 2 };

typedef struct Listing {
    Text *text;
    IdTable ids;
    uint32_t bound;
    Words open_merges;      /* of the constructs around the instruction, which indent it */
    uint32_t pending_merge; /* its construct opens at the next conditional branch; or 0 */
    const uint32_t *instruction;
    const char *fault; /* what is wrong with that instruction, or NULL */
} Listing;

static size_t indentation(const Listing *listing)
{
    return (size_t)listing->open_merges.count * NESTING_INDENT;
}

static void write_id(Listing *listing, uint32_t id)
{
    text_append_unsigned(listing->text, id);
    const char *label = id_table_get(&listing->ids, id).label;
    if (label) {
        text_append_char(listing->text, '(');
        text_append(listing->text, label);
        text_append_char(listing->text, ')');
    }
}

/* Aligned to the right; blank for id 0. */
static void write_id_column(Listing *listing, uint32_t id, size_t width)
{
    Text *text = listing->text;
    size_t start = text->length;
    if (id)
        write_id(listing, id);
    size_t length = text->length - start;
    if (length < width) {
        text_append_repeated(text, ' ', width - length);
        memmove(text->bytes + start + width - length, text->bytes + start, length);
        memset(text->bytes + start, ' ', width - length);
    }
}

static void write_name_or_number(Listing *listing, const char *name, uint32_t number)
{
    if (name)
        text_append(listing->text, name);
    else
        text_append_unsigned(listing->text, number);
}

static void write_string(Listing *listing, const uint32_t *words, uint32_t word_count)
{
    if (words[word_count - 1] >> 24)
        listing->fault = "holds a string that does not end";
    text_append(listing->text, " \"");
    operand_append_string(listing->text, words, word_count);
    text_append_char(listing->text, '"');
}

static void write_mask(Listing *listing, SpvKind kind, uint32_t mask)
{
    if (!mask)
        text_append(listing->text, "None");
    for (uint32_t bit = 1; mask; bit <<= 1) {
        if (!(mask & bit))
            continue;
        mask -= bit;
        const char *name = listing_enumerant_name(kind, bit);
        write_name_or_number(listing, name, bit);
        if (!name || *name)
            text_append_char(listing->text, ' ');
    }
}

static void write_extended_instruction(Listing *listing, uint32_t set, uint32_t number)
{
    text_append_unsigned(listing->text, number);
    const char *set_name = id_table_get(&listing->ids, set).label;
    const GrammarRow *row = set_name ? grammar_find_extended(set_name, number) : NULL;
    if (row) {
        text_append_char(listing->text, '(');
        text_append(listing->text, grammar_name(row));
        text_append_char(listing->text, ')');
    }
}

static bool is_shown_as_number(SpvKind kind)
{
    return kind == SpvKindFPEncoding || kind == SpvKindPackedVectorFormat ||
           kind == SpvKindTensorOperands || kind == SpvKindCooperativeMatrixReduce;
}

static void write_numbers(Listing *listing, const uint32_t *words, uint32_t word_count)
{
    for (uint32_t i = 0; i < word_count; i++) {
        if (i > 0)
            text_append_char(listing->text, ' ');
        text_append_unsigned(listing->text, words[i]);
    }
}

static void write_value(Listing *listing, const Operand *operand)
{
    const uint32_t *words = listing->instruction + operand->position;
    if (operand->kind == SpvKindLiteralExtInstInteger &&
        instruction_opcode(listing->instruction) == SpvOpExtInst) {
        write_extended_instruction(listing, words[-1], *words);
        return;
    }
    switch (is_shown_as_number(operand->kind) ? OPERAND_LITERAL : operand->class) {
    case OPERAND_ID: write_id(listing, *words); break;
    case OPERAND_STRING: write_string(listing, words, operand->word_count); break;
    case OPERAND_MASK: write_mask(listing, operand->kind, *words); break;
    case OPERAND_ENUM:
        write_name_or_number(listing, listing_enumerant_name(operand->kind, *words), *words);
        break;
    default: write_numbers(listing, words, operand->word_count); break;
    }
}

/* The four numbers between an image type's dimension and its format are shown as words. */
static bool write_image_type_operand(Listing *listing, const Operand *operand)
{
    enum { DEPTH = 4, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT };
    static const char meanings[][3][16] = {
        {"", " depth", " depth"},
        {"", " array", " array"},
        {"", " multi-sampled", " multi-sampled"},
        {" runtime", " sampled", " nonsampled"},
    };
    uint32_t value = listing->instruction[operand->position];
    if (operand->position == FORMAT) {
        text_append(listing->text, " format:");
        write_value(listing, operand);
        return true;
    }
    if (operand->position < DEPTH || operand->position > SAMPLED || value >= COUNT_OF(*meanings))
        return false;
    text_append(listing->text, meanings[operand->position - DEPTH][value]);
    return true;
}

/* The pairs after `first` each get a line. */
static bool write_pair_operand(Listing *listing, const Operand *operand, uint32_t first,
                               const char *opening, const char *joint)
{
    if (operand->position < first)
        return false;
    if (operand->position == first)
        text_append_char(listing->text, ' ');
    bool is_switch = instruction_opcode(listing->instruction) == SpvOpSwitch;
    if (is_switch == (operand->class == OPERAND_LITERAL)) {
        text_append_char(listing->text, '\n');
        text_append_repeated(listing->text, ' ', PAIR_INDENT + indentation(listing));
        text_append(listing->text, opening);
    } else {
        text_append(listing->text, joint);
    }
    write_value(listing, operand);
    return true;
}

static bool write_special_operand(Listing *listing, const Operand *operand)
{
    switch (instruction_opcode(listing->instruction)) {
    case SpvOpTypeImage: return write_image_type_operand(listing, operand);
    case SpvOpSwitch: return write_pair_operand(listing, operand, 3, "case ", ": ");
    case SpvOpGroupMemberDecorate:
        return write_pair_operand(listing, operand, 2, "Type ", ", member ");
    default: return false;
    }
}

/* Blanks as glslang leaves them. The names of a mask each end with one, and only some masks let it
 * part them from their first parameter. */
static void write_separator(Listing *listing, const Operand *previous, const Operand *operand)
{
    bool ends_in_blank = listing->text->bytes[listing->text->length - 1] == ' ';
    bool shares_blank = previous->kind == SpvKindImageOperands ||
                        previous->kind == SpvKindMemoryAccess ||
                        previous->kind == SpvKindTensorAddressingOperands;
    if (operand->class == OPERAND_MASK && previous->class != OPERAND_ID && !ends_in_blank)
        text_append_char(listing->text, ' ');
    if (!ends_in_blank || !shares_blank || operand->class == OPERAND_MASK)
        text_append_char(listing->text, ' ');
}

/* The last words of some instructions are all shown alike, whatever the grammar makes of them. */
typedef struct Tail {
    uint32_t position;
    OperandClass class;
} Tail;

static Tail decoration_tail(const uint32_t *instruction, uint32_t position)
{
    bool is_builtin = position < instruction_word_count(instruction) &&
                      instruction[position - 1] == SpvDecorationBuiltIn;
    return (Tail){position + is_builtin, OPERAND_LITERAL};
}

static Tail tail_of(const uint32_t *instruction)
{
    switch (instruction_opcode(instruction)) {
    case SpvOpDecorate: return decoration_tail(instruction, 3);
    case SpvOpMemberDecorate: return decoration_tail(instruction, 4);
    case SpvOpExecutionMode: return (Tail){3, OPERAND_LITERAL};
    case SpvOpExecutionModeId:
    case SpvOpDecorateId: return (Tail){3, OPERAND_ID};
    case SpvOpMemberDecorateIdEXT:
    case SpvOpSpecConstantOp: return (Tail){4, OPERAND_ID};
    case SpvOpDecorateString:
    case SpvOpConstantDataKHR:
    case SpvOpSpecConstantDataKHR: return (Tail){3, OPERAND_STRING};
    case SpvOpMemberDecorateString: return (Tail){4, OPERAND_STRING};
    default: return (Tail){UINT32_MAX, OPERAND_UNKNOWN};
    }
}

static void write_tail(Listing *listing, Tail tail)
{
    uint32_t end = instruction_word_count(listing->instruction);
    for (uint32_t position = tail.position; position < end;) {
        const uint32_t *words = listing->instruction + position;
        Operand operand = {tail.class, SpvKindEnd, position, 1};
        if (tail.class == OPERAND_STRING) {
            operand.word_count = operand_string_words(words, end - position);
            if (words[operand.word_count - 1] >> 24)
                operand.class = OPERAND_LITERAL;
        }
        if (operand.class != OPERAND_STRING || position == tail.position)
            text_append_char(listing->text, ' ');
        write_value(listing, &operand);
        position += operand.word_count;
    }
}

static uint32_t checked_id(Listing *listing, uint32_t position)
{
    uint32_t id = listing->instruction[position];
    if (id >= listing->bound)
        listing->fault = "holds an id that is not below the header's bound";
    return id;
}

/* The id for a column, if the next operand is of its kind; or 0. */
static uint32_t take_column_id(Listing *listing, OperandWalk *walk, SpvKind kind)
{
    /* glslang shows the two operands of this instruction as a type and a result. */
    bool is_forced = instruction_opcode(walk->instruction) == SpvOpWritePackedPrimitiveIndices4x8NV;
    if (*walk->operands != kind && !is_forced)
        return 0;
    Operand operand;
    if (operand_next(walk, &operand))
        return checked_id(listing, operand.position);
    listing->fault = "ends before its result";
    return 0;
}

static void write_operands(Listing *listing, OperandWalk *walk)
{
    Tail tail = tail_of(listing->instruction);
    Operand previous = {.class = OPERAND_ID};
    for (Operand operand; walk->position < tail.position && operand_next(walk, &operand);) {
        if (operand.class == OPERAND_ID) {
            uint32_t id = checked_id(listing, operand.position);
            if (operand.position == 1 && instruction_opcode(listing->instruction) == SpvOpSwitch)
                walk->case_words = id_table_get(&listing->ids, id).is_wide ? 2 : 1;
        }
        if (!write_special_operand(listing, &operand)) {
            write_separator(listing, &previous, &operand);
            write_value(listing, &operand);
        }
        previous = operand;
    }
    write_tail(listing, tail);
}

static void leave_construct(Listing *listing, uint32_t label)
{
    if (listing->open_merges.count && VECTOR_LAST(&listing->open_merges) == label)
        listing->open_merges.count--;
}

static void enter_construct(Listing *listing, SpvOp opcode)
{
    if (opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge) {
        if (instruction_word_count(listing->instruction) > 1)
            listing->pending_merge = listing->instruction[1];
    } else if ((opcode == SpvOpBranchConditional || opcode == SpvOpSwitch) &&
               listing->pending_merge) {
        VECTOR_PUSH(listing->ids.arena, &listing->open_merges, listing->pending_merge);
        listing->pending_merge = 0;
    }
}

static void write_instruction(Listing *listing)
{
    SpvOp opcode = instruction_opcode(listing->instruction);
    OperandWalk walk = operand_walk(listing->instruction);
    uint32_t type = take_column_id(listing, &walk, SpvKindIdResultType);
    uint32_t result = take_column_id(listing, &walk, SpvKindIdResult);
    if (opcode == SpvOpLabel)
        leave_construct(listing, result);

    write_id_column(listing, result, RESULT_WIDTH);
    text_append_char(listing->text, result ? ':' : ' ');
    write_id_column(listing, type, TYPE_WIDTH);
    text_append_repeated(listing->text, ' ', indentation(listing));
    const char *name = listing_opcode_name(opcode);
    text_append(listing->text, name ? " " : " Op");
    write_name_or_number(listing, name, opcode);
    enter_construct(listing, opcode);
    write_operands(listing, &walk);
    text_append_char(listing->text, '\n');

    id_table_learn(&listing->ids, listing->instruction, type, result);
}

static bool write_instructions(Listing *listing, const uint32_t *words, size_t word_count)
{
    for (size_t position = HEADER_WORDS; position < word_count;) {
        listing->instruction = words + position;
        write_instruction(listing);
        if (listing->fault) {
            binary_blame(listing->text, position, listing->fault);
            return false;
        }
        position += instruction_word_count(listing->instruction);
    }
    return true;
}

bool listing_write(Text *text, Arena *scratch, const uint32_t *words, size_t word_count)
{
    words = binary_open_frame(scratch, words, word_count, text);
    if (!words)
        return false;
    text_format(text,
                "// Module Version %" PRIx32 "\n"
                "// Generated by (magic number): %" PRIx32 "\n"
                "// Id's are bound by %" PRIu32 "\n\n",
                words[HEADER_VERSION], words[HEADER_GENERATOR], words[HEADER_BOUND]);
    Listing listing = {.text = text, .ids = {.arena = scratch}, .bound = words[HEADER_BOUND]};
    return write_instructions(&listing, words, word_count);
}
