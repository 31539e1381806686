#include "compat/spirv_library.h"

#include "platform/dynamic_library.h"
#include "support/narrow_constants.h"
#include "support/text_buffer.h"

#include <errno.h>
#include <string.h>

/* These follow the layouts and values of SPIRV-Tools' C interface, where 0 means success. */
typedef struct Words {
    const uint32_t *items;
    size_t count;
} Words;

typedef struct Characters {
    const char *items;
    size_t count;
} Characters;

typedef struct Finding {
    size_t line, column, index; /* from 0 */
    const char *message;
} Finding;

typedef void MessageConsumer(int level, const char *file, const void *position, const char *text);
typedef void ValidatorSwitch(void *options, bool is_on);

enum { TEXT_INDENTED = 1 << 3, TEXT_WITH_NAMES = 1 << 6 };

typedef struct Tools {
    DynamicLibrary *library;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declarator. */
#define FUNCTION(result, name, parameters) result(*name) parameters;
#include "compat/spirv_library.def"
#undef FUNCTION
} Tools;

typedef struct Session {
    Tools tools;
    const ToolJob *job;
    Words module;
    int environment;
    void *context;
    Finding *finding;
    TextBuffer output;
} Session;

/* The same leniencies as the programs are given. Each list ends with NULL. */
static const char *const switches_before_optimizing[] = {
    "spvValidatorOptionsSetSkipBlockLayout", "spvValidatorOptionsSetRelaxLogicalPointer",
    "spvValidatorOptionsSetBeforeHlslLegalization", NULL};
static const char *const switches_for_validating[] = {
    "spvValidatorOptionsSetScalarBlockLayout", "spvValidatorOptionsSetWorkgroupScalarBlockLayout",
    "spvValidatorOptionsSetAllowOffsetTextureOperand",
    "spvValidatorOptionsSetAllowVulkan32BitBitwise", NULL};

