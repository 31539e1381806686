/* Ids, and the sections outside functions. */
#include "spirv/build/builder.h"

#include "base/bytes.h"

enum { EXPECTED_IDS = 64, TREE_BYTES_PER_ID = 40, EXPECTED_GLOBALS = 128, EXPECTED_WORDS = 256 };

/* Gives an empty vector its first room, without the general way of growing. */
#define START_VECTOR(arena, vector, room)                                                          \
    ((vector)->capacity = (uint32_t)(room),                                                        \
     (vector)->items = arena_allocate(arena, (vector)->capacity * sizeof *(vector)->items))

void spirv_begin(Builder *builder, Arena *arena, uint32_t version, size_t tree_bytes)
{
    *builder = (Builder){.arena = arena, .version = version, .memory_model = SpvMemoryModelGLSL450};
    /* The table of ids is the largest vector, so it should seldom have to move. */
    VECTOR_RESERVE(arena, &builder->ids, EXPECTED_IDS + tree_bytes / TREE_BYTES_PER_ID);
    START_VECTOR(arena, &builder->globals, 2 * EXPECTED_WORDS);
    START_VECTOR(arena, &builder->names, EXPECTED_WORDS);
    START_VECTOR(arena, &builder->decorations, EXPECTED_WORDS);
    START_VECTOR(arena, &builder->source, EXPECTED_WORDS / 4);
    START_VECTOR(arena, &builder->entry_points, EXPECTED_WORDS / 8);
    START_VECTOR(arena, &builder->blocks, EXPECTED_WORDS / 8);
    hash_index_expect(arena, &builder->interned, EXPECTED_GLOBALS);
    spirv_reserve_id(builder); /* 0 is no id */
}

