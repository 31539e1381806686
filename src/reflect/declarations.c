/* Puts a declaration's type and qualifiers in the terms of `glspv_variable`. */
#include "interface/descriptors.h"
#include "lang/layout_ids.h"
#include "reflect/describer.h"
#include "types/spelling.h"

static const glspv_variable blank_variable = {
    .scalar_bits = GLSPV_ABSENT,
    .rows = GLSPV_ABSENT,
    .columns = GLSPV_ABSENT,
    .offset = GLSPV_ABSENT,
    .size = GLSPV_ABSENT,
    .matrix_stride = GLSPV_ABSENT,
    .alignment = GLSPV_ABSENT,
    .descriptor_type = GLSPV_DESCRIPTOR_NONE,
    .descriptor_count = GLSPV_ABSENT,
    .set = GLSPV_ABSENT,
    .binding = GLSPV_ABSENT,
    .input_attachment_index = GLSPV_ABSENT,
    .location = GLSPV_ABSENT,
    .location_count = GLSPV_ABSENT,
    .component = GLSPV_ABSENT,
    .index = GLSPV_ABSENT,
    .constant_id = GLSPV_ABSENT,
};

glspv_descriptor_type descriptor_type_of(const TypeTable *types, TypeId type,
                                         const Qualifiers *qualifiers)
{
    static const glspv_descriptor_type public_types[DESCRIPTOR_KIND_COUNT] = {
        [DESCRIPTOR_NONE] = GLSPV_DESCRIPTOR_NONE,
        [DESCRIPTOR_SAMPLER] = GLSPV_DESCRIPTOR_SAMPLER,
        [DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = GLSPV_DESCRIPTOR_COMBINED_IMAGE_SAMPLER,
        [DESCRIPTOR_SAMPLED_IMAGE] = GLSPV_DESCRIPTOR_SAMPLED_IMAGE,
        [DESCRIPTOR_STORAGE_IMAGE] = GLSPV_DESCRIPTOR_STORAGE_IMAGE,
        [DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = GLSPV_DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
        [DESCRIPTOR_STORAGE_TEXEL_BUFFER] = GLSPV_DESCRIPTOR_STORAGE_TEXEL_BUFFER,
        [DESCRIPTOR_UNIFORM_BUFFER] = GLSPV_DESCRIPTOR_UNIFORM_BUFFER,
        [DESCRIPTOR_STORAGE_BUFFER] = GLSPV_DESCRIPTOR_STORAGE_BUFFER,
        [DESCRIPTOR_INPUT_ATTACHMENT] = GLSPV_DESCRIPTOR_INPUT_ATTACHMENT,
        [DESCRIPTOR_ACCELERATION_STRUCTURE] = GLSPV_DESCRIPTOR_ACCELERATION_STRUCTURE,
        [DESCRIPTOR_TENSOR] = GLSPV_DESCRIPTOR_TENSOR,
    };
    return public_types[descriptor_kind_of(types, type, qualifiers)];
}

static void describe_components(glspv_variable *variable, const TypeTable *types, TypeId type)
{
    static const glspv_scalar_type scalar_types[] = {
        [CLASS_FLOAT] = GLSPV_SCALAR_FLOAT,
        [CLASS_SIGNED] = GLSPV_SCALAR_INT,
        [CLASS_UNSIGNED] = GLSPV_SCALAR_UINT,
        [CLASS_BOOL] = GLSPV_SCALAR_BOOL,
    };
    if (type_is_numeric(type)) {
        variable->rows = type_rows(type);
        variable->columns = type_columns(type);
    } else if (type_is_parameterized_vector(types, type)) {
        variable->rows = type_length(types, type);
        variable->columns = 1;
    } else if (type_kind(type) != KIND_IMAGE || image_class(type) == IMAGE_SAMPLER) {
        return;
    }
    variable->scalar_type = scalar_types[scalar_class(type_scalar(type))];
    variable->scalar_bits = scalar_bits(type_scalar(type));
}

static glspv_dimension dimension_of(const TypeTable *types, TypeId array)
{
    ArraySize size = type_array_info(types, array)->size;
    glspv_dimension dimension = {.length = declared_length(types, array),
                                 .constant_id = GLSPV_ABSENT,
                                 .stride = GLSPV_ABSENT,
                                 .is_specialized = size.sizing == SIZE_SPECIALIZED};
    if (size.specialization && size.specialization->kind == EXPR_VARIABLE)
        dimension.constant_id = layout_value_or_absent(
            &size.specialization->variable->qualifiers.layout, LAYOUT_CONSTANT_ID);
    return dimension;
}

static glspv_dimension *describe_dimensions(Describer *describer, glspv_variable *variable,
                                            TypeId type)
{
    const TypeTable *types = describer->types;
    size_t count = 0;
    for (TypeId rest = type; type_is_array(rest); rest = type_element(types, rest))
        count++;
    if (count == 0)
        return NULL;
    glspv_dimension *dimensions = ARENA_ARRAY(describer->arena, glspv_dimension, count);
    const glspv_dimension **list = ARENA_ARRAY(describer->arena, const glspv_dimension *, count);
    for (size_t i = 0; i < count; i++, type = type_element(types, type)) {
        dimensions[i] = dimension_of(types, type);
        list[i] = &dimensions[i];
    }
    variable->dimensions = list;
    variable->dimension_count = count;
    return dimensions;
}

/* A block is read-only or write-only if all its members are. */
static void describe_access(glspv_variable *variable, const StructType *block, uint64_t flags)
{
    uint64_t common = block && block->member_count ? QUALIFIERS_MEMORY : 0;
    for (uint32_t i = 0; block && i < block->member_count; i++)
        common &= block->members[i].qualifiers.flags;
    variable->is_readonly = (flags | common) & QUALIFIER_READONLY;
    variable->is_writeonly = (flags | common) & QUALIFIER_WRITEONLY;
}

static glspv_variable *new_variable(Describer *describer, const Name *name, TypeId element,
                                    const Qualifiers *qualifiers)
{
    glspv_variable *variable = arena_copy(describer->arena, &blank_variable, sizeof *variable);
    describer->part_count++;
    variable->name = name ? name->text : "";
    variable->type_name = type_spelling(describer->types, element);
    describe_access(variable, struct_within(describer->types, element), qualifiers->flags);
    return variable;
}

Draft describe_declaration(Describer *describer, const Name *name, TypeId type,
                           const Qualifiers *qualifiers)
{
    const TypeTable *types = describer->types;
    const Layout *layout = &qualifiers->layout;
    TypeId element = type_without_arrays(types, type);
    glspv_variable *variable = new_variable(describer, name, element, qualifiers);
    describe_components(variable, types, element);
    variable->referent = find_referent(describer, element);
    variable->descriptor_type = descriptor_type_of(types, element, qualifiers);
    if (variable->descriptor_type != GLSPV_DESCRIPTOR_NONE) {
        uint64_t count = total_length(types, type);
        variable->descriptor_count = count < GLSPV_ABSENT ? (uint32_t)count : GLSPV_ABSENT - 1;
    }
    variable->input_attachment_index = layout_value_or_absent(layout, LAYOUT_INPUT_ATTACHMENT);
    variable->location = layout_value_or_absent(layout, LAYOUT_LOCATION);
    variable->component = layout_value_or_absent(layout, LAYOUT_COMPONENT);
    variable->index = layout_value_or_absent(layout, LAYOUT_INDEX);
    variable->is_patch = qualifiers_have(qualifiers, QUALIFIER_PATCH);
    if (layout->format != FORMAT_NONE)
        variable->format = image_format_spelling((ImageFormat)layout->format);
    return (Draft){variable, describe_dimensions(describer, variable, type)};
}

/* Each unit that declares a block has a type of its own for it. */
static glspv_variable *add_referent(Describer *describer, TypeId block)
{
    HashProbe probe =
        hash_index_probe(&describer->referent_index, type_hash(describer->types, 0, block));
    for (uint32_t entry; (entry = hash_index_next(&describer->referent_index, &probe));) {
        const Referent *known = &describer->referents.items[entry - 1];
        if (types_equal(describer->types, known->block, block))
            return known->description;
    }
    const StructType *info = type_struct_info(describer->types, block);
    Referent referent = {block, new_variable(describer, NULL, block, &info->qualifiers)};
    VECTOR_PUSH(describer->scratch, &describer->referents, referent);
    hash_index_insert(describer->scratch, &describer->referent_index, probe.hash,
                      describer->referents.count);
    return referent.description;
}

const glspv_variable *find_referent(Describer *describer, TypeId type)
{
    if (type_kind(type) != KIND_REFERENCE && !type_is_buffer_type(describer->types, type))
        return NULL;
    glspv_variable **known = &describer->referent_of[type_index(type)];
    if (!*known)
        *known = add_referent(describer, type_referent(type));
    return *known;
}
