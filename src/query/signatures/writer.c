/* The punctuation of a signature. */
#include "query/signatures/writer.h"

#include "types/spelling.h"

static void end_parameter(SignatureWriter *writer, const char *mark)
{
    if (writer->parameters.count)
        VECTOR_LAST(&writer->parameters).end = (uint32_t)writer->text.length;
    text_append(&writer->text, mark);
}

void signature_begin_parameter(SignatureWriter *writer)
{
    end_parameter(writer, writer->parameters.count ? ", " : "(");
    glspv_span span = {GLSPV_ABSENT, (uint32_t)writer->text.length, 0};
    VECTOR_PUSH(writer->text.arena, &writer->parameters, span);
}

void signature_write_direction(SignatureWriter *writer, Direction direction)
{
    if (direction & DIRECTION_OUT)
        text_append(&writer->text, direction == DIRECTION_OUT ? "out " : "inout ");
}

void signature_write_declarator(SignatureWriter *writer, const TypeTable *types, TypeId type,
                                const char *name)
{
    Text *text = &writer->text;
    type_append_spelling(text, types, type_without_arrays(types, type));
    if (name) {
        text_append_char(text, ' ');
        text_append(text, name);
    }
    if (!type_is_array(type))
        return;
    Text whole = {.arena = text->arena};
    type_append_spelling(&whole, types, type);
    text_append(text, strchr(text_string(&whole), '['));
}

glspv_signature *signature_finish(SignatureWriter *writer)
{
    end_parameter(writer, writer->parameters.count ? ")" : "()");
    const char *text = text_string(&writer->text);
    glspv_signature *signature = ARENA_NEW(writer->text.arena, glspv_signature);
    signature->text = text;
    signature->parameters = writer->parameters.items;
    signature->parameter_count = writer->parameters.count;
    signature->is_available = true;
    return signature;
}
