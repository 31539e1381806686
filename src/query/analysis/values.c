/* Writes the value of a constant as GLSL. */
#include "query/analysis/state.h"
#include "types/spelling.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Nobody reads more in an editor's tip. */
enum { MOST_COMPONENTS = 256 };

typedef struct ValueWriter {
    const TypeTable *types;
    Text *out;
    const Scalar *next;
    uint32_t room; /* in components */
} ValueWriter;

static bool reads_back(double value, int digits, bool is_double)
{
    char text[64];
    snprintf(text, sizeof text, "%.*g", digits, value);
    return is_double ? strtod(text, NULL) == value : strtof(text, NULL) == (float)value;
}

/* With the fewest digits that give the same number. */
static void write_real(Text *out, double value, bool is_double)
{
    const double float_overflow = 0x1.ffffffp127;
    if (isnan(value) || fabs(value) >= (is_double ? HUGE_VAL : float_overflow)) {
        text_append(out, isnan(value) ? "0.0 / 0.0" : value < 0 ? "-1.0 / 0.0" : "1.0 / 0.0");
        return;
    }
    value = is_double ? value : (double)(float)value;
    /* Fewer would write 100.0 with an exponent, and trailing zeros are dropped in any case. */
    int digits = is_double ? DBL_DIG : FLT_DIG;
    while (digits < DBL_DECIMAL_DIG && !reads_back(value, digits, is_double))
        digits++;
    size_t start = out->length;
    text_append_real(out, value, digits);
    if (!strpbrk(text_string(out) + start, ".e"))
        text_append(out, ".0");
}

static const char *suffix_of(ScalarKind kind)
{
    switch (kind) {
    case SCALAR_UINT: return "u";
    case SCALAR_INT16: return "s";
    case SCALAR_UINT16: return "us";
    case SCALAR_INT64: return "l";
    case SCALAR_UINT64: return "ul";
    case SCALAR_FLOAT16: return "hf";
    case SCALAR_DOUBLE: return "lf";
    default: return "";
    }
}

static void write_scalar(Text *out, ScalarKind kind, Scalar value)
{
    switch (scalar_class(kind)) {
    case CLASS_BOOL: text_append(out, value.u ? "true" : "false"); break;
    case CLASS_SIGNED: text_format(out, "%lld", (long long)value.i); break;
    case CLASS_UNSIGNED: text_append_unsigned(out, value.u); break;
    case CLASS_FLOAT: write_real(out, value.f, kind == SCALAR_DOUBLE); break;
    }
    text_append(out, suffix_of(kind));
}

static void write_part(ValueWriter *writer, TypeId type)
{
    const TypeTable *types = writer->types;
    if (type_is_scalar(type)) {
        write_scalar(writer->out, type_scalar(type), *writer->next++);
        writer->room--;
        return;
    }
    text_format(writer->out, "%s(", type_spelling(types, type));
    const StructType *info = type_is_struct(type) ? type_struct_info(types, type) : NULL;
    for (uint32_t i = 0; i < type_length(types, type); i++) {
        text_append(writer->out, i ? ", " : "");
        if (writer->room == 0) {
            text_append(writer->out, "...");
            break;
        }
        write_part(writer, info ? info->members[i].type : type_element(types, type));
    }
    text_append_char(writer->out, ')');
}

bool write_value(const TypeTable *types, TypeId type, const Scalar *components, Text *out)
{
    const uint32_t unwritable = CONTAINS_ERROR | CONTAINS_OPAQUE | CONTAINS_REFERENCE |
                                CONTAINS_SPIRV_TYPE | CONTAINS_PARAMETERIZED |
                                CONTAINS_UNSIZED_ARRAY | CONTAINS_SPECIALIZED_SIZE;
    if (!components || (type_contents(types, type) & unwritable) ||
        type_component_count(types, type) == 0)
        return false;
    write_part(&(ValueWriter){types, out, components, MOST_COMPONENTS}, type);
    return true;
}
