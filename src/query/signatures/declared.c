/* The signatures of what a shader declares. */
#include "query/signatures/writer.h"
#include "types/spelling.h"

const glspv_signature *signature_of_function(Arena *arena, const TypeTable *types,
                                             const Function *function)
{
    SignatureWriter writer = {.text.arena = arena};
    const Signature *signature = &function->signature;
    type_append_spelling(&writer.text, types, signature->result);
    text_append_char(&writer.text, ' ');
    text_append(&writer.text, function->name->text);
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const Variable *variable = function->parameters[i];
        signature_begin_parameter(&writer);
        if (variable->qualifiers.storage == STORAGE_READ_ONLY)
            text_append(&writer.text, "const ");
        signature_write_direction(&writer, (Direction)signature->parameters[i].direction);
        signature_write_declarator(&writer, types, signature->parameters[i].type,
                                   variable->name ? variable->name->text : NULL);
    }
    return signature_finish(&writer);
}

const glspv_signature *signature_of_struct(Arena *arena, const TypeTable *types, TypeId type)
{
    SignatureWriter writer = {.text.arena = arena};
    const StructType *info = type_struct_info(types, type);
    type_append_spelling(&writer.text, types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        signature_begin_parameter(&writer);
        signature_write_declarator(&writer, types, info->members[i].type,
                                   info->members[i].name->text);
    }
    return signature_finish(&writer);
}

const glspv_signature *signature_of_macro(Arena *arena, const Name *name,
                                          const Name *const *parameters, uint32_t count)
{
    SignatureWriter writer = {.text.arena = arena};
    text_append(&writer.text, name->text);
    for (uint32_t i = 0; i < count; i++) {
        signature_begin_parameter(&writer);
        text_append(&writer.text, parameters[i]->text);
    }
    return signature_finish(&writer);
}
