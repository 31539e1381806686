/* Reads the parameters of questions, and lends src/assist the project. */
#include "lsp/features/queries.h"

Subject *query_subject(Call *call)
{
    Subject *subject = call_subject(call);
    return subject && subject_analyze(subject) ? subject : NULL;
}

Subject *query_subject_at(Call *call, uint32_t *offset)
{
    return call_offset(call, json_object_get(call->params, "position"), offset)
               ? query_subject(call)
               : NULL;
}

Subject *query_subject_in(Call *call, uint32_t *start, uint32_t *end)
{
    return call_offset(call, value_at(call->params, "range.start"), start) &&
                   call_offset(call, value_at(call->params, "range.end"), end)
               ? query_subject(call)
               : NULL;
}

typedef struct Visit {
    ShaderVisit *visit;
    void *state;
} Visit;

static bool pass_on(Call *call, Subject *subject, void *user)
{
    (void)call;
    const Visit *visit = user;
    return visit->visit(visit->state, subject);
}

static void each_shader(void *user, const char *file_name, ShaderVisit *visit, void *state)
{
    Tourist *tourist = user;
    if (tourist->call->error ||
        !call_each_shader(tourist->call, file_name, pass_on, &(Visit){visit, state}))
        tourist->has_missed_some = true;
}

const Shaders *query_shaders(Call *call, Tourist *tourist)
{
    *tourist = (Tourist){{each_shader, tourist}, call, false};
    return &tourist->shaders;
}

json_t *query_result(Call *call, json_t *result, bool is_whole)
{
    if (is_whole)
        return result;
    json_decref(result);
    return call_fail(call, CALL_INTERNAL_ERROR, "out of memory");
}
