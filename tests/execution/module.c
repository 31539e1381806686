#include "execution/module.h"

#include "execution/device.h"

#include <stdio.h>
#include <stdlib.h>

enum { HEADER_WORDS = 5, MOST_WORDS = 1 << 22 };

static void index_declarations(Module *module)
{
    Instruction end = module->words + module->word_count;
    for (Instruction at = module->words + HEADER_WORDS; at < end; at += length_of(at)) {
        uint32_t opcode = opcode_of(at);
        if (opcode == SpvOpFunction)
            return;
        if (opcode >= SpvOpTypeVoid && opcode <= SpvOpTypeFunction) {
            module->declarations[at[1]] = at;
        } else if ((opcode >= SpvOpConstantTrue && opcode <= SpvOpSpecConstantOp) ||
                   opcode == SpvOpVariable) {
            module->declarations[at[2]] = at;
        } else if (opcode == SpvOpDecorate || opcode == SpvOpMemberDecorate) {
            module->annotations = module->annotations ? module->annotations : at;
            module->annotations_end = at + length_of(at);
        }
    }
}

Module module_read(const char *path)
{
    Module module = {.words = malloc(MOST_WORDS * sizeof(uint32_t))};
    FILE *file = fopen(path, "rb");
    if (!file || !module.words)
        give_up(path);
    module.word_count = fread(module.words, sizeof(uint32_t), MOST_WORDS, file);
    fclose(file);
    if (module.word_count <= HEADER_WORDS || module.word_count == MOST_WORDS)
        give_up("a module is empty or too large");
    module.id_bound = module.words[3];
    module.declarations = calloc(module.id_bound, sizeof(Instruction));
    if (!module.declarations)
        give_up("out of memory");
    index_declarations(&module);
    return module;
}

void module_free(Module *module)
{
    free(module->words);
    free(module->declarations);
}

uint32_t module_decoration(const Module *module, uint32_t id, uint32_t decoration)
{
    for (Instruction at = module->annotations; at != module->annotations_end; at += length_of(at)) {
        if (opcode_of(at) == SpvOpDecorate && at[1] == id && at[2] == decoration)
            return length_of(at) > 3 ? at[3] : 0;
    }
    return ABSENT;
}

uint32_t module_member_decoration(const Module *module, uint32_t id, uint32_t member,
                                  uint32_t decoration)
{
    for (Instruction at = module->annotations; at != module->annotations_end; at += length_of(at)) {
        if (opcode_of(at) == SpvOpMemberDecorate && at[1] == id && at[2] == member &&
            at[3] == decoration)
            return length_of(at) > 4 ? at[4] : 0;
    }
    return ABSENT;
}

uint32_t module_array_length(const Module *module, Instruction array)
{
    if (opcode_of(array) != SpvOpTypeArray)
        return ABSENT;
    Instruction length = module->declarations[array[3]];
    return opcode_of(length) == SpvOpConstant ? length[3] : ABSENT;
}