/* Opening a library that is open already is cheap, and spares the callers a lock. */
static bool load(Tools *tools)
{
    tools->library = platform_library_open("libSPIRV-Tools-opt.so");
    if (!tools->library)
        return false;
    bool is_whole = true;
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of a type. */
#define FUNCTION(result, name, parameters)                                                         \
    tools->name = (result(*) parameters)platform_library_function(tools->library, "spv" #name);    \
    is_whole &= tools->name != NULL;
/* NOLINTEND(bugprone-macro-parentheses) */
#include "compat/spirv_library.def"
#undef FUNCTION
    return is_whole;
}

static bool validate(Session *session, const char *const *switches)
{
    const Tools *tools = &session->tools;
    void *options = tools->ValidatorOptionsCreate();
    for (; *switches; switches++) {
        /* A release without the switch lacks the check too. */
        AnyFunction set = platform_library_function(tools->library, *switches);
        if (set)
            ((ValidatorSwitch *)set)(options, true);
    }
    int failure =
        tools->ValidateWithOptions(session->context, options, &session->module, &session->finding);
    tools->ValidatorOptionsDestroy(options);
    return !failure;
}

static bool take_words(Session *session, int failure, Words *words)
{
    if (!failure)
        buffer_append(&session->output, words->items, words->count * sizeof *words->items);
    session->tools.BinaryDestroy(words);
    return !failure;
}

/* The optimizer must have a consumer, but tells it nothing of whose job a message is about. */
static void ignore_message(int level, const char *file, const void *position, const char *text)
{
    (void)level, (void)file, (void)position, (void)text;
}

static void *create_optimizer(const Session *session)
{
    const Tools *tools = &session->tools;
    void *optimizer = tools->OptimizerCreate(session->environment);
    tools->OptimizerSetMessageConsumer(optimizer, ignore_message);
    for (unsigned flag = OPTIMIZE_STRIP_DEBUG; flag <= OPTIMIZE_SIZE; flag <<= 1) {
        if (session->job->optimizer_flags & flag)
            tools->OptimizerRegisterPassFromFlag(optimizer, tool_pass((OptimizerFlag)flag));
    }
    return optimizer;
}

static bool optimize(Session *session)
{
    const Tools *tools = &session->tools;
    const ToolJob *job = session->job;
    if ((job->optimizer_flags & OPTIMIZE_VALIDATE_FIRST) &&
        !validate(session, switches_before_optimizing))
        return false;
    void *options = tools->OptimizerOptionsCreate();
    tools->OptimizerOptionsSetRunValidator(options, false);
    tools->OptimizerOptionsSetPreserveBindings(options,
                                               job->optimizer_flags & OPTIMIZE_PRESERVE_BINDINGS);
    if (job->max_id_bound)
        tools->OptimizerOptionsSetMaxIdBound(options, job->max_id_bound);
    void *optimizer = create_optimizer(session);
    Words *words = NULL;
    int failure = tools->OptimizerRun(optimizer, session->module.items, session->module.count,
                                      &words, options);
    tools->OptimizerDestroy(optimizer);
    tools->OptimizerOptionsDestroy(options);
    return take_words(session, failure, words);
}

static bool disassemble(Session *session)
{
    Characters *text = NULL;
    int failure =
        session->tools.BinaryToText(session->context, session->module.items, session->module.count,
                                    TEXT_INDENTED | TEXT_WITH_NAMES, &text, &session->finding);
    if (!failure)
        buffer_append(&session->output, text->items, text->count);
    session->tools.TextDestroy(text);
    return !failure;
}

static bool assemble(Session *session)
{
    Words *words = NULL;
    int failure = session->tools.TextToBinary(session->context, session->job->input,
                                              session->job->length, &words, &session->finding);
    return take_words(session, failure, words);
}

static bool perform(Session *session)
{
    if (session->job->tool == TOOL_ASSEMBLE)
        return assemble(session);
    session->module = (Words){session->job->input, session->job->length / sizeof(uint32_t)};
    switch (session->job->tool) {
    case TOOL_OPTIMIZE: return optimize(session);
    case TOOL_VALIDATE: return validate(session, switches_for_validating);
    default: return disassemble(session);
    }
}

static TextBuffer describe_finding(const Session *session)
{
    const Finding *finding = session->finding;
    TextBuffer text = {0};
    if (finding && session->job->tool == TOOL_ASSEMBLE)
        buffer_format(&text, "%zu:%zu: ", finding->line + 1, finding->column + 1);
    if (finding)
        buffer_format(&text, "%s\n", finding->message);
    return text;
}

int tool_run_library(const ToolJob *job, ProgramResult *result)
{
    *result = (ProgramResult){0};
    Session session = {.job = job};
    const Tools *tools = &session.tools;
    if (!load(&session.tools) ||
        !tools->ParseTargetEnv(tool_environment(job), &session.environment))
        return ENOENT;
    session.context = tools->ContextCreate(session.environment);
    result->succeeded = perform(&session);
    TextBuffer messages = describe_finding(&session);
    tools->DiagnosticDestroy(session.finding);
    tools->ContextDestroy(session.context);
    result->output = (FileContents){.bytes = session.output.bytes, .length = session.output.length};
    result->messages = (FileContents){.bytes = messages.bytes, .length = messages.length};
    if (session.output.is_out_of_memory)
        return ENOMEM;
    bool is_optimized = job->tool == TOOL_OPTIMIZE && result->succeeded;
    return is_optimized && !narrow_constants_declare(&result->output) ? ENOMEM : 0;
}

/* Its complaint then names the option. */
static bool is_too_old_for_target(const ProgramResult *result)
{
    TextBuffer messages = {0};
    buffer_append(&messages, result->messages.bytes, result->messages.length);
    bool names_option = strstr(buffer_text(&messages), "--target-env");
    buffer_destroy(&messages);
    return !result->succeeded && names_option;
}

int tool_run(const ToolJob *job, ProgramResult *result)
{
    int error = tool_run_library(job, result);
    if (error != ENOENT)
        return error;
    error = tool_run_program(job, result);
    return !error && is_too_old_for_target(result) ? ENOENT : error;
}

const char *tool_obstacle(int error)
{
    return error == ENOENT ? "the tool is missing, or too old for the target; " SPIRV_TOOLS_ADVICE
                           : strerror(error);
}