bool spirv_has_capability(const Builder *builder, uint32_t capability)
{
    uint32_t low = 0, high = builder->capabilities.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2, known = builder->capabilities.items[middle];
        if (known == capability)
            return true;
        if (known < capability)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

void spirv_capability_of_block(Builder *builder, uint32_t capability)
{
    VECTOR_PUSH(builder->arena, &builder->block_capabilities,
                (BlockCapability){builder->block, capability});
}

void spirv_capability(Builder *builder, uint32_t capability)
{
    if (spirv_has_capability(builder, capability))
        return;
    VECTOR_PUSH(builder->arena, &builder->demands, (Demand){NULL, capability, builder->origin});
    VECTOR_PUSH(builder->arena, &builder->capabilities, capability);
    uint32_t *sorted = builder->capabilities.items;
    uint32_t place = builder->capabilities.count - 1;
    for (; place > 0 && sorted[place - 1] > capability; place--)
        sorted[place] = sorted[place - 1];
    sorted[place] = capability;
}

/* Where the name is among the sorted extensions, or else where it belongs. */
static bool find_extension(const Builder *builder, const char *name, uint32_t *place)
{
    uint32_t low = 0, high = builder->extensions.count;
    while (low < high) {
        *place = low + (high - low) / 2;
        int order = strcmp(name, builder->extensions.items[*place]);
        if (order == 0)
            return true;
        if (order > 0)
            low = *place + 1;
        else
            high = *place;
    }
    *place = low;
    return false;
}

bool spirv_has_extension(const Builder *builder, const char *name)
{
    uint32_t place = 0;
    return find_extension(builder, name, &place);
}

void spirv_extension(Builder *builder, const char *name)
{
    uint32_t place = 0;
    if (find_extension(builder, name, &place))
        return;
    VECTOR_PUSH(builder->arena, &builder->demands, (Demand){name, 0, builder->origin});
    VECTOR_PUSH(builder->arena, &builder->extensions, name);
    const char **sorted = builder->extensions.items;
    for (uint32_t i = builder->extensions.count - 1; i > place; i--)
        sorted[i] = sorted[i - 1];
    sorted[place] = name;
}

void spirv_extension_before(Builder *builder, const char *name, uint32_t core_version)
{
    if (builder->version < core_version)
        spirv_extension(builder, name);
}

/* Only a shader that spells its own instructions has more. The rest are in `import_index`. */
enum { FEW_IMPORTS = 8 };

Id spirv_import(Builder *builder, const char *name)
{
    for (uint32_t i = 0; i < builder->imports.count && i < FEW_IMPORTS; i++) {
        const Import *known = &builder->imports.items[i];
        if (known->name == name || strcmp(known->name, name) == 0)
            return known->id;
    }
    if (builder->imports.count >= FEW_IMPORTS) {
        uint32_t hash = 0;
        for (const char *c = name; *c; c++)
            hash = hash_mix(hash, (unsigned char)*c);
        HashProbe probe = hash_index_probe(&builder->import_index, hash);
        for (uint32_t entry; (entry = hash_index_next(&builder->import_index, &probe));) {
            if (strcmp(builder->imports.items[entry - 1].name, name) == 0)
                return builder->imports.items[entry - 1].id;
        }
        hash_index_insert(builder->arena, &builder->import_index, hash, builder->imports.count + 1);
    }
    Import import = {name, spirv_reserve_id(builder)};
    VECTOR_PUSH(builder->arena, &builder->imports, import);
    return import.id;
}

static uint32_t first_word(Builder *builder, SpvOp opcode, uint32_t word_count)
{
    if (word_count > MAX_INSTRUCTION_WORDS)
        builder->oversized = opcode;
    return word_count << SpvWordCountShift | opcode;
}

void spirv_append_with_care(Builder *builder, Words *section, SpvOp opcode, WordList head,
                            WordList tail)
{
    if (1 + head.count + tail.count > MAX_INSTRUCTION_WORDS) {
        /* The module is lost, but what has been built must stay walkable. */
        builder->oversized = opcode;
        tail.count = MAX_INSTRUCTION_WORDS - 1 - head.count;
    }
    VECTOR_RESERVE(builder->arena, section, 1 + head.count + tail.count);
    spirv_write(section, opcode, head, tail);
}

void spirv_append_string(Builder *builder, Words *words, const char *string)
{
    size_t length = strlen(string);
    size_t word_count = length / 4 + 1;
    if (!words->items || words->capacity - words->count < word_count)
        words->items = vector_grow(builder->arena, words->items, &words->capacity,
                                   words->count + word_count, sizeof *words->items);
    uint32_t *next = words->items + words->count;
    words->count += (uint32_t)word_count;
    for (; length >= 4; length -= 4, string += 4)
        *next++ = four_bytes(string);
    uint32_t last = 0;
    while (length-- > 0)
        last = last << 8 | (unsigned char)string[length];
    *next = last;
}

void spirv_append_with_string(Builder *builder, Words *section, SpvOp opcode, WordList head,
                              const char *string, WordList tail)
{
    uint32_t start = section->count;
    spirv_append(builder, section, opcode, head, NO_WORDS);
    spirv_append_string(builder, section, string);
    words_append(builder->arena, section, tail.items, tail.count);
    section->items[start] = first_word(builder, opcode, section->count - start);
}

void spirv_name(Builder *builder, Id target, const char *name)
{
    spirv_append_with_string(builder, &builder->names, SpvOpName, WORDS(target), name, NO_WORDS);
}

/* Copies whole chunks, so that few names take a second round. No name is too long for SPIR-V. */
ALWAYS_INLINED static inline void append_name(Builder *builder, SpvOp opcode, WordList head,
                                              const Name *name)
{
    enum { CHUNK_WORDS = NAME_CHUNK_SIZE / 4 };
    Words *section = &builder->names;
    uint32_t text_words = name->length / 4 + 1;
    VECTOR_RESERVE(builder->arena, section, head.count + text_words + CHUNK_WORDS);
    uint32_t *instruction = section->items + section->count;
    spirv_write(section, opcode, head, NO_WORDS);
    uint32_t *next = instruction + 1 + head.count;
    for (const char *chunk = name->text; chunk <= name->text + name->length;
         chunk += NAME_CHUNK_SIZE, next += CHUNK_WORDS) {
        next[0] = four_bytes(chunk);
        next[1] = four_bytes(chunk + 4);
        next[2] = four_bytes(chunk + 8);
        next[3] = four_bytes(chunk + 12);
    }
    section->count += text_words;
    instruction[0] += text_words << SpvWordCountShift;
}

void spirv_source_name(Builder *builder, Id target, const Name *name)
{
    if (name)
        append_name(builder, SpvOpName, WORDS(target), name);
    else
        spirv_name(builder, target, "");
}

void spirv_member_name(Builder *builder, Id type, uint32_t member, const Name *name)
{
    append_name(builder, SpvOpMemberName, WORDS(type, member), name);
}

static inline uint32_t hash_global(SpvOp opcode, Id type, WordList operands)
{
    uint32_t hash = (opcode | type << 16) * 0x85EBCA6BU;
    for (uint32_t i = 0; i < operands.count; i++)
        hash = hash_mix(hash, operands.items[i]);
    return hash;
}

Id spirv_string(Builder *builder, const char *text)
{
    Words encoded = {0};
    spirv_append_string(builder, &encoded, text);
    uint32_t hash = hash_global(SpvOpString, 0, WORDS_OF(encoded));
    HashProbe probe = hash_index_probe(&builder->interned_strings, hash);
    for (Id id; (id = hash_index_next(&builder->interned_strings, &probe));) {
        const uint32_t *known = builder->strings.items + builder->ids.items[id].offset;
        if (known[0] >> SpvWordCountShift == encoded.count + 2 &&
            memcmp(known + 2, encoded.items, encoded.count * sizeof(uint32_t)) == 0)
            return id;
    }
    Id id = spirv_reserve_id(builder);
    builder->ids.items[id] = (IdInfo){.opcode = SpvOpString, .offset = builder->strings.count};
    spirv_append(builder, &builder->strings, SpvOpString, WORDS(id), WORDS_OF(encoded));
    hash_index_insert(builder->arena, &builder->interned_strings, hash, id);
    return id;
}

void spirv_decorate_member(Builder *builder, Id target, int32_t member, WordList decoration)
{
    if (member == NO_MEMBER)
        spirv_append(builder, &builder->decorations, SpvOpDecorate, WORDS(target), decoration);
    else
        spirv_append(builder, &builder->decorations, SpvOpMemberDecorate,
                     WORDS(target, (uint32_t)member), decoration);
}

NOT_INLINED static void append_global_with_care(Builder *builder, Id id, SpvOp opcode, Id type,
                                                WordList operands)
{
    spirv_append_with_care(builder, &builder->globals, opcode, type ? WORDS(type, id) : WORDS(id),
                           operands);
}

ALWAYS_INLINED static inline void define_global(Builder *builder, Id id, SpvOp opcode, Id type,
                                                WordList operands)
{
    builder->ids.items[id] = (IdInfo){(uint16_t)opcode, true, type, builder->globals.count, {0}};
    if (!spirv_fits(&builder->globals, 3 + operands.count))
        append_global_with_care(builder, id, opcode, type, operands);
    else if (type)
        spirv_write(&builder->globals, opcode, WORDS(type, id), operands);
    else
        spirv_write(&builder->globals, opcode, WORDS(id), operands);
}

void spirv_define_global(Builder *builder, Id id, SpvOp opcode, Id type, WordList operands)
{
    define_global(builder, id, opcode, type, operands);
}

static Id announce_global(Builder *builder, Id id)
{
    if (builder->observer && builder->observer->after_global)
        builder->observer->after_global(builder->observer->context, id);
    return id;
}

Id spirv_fresh_global(Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    Id id = spirv_reserve_id(builder);
    define_global(builder, id, opcode, type, operands);
    return announce_global(builder, id);
}

ALWAYS_INLINED static inline bool global_matches(const Builder *builder, Id id, SpvOp opcode,
                                                 Id type, WordList operands)
{
    const IdInfo *info = &builder->ids.items[id];
    const uint32_t *known = builder->globals.items + info->offset;
    uint32_t skipped = type ? 3 : 2;
    if (info->opcode != opcode || info->type != type ||
        known[0] >> SpvWordCountShift != skipped + operands.count)
        return false;
    for (uint32_t i = 0; i < operands.count; i++) {
        if (known[skipped + i] != operands.items[i])
            return false;
    }
    return true;
}

ALWAYS_INLINED static inline Id find_global(const Builder *builder, uint32_t hash, SpvOp opcode,
                                            Id type, WordList operands)
{
    HashProbe probe = hash_index_probe(&builder->interned, hash);
    for (Id id; (id = hash_index_next(&builder->interned, &probe));) {
        if (global_matches(builder, id, opcode, type, operands))
            return id;
    }
    return 0;
}

Id spirv_find_global(const Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    return find_global(builder, hash_global(opcode, type, operands), opcode, type, operands);
}

ALWAYS_INLINED static inline Id shared_global(Builder *builder, SpvOp opcode, Id type,
                                              WordList operands)
{
    uint32_t hash = hash_global(opcode, type, operands);
    Id id = find_global(builder, hash, opcode, type, operands);
    if (id)
        return id;
    id = spirv_reserve_id(builder);
    define_global(builder, id, opcode, type, operands);
    hash_index_insert(builder->arena, &builder->interned, hash, id);
    return announce_global(builder, id);
}

Id spirv_global(Builder *builder, SpvOp opcode, Id type, WordList operands)
{
    return shared_global(builder, opcode, type, operands);
}

Id spirv_type(Builder *builder, SpvOp opcode, uint32_t first, uint32_t second)
{
    return shared_global(builder, opcode, 0, WORDS(first, second));
}

Id spirv_constant(Builder *builder, Id type, uint32_t word)
{
    return shared_global(builder, SpvOpConstant, type, WORDS(word));
}

void spirv_share_global(Builder *builder, Id id)
{
    SpvOp opcode = spirv_opcode_of(builder, id);
    Id type = spirv_type_of(builder, id);
    WordList operands = spirv_operands_of(builder, id);
    if (!spirv_find_global(builder, opcode, type, operands))
        hash_index_insert(builder->arena, &builder->interned, hash_global(opcode, type, operands),
                          id);
}

Id spirv_forward_pointer(Builder *builder, SpvStorageClass storage)
{
    return spirv_fresh_global(builder, SpvOpTypeForwardPointer, 0, WORDS(storage));
}

void spirv_complete_pointer(Builder *builder, Id pointer, SpvStorageClass storage, Id pointee)
{
    if (spirv_opcode_of(builder, pointer) != SpvOpTypeForwardPointer)
        return;
    spirv_define_global(builder, pointer, SpvOpTypePointer, 0, WORDS(storage, pointee));
    spirv_share_global(builder, pointer);
    announce_global(builder, pointer);
}
