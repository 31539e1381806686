/* Removes debug information. It works on the words, and so also on a module whose instructions the
 * optimizer does not know. */
#include "spirv/opt/strip.h"

#include "base/hash_index.h"
#include "spirv/grammar/operands.h"
#include "spirv/module/binary.h"

typedef struct IdSet {
    Arena *arena;
    HashIndex index;
} IdSet;

static bool set_has(const IdSet *set, uint32_t id)
{
    /* Different ids have different hashes. */
    HashProbe probe = hash_index_probe(&set->index, hash_mix(0, id));
    return hash_index_next(&set->index, &probe) != 0;
}

static void set_add(IdSet *set, uint32_t id)
{
    if (!set_has(set, id))
        hash_index_insert(set->arena, &set->index, hash_mix(0, id), 1);
}

bool import_starts_with(const uint32_t *import, const char *prefix)
{
    for (uint32_t i = 0; prefix[i]; i++) {
        uint32_t word = 2 + i / 4;
        if (word >= instruction_word_count(import) ||
            (import[word] >> (i % 4 * 8) & 0xFF) != (uint8_t)prefix[i])
            return false;
    }
    return true;
}

bool imports_debug_info(const uint32_t *import)
{
    return import_starts_with(import, "NonSemantic.Shader.DebugInfo");
}

static bool is_extended(const uint32_t *instruction)
{
    SpvOp op = instruction_opcode(instruction);
    return (op == SpvOpExtInst || op == SpvOpExtInstWithForwardRefsKHR) &&
           instruction_word_count(instruction) > 4;
}

/* Other instruction sets have strings too, such as the format of a debugPrintfEXT. */
static void find_needed_strings(Words module, const IdSet *debug_sets, IdSet *needed)
{
    const uint32_t *end = module.items + module.count;
    for (const uint32_t *at = module.items + HEADER_WORDS; at < end;
         at += instruction_word_count(at)) {
        if (is_extended(at) ? set_has(debug_sets, at[3])
                            : grammar_find_opcode(instruction_opcode(at)) != NULL)
            continue;
        for (uint32_t i = 1; i < instruction_word_count(at); i++)
            set_add(needed, at[i]);
    }
}

Words strip_debug_info(Arena *arena, Words module)
{
    IdSet debug_sets = {.arena = arena}, needed = {.arena = arena};
    bool knows_needed = false;
    Words result = {0};
    VECTOR_RESERVE(arena, &result, module.count);
    words_append(arena, &result, module.items, HEADER_WORDS);
    const uint32_t *end = module.items + module.count;
    for (const uint32_t *at = module.items + HEADER_WORDS; at < end;
         at += instruction_word_count(at)) {
        switch (instruction_opcode(at)) {
        case SpvOpSource:
        case SpvOpSourceContinued:
        case SpvOpSourceExtension:
        case SpvOpName:
        case SpvOpMemberName:
        case SpvOpModuleProcessed:
        case SpvOpLine:
        case SpvOpNoLine: continue;
        case SpvOpExtInstImport:
            if (!imports_debug_info(at))
                break;
            set_add(&debug_sets, at[1]);
            continue;
        case SpvOpString:
            if (!knows_needed)
                find_needed_strings(module, &debug_sets, &needed);
            knows_needed = true;
            if (instruction_word_count(at) > 1 && set_has(&needed, at[1]))
                break;
            continue;
        default:
            if (is_extended(at) && set_has(&debug_sets, at[3]))
                continue;
        }
        words_append(arena, &result, at, instruction_word_count(at));
    }
    return result;
}
