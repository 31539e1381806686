/* Rules for atomic functions, and for the memory semantics that they and barriers take. */
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"
#include "spirv/grammar/enums.h"

enum {
    ACQUIRE = SpvMemorySemanticsAcquireMask,
    RELEASE = SpvMemorySemanticsReleaseMask,
    ACQUIRE_RELEASE = SpvMemorySemanticsAcquireReleaseMask,
    ORDERINGS = ACQUIRE | RELEASE | ACQUIRE_RELEASE,
    AVAILABLE = SpvMemorySemanticsMakeAvailableMask,
    VISIBLE = SpvMemorySemanticsMakeVisibleMask,
    VOLATILE = SpvMemorySemanticsVolatileMask,
    ALL_SEMANTICS = ORDERINGS | AVAILABLE | VISIBLE | VOLATILE,
    ALL_STORAGES = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsWorkgroupMemoryMask |
                   SpvMemorySemanticsImageMemoryMask | SpvMemorySemanticsOutputMemoryMask
};

/* GLSL gives them as two arguments. */
typedef struct Semantics {
    uint32_t storages, flags;
} Semantics;

static bool acquires(Semantics semantics)
{
    return semantics.flags & (ACQUIRE | ACQUIRE_RELEASE);
}

static bool releases(Semantics semantics)
{
    return semantics.flags & (RELEASE | ACQUIRE_RELEASE);
}

static const char *semantics_fault(Semantics semantics)
{
    uint32_t ordering = semantics.flags & ORDERINGS;
    if ((semantics.flags & ~(uint32_t)ALL_SEMANTICS) ||
        (semantics.storages & ~(uint32_t)ALL_STORAGES))
        return "the semantics hold unknown bits";
    if (ordering & (ordering - 1))
        return "acquire, release and acquire-release exclude each other";
    if (!ordering != !semantics.storages)
        return "an acquire or release and the storage semantics need each other";
    if ((semantics.flags & AVAILABLE) && !releases(semantics))
        return "making writes available needs a release";
    if ((semantics.flags & VISIBLE) && !acquires(semantics))
        return "making writes visible needs an acquire";
    return NULL;
}

static const char *operation_fault(uint32_t opcode, Semantics semantics)
{
    bool is_barrier = opcode == SpvOpMemoryBarrier || opcode == SpvOpControlBarrier ||
                      opcode == SpvOpControlBarrierArriveEXT ||
                      opcode == SpvOpControlBarrierWaitEXT;
    if (is_barrier && (semantics.flags & VOLATILE))
        return "a barrier cannot be volatile";
    if (opcode == SpvOpMemoryBarrier && !(semantics.flags & ORDERINGS))
        return "it must acquire or release";
    if ((opcode == SpvOpAtomicLoad || opcode == SpvOpControlBarrierWaitEXT) && releases(semantics))
        return "it cannot release";
    if ((opcode == SpvOpAtomicStore || opcode == SpvOpControlBarrierArriveEXT) &&
        acquires(semantics))
        return "it cannot acquire";
    return NULL;
}

/* The semantics of a comparison that fails. */
static const char *unequal_fault(Semantics equal, Semantics unequal)
{
    if (releases(unequal))
        return "a failed comparison cannot release";
    if ((equal.flags ^ unequal.flags) & VOLATILE)
        return "both semantics must be volatile, or neither";
    if ((unequal.storages & ~equal.storages) || (unequal.flags & ~equal.flags & VISIBLE) ||
        (acquires(unequal) && !acquires(equal)))
        return "a failed comparison cannot have stronger semantics than one that succeeds";
    return NULL;
}

static const char *scope_fault(const Sema *sema, const Expr *scope)
{
    if (!expr_is_folded(scope) || !dialect_makes_spirv(sema->dialect))
        return NULL;
    uint64_t value = scope->constant.values[0].u;
    return value < SpvScopeDevice || value > SpvScopeShaderCallKHR
               ? "its scope must be one of the constants gl_Scope*"
               : NULL;
}

static bool needs_vulkan_model(const Expr *scope, Semantics semantics)
{
    return (expr_is_folded(scope) && scope->constant.values[0].u == SpvScopeQueueFamily) ||
           (semantics.flags & (AVAILABLE | VISIBLE | VOLATILE)) ||
           (semantics.storages & SpvMemorySemanticsOutputMemoryMask);
}

static void check_semantics(Sema *sema, const Expr *call, uint32_t scope_argument)
{
    const BuiltinFunction *function = call->builtin->function;
    Semantics first = {0};
    const Expr *culprit = call->arguments[scope_argument];
    const char *fault = scope_fault(sema, culprit);
    for (uint32_t i = scope_argument + 1; !fault && i + 1 < call->argument_count; i += 2) {
        const Expr *storages = call->arguments[i];
        const Expr *flags = call->arguments[i + 1];
        culprit = flags;
        if (!expr_is_folded(storages) || !expr_is_folded(flags)) {
            fault = "its memory semantics must be constants";
            break;
        }
        Semantics semantics = {(uint32_t)storages->constant.values[0].u,
                               (uint32_t)flags->constant.values[0].u};
        fault = semantics_fault(semantics);
        if (!fault)
            fault = i == scope_argument + 1
                        ? operation_fault(function->lowering.opcodes[CLASS_UNSIGNED], semantics)
                        : unequal_fault(first, semantics);
        if (needs_vulkan_model(call->arguments[scope_argument], semantics)) {
            sema->unit->flags |= UNIT_HAS_VULKAN_SEMANTICS;
            note_memory_model_cause(sema, call->location);
        }
        first = semantics;
    }
    if (fault)
        fail_on(sema, culprit, call->location, DIAG_invalid_builtin_call, function->name, fault);
}

void check_memory_semantics(Sema *sema, const Expr *call, uint32_t scope_argument)
{
    const Expr *scope = call->arguments[scope_argument];
    sema_require(sema, call->location, FEATURE_memory_scopes);
    if (!expr_is_constant(scope))
        fail_on(sema, scope, scope->location, DIAG_argument_not_constant, scope_argument + 1);
    check_semantics(sema, call, scope_argument);
}

void check_scoped_barrier(Sema *sema, const Expr *call)
{
    check_semantics(sema, call, call->argument_count - 3);
}

static bool is_shared_memory(const Expr *memory)
{
    if (expr_is_behind_reference(memory))
        return true;
    const Variable *root = expr_root_variable(memory);
    Storage storage = root ? (Storage)root->qualifiers.storage : STORAGE_LOCAL;
    return storage == STORAGE_BUFFER || storage == STORAGE_SHARED ||
           storage == STORAGE_TASK_PAYLOAD || storage == STORAGE_SPIRV;
}

void check_atomic(Sema *sema, const Expr *call)
{
    enum { MOST_PLAIN_ARGUMENTS = 3 };
    const Expr *memory = call->arguments[0];
    const BuiltinFunction *function = call->builtin->function;
    if (!is_shared_memory(memory))
        fail_on(sema, memory, call->location, DIAG_invalid_builtin_call, function->name,
                "its first argument must be in a buffer or shared variable");
    if (call->argument_count > MOST_PLAIN_ARGUMENTS) {
        bool compares = function->lowering.opcodes[CLASS_UNSIGNED] == SpvOpAtomicCompareExchange;
        check_memory_semantics(sema, call, call->argument_count - (compares ? 5 : 3));
    }
}
