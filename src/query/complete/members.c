/* What can follow a '.': members, swizzles and length(). */
#include "query/complete/completer.h"

enum { MAX_SWIZZLE = 4 };

static const char letter_sets[][MAX_SWIZZLE + 1] = {"xyzw", "rgba", "stpq"};

static void offer_fields(Completer *completer, Sema *sema, const StructType *info)
{
    Language language = language_of(sema);
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        const BuiltinVariable *builtin = member->qualifiers.builtin;
        if (!builtin ||
            language_permits(&language, builtin->permission.core, builtin->permission.extensions))
            offer(completer, member->name->text, GLSPV_CANDIDATE_MEMBER,
                  member->type == TYPE_ERROR ? NULL : spell(sema, member->type), 0);
    }
}

static void offer_swizzle(Completer *completer, Sema *sema, TypeId type, const char *letters,
                          uint32_t distance)
{
    TypeId result = type_vector(type_scalar(type), (unsigned)strlen(letters));
    offer(completer, letters, GLSPV_CANDIDATE_SWIZZLE, spell(sema, result), distance);
}

/* Those with so many components, in their order and each once. */
static void offer_ordered(Completer *completer, Sema *sema, TypeId type, uint32_t set, size_t count)
{
    for (unsigned chosen = 1; chosen < 1U << type_rows(type); chosen++) {
        char letters[MAX_SWIZZLE + 1] = "";
        size_t length = 0;
        for (unsigned i = 0; i < MAX_SWIZZLE; i++) {
            if (chosen >> i & 1U)
                letters[length++] = letter_sets[set][i];
        }
        if (length == count)
            offer_swizzle(completer, sema, type, letters, set);
    }
}

/* There are a thousand swizzles in all, so of the others only those that the word leads to. */
static void offer_continuations(Completer *completer, Sema *sema, TypeId type, uint32_t set)
{
    const char *typed = completer->spot.typed;
    size_t length = strlen(typed);
    char own[MAX_SWIZZLE + 1] = "", letters[MAX_SWIZZLE + 1] = "";
    memcpy(own, letter_sets[set], type_rows(type));
    if (length == 0 || length > MAX_SWIZZLE || strspn(typed, own) < length)
        return;
    memcpy(letters, typed, length + 1);
    offer_swizzle(completer, sema, type, letters, set);
    for (const char *next = own; *next && length < MAX_SWIZZLE; next++) {
        letters[length] = *next;
        offer_swizzle(completer, sema, type, letters, set);
    }
}

static void offer_swizzles(Completer *completer, Sema *sema, TypeId type)
{
    for (uint32_t set = 0; set < COUNT_OF(letter_sets); set++) {
        for (size_t count = 1; count <= type_rows(type); count++)
            offer_ordered(completer, sema, type, set, count);
        offer_continuations(completer, sema, type, set);
    }
}

static bool has_length(const Sema *sema, TypeId type)
{
    if (type_is_array(type))
        return has_feature(sema, FEATURE_array_values);
    if (type_is_numeric(type))
        return !type_is_scalar(type) && has_feature(sema, FEATURE_vector_length);
    return type_has_components(sema->types, type);
}

void offer_members(Completer *completer, Sema *sema, TypeId type)
{
    if (type_is_struct(type) || type_kind(type) == KIND_REFERENCE)
        offer_fields(completer, sema, type_struct_info(sema->types, type));
    if (type_is_vector(type) || (type_is_scalar(type) && has_feature(sema, FEATURE_scalar_swizzle)))
        offer_swizzles(completer, sema, type);
    if (!has_length(sema, type))
        return;
    offer(completer, "length", GLSPV_CANDIDATE_FUNCTION, "int length()", DISTANCE_BUILT_IN);
    if (has_extension(sema, GL_EXT_shader_64bit_indexing))
        offer(completer, "length64", GLSPV_CANDIDATE_FUNCTION, "int64_t length64()",
              DISTANCE_BUILT_IN);
}
