/* The usual ways to construct a value of each type. The language allows more mixtures than these.
 */
#include "query/signatures/writer.h"
#include "types/spelling.h"

typedef struct Constructors {
    Arena *arena;
    const TypeTable *types;
    TypeId type;
    Overloads overloads;
    /* The one being written: */
    SignatureWriter writer;
    VECTOR(Parameter) parameters;
} Constructors;

static void begin(Constructors *list)
{
    list->writer = (SignatureWriter){.text.arena = list->arena};
    memset(&list->parameters, 0, sizeof list->parameters);
    type_append_spelling(&list->writer.text, list->types, list->type);
}

static void note_parameter(Constructors *list, TypeId type)
{
    VECTOR_PUSH(list->arena, &list->parameters,
                (Parameter){.type = type, .direction = DIRECTION_IN});
}

static void add_parameter(Constructors *list, TypeId type, const char *name)
{
    signature_begin_parameter(&list->writer);
    signature_write_declarator(&list->writer, list->types, type, name);
    note_parameter(list, type);
}

static void add_overload(Constructors *list, const glspv_signature *shown, bool is_variadic)
{
    VECTOR_PUSH(list->arena, &list->overloads,
                (Overload){shown, list->parameters.items, list->parameters.count, is_variadic});
}

static void end(Constructors *list)
{
    add_overload(list, signature_finish(&list->writer), false);
}

static void add_single(Constructors *list, TypeId type, const char *name)
{
    begin(list);
    add_parameter(list, type, name);
    end(list);
}

static void add_variadic(Constructors *list, TypeId type, const char *name)
{
    begin(list);
    add_parameter(list, type, name);
    signature_begin_parameter(&list->writer);
    text_append(&list->writer.text, "...");
    add_overload(list, signature_finish(&list->writer), true);
}

/* Each way to cut the components into runs. A bit of `joins` ties a component to the next. */
static void add_vector(Constructors *list)
{
    ScalarKind scalar = type_scalar(list->type);
    unsigned size = type_rows(list->type);
    for (unsigned joins = 0; joins < (1U << size) / 2; joins++) {
        begin(list);
        for (unsigned first = 0, last = 0; last < size; last++) {
            if (joins >> last & 1U)
                continue;
            unsigned count = last - first + 1;
            add_parameter(list, type_vector(scalar, count),
                          arena_copy_string(list->arena, &"xyzw"[first], count));
            first = last + 1;
        }
        end(list);
    }
    add_single(list, TYPE_SCALAR(scalar), "all");
}

static void add_matrix(Constructors *list)
{
    ScalarKind scalar = type_scalar(list->type);
    unsigned rows = type_rows(list->type), columns = type_columns(list->type);
    begin(list);
    for (unsigned column = 0; column < columns; column++) {
        add_parameter(list, TYPE_VECTOR(scalar, rows), "column");
        text_append_unsigned(&list->writer.text, column);
    }
    end(list);
    begin(list);
    for (unsigned i = 0; i < columns * rows; i++) {
        add_parameter(list, TYPE_SCALAR(scalar), NULL);
        text_format(&list->writer.text, " %c%u", "xyzw"[i % rows], i / rows);
    }
    end(list);
    add_single(list, TYPE_SCALAR(scalar), "diagonal");
    add_single(list, list->type, "other");
}

static void add_struct(Constructors *list)
{
    const StructType *info = type_struct_info(list->types, list->type);
    for (uint32_t i = 0; i < info->member_count; i++)
        note_parameter(list, info->members[i].type);
    add_overload(list, signature_of_struct(list->arena, list->types, list->type), false);
}

static void add_combined_sampler(Constructors *list)
{
    TypeId type = list->type;
    begin(list);
    add_parameter(list,
                  TYPE_IMAGE(IMAGE_TEXTURE, type_scalar(type), image_dim(type),
                             type & (IMAGE_ARRAYED | IMAGE_MULTISAMPLED)),
                  "t");
    add_parameter(list, TYPE_IMAGE(IMAGE_SAMPLER, SCALAR_FLOAT, DIM_NONE, type & IMAGE_SHADOW),
                  "s");
    end(list);
}

Overloads overloads_of_constructor(Arena *arena, const TypeTable *types, TypeId type)
{
    Constructors list = {.arena = arena, .types = types, .type = type};
    if (type_is_scalar(type)) {
        add_single(&list, type, "value");
    } else if (type_is_vector(type)) {
        add_vector(&list);
    } else if (type_is_matrix(type)) {
        add_matrix(&list);
    } else if (type_is_array(type)) {
        add_variadic(&list, type_element(types, type), "element");
    } else if (type_is_struct(type)) {
        add_struct(&list);
    } else if (type_is_image_of(type, IMAGE_COMBINED)) {
        add_combined_sampler(&list);
    } else if (type_kind(type) == KIND_REFERENCE) {
        add_single(&list, TYPE_SCALAR(SCALAR_UINT64), "address");
        add_single(&list, TYPE_VECTOR(SCALAR_UINT, 2), "address");
    } else if (type_is_parameterized_value(types, type)) {
        if (type_is_parameterized_vector(types, type))
            add_variadic(&list, TYPE_SCALAR(type_scalar(type)), "component");
        add_single(&list, TYPE_SCALAR(type_scalar(type)), "all");
        add_single(&list, type, "other");
    }
    return list.overloads;
}
