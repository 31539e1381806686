/* The capabilities and extensions of a module, which only code generation and the optimizer settle.
 */
#include "reflect/reflect.h"
#include "spirv/grammar/grammar.h"
#include "spirv/grammar/operands.h"

static void read_requirements(Arena *arena, glspv_interface *interface, const glspv_module *module)
{
    enum { HEADER_WORDS = 5 };
    VECTOR(glspv_capability) capabilities = {0};
    VECTOR(const char *) extensions = {0};
    const uint32_t *end = module->words + module->word_count;
    /* They come before all else. */
    for (const uint32_t *at = module->words + HEADER_WORDS; at < end;
         at += instruction_word_count(at)) {
        if (instruction_opcode(at) == SpvOpCapability) {
            const GrammarRow *row = grammar_find_enumerant(SpvKindCapability, at[1]);
            VECTOR_PUSH(arena, &capabilities,
                        (glspv_capability){at[1], row ? grammar_name(row) : NULL});
        } else if (instruction_opcode(at) == SpvOpExtension) {
            Text name = {.arena = arena};
            operand_append_string(&name, at + 1, instruction_word_count(at) - 1);
            VECTOR_PUSH(arena, &extensions, text_string(&name));
        } else {
            break;
        }
    }
    interface->capabilities = capabilities.items;
    interface->capability_count = capabilities.count;
    interface->extensions = extensions.items;
    interface->extension_count = extensions.count;
}

void reflect_add_requirements(Arena *arena, const glspv_reflection *reflection,
                              const glspv_module *module)
{
    for (size_t i = 0; i < reflection->interface_count; i++) {
        /* `reflect_describe` made it, and it is constant only to the caller. */
        if (reflection->interfaces[i]->stage == module->stage)
            read_requirements(arena, (glspv_interface *)reflection->interfaces[i], module);
    }
}
