/* Rules for atomic functions, and for the memory semantics that they and barriers take. */
#include "sema/internal.h"
#include "spirv/enums.h"

enum {
    ACQUIRE = SpvMemorySemanticsAcquireMask,
    RELEASE = SpvMemorySemanticsReleaseMask,
    ACQUIRE_RELEASE = SpvMemorySemanticsAcquireReleaseMask,
    ORDERINGS = ACQUIRE | RELEASE | ACQUIRE_RELEASE,
    AVAILABLE = SpvMemorySemanticsMakeAvailableMask,
    VISIBLE = SpvMemorySemanticsMakeVisibleMask,
    ALL_SEMANTICS = ORDERINGS | AVAILABLE | VISIBLE | SpvMemorySemanticsVolatileMask,
    ALL_STORAGES = SpvMemorySemanticsUniformMemoryMask | SpvMemorySemanticsWorkgroupMemoryMask |
                   SpvMemorySemanticsImageMemoryMask | SpvMemorySemanticsOutputMemoryMask
};

static const char *semantics_fault(uint32_t opcode, uint64_t storage, uint64_t semantics)
{
    uint64_t ordering = semantics & ORDERINGS;
    if ((semantics & ~(uint64_t)ALL_SEMANTICS) || (storage & ~(uint64_t)ALL_STORAGES))
        return "the semantics hold unknown bits";
    if (ordering & (ordering - 1))
        return "acquire, release and acquire-release exclude each other";
    if (opcode == SpvOpAtomicLoad && (ordering & ~(uint64_t)ACQUIRE))
        return "a load cannot release";
    if (opcode == SpvOpAtomicStore && (ordering & ~(uint64_t)RELEASE))
        return "a store cannot acquire";
    if ((semantics & AVAILABLE) && !(ordering & ~(uint64_t)ACQUIRE))
        return "making writes available needs a release";
    if ((semantics & VISIBLE) && !(ordering & ~(uint64_t)RELEASE))
        return "making writes visible needs an acquire";
    return NULL;
}

void check_memory_semantics(Sema *sema, const Expr *call, uint32_t scope_argument)
{
    const BuiltinFunction *function = call->builtin->function;
    sema_require(sema, call->location, FEATURE_memory_scopes);
    for (uint32_t i = scope_argument + 1; i + 1 < call->argument_count; i += 2) {
        const Expr *storage = call->arguments[i];
        const Expr *semantics = call->arguments[i + 1];
        const char *fault = "its memory semantics must be constants";
        if (expr_is_folded(storage) && expr_is_folded(semantics))
            fault = semantics_fault(function->lowering.opcodes[CLASS_UNSIGNED],
                                    storage->constant.values[0].u, semantics->constant.values[0].u);
        if (fault)
            fail_on(sema, semantics, call->location, DIAG_invalid_builtin_call, function->name,
                    fault);
    }
}

static bool is_shared_memory(const Expr *memory)
{
    for (; expr_access_base(memory); memory = expr_access_base(memory)) {
        if (type_kind(expr_access_base(memory)->type) == KIND_REFERENCE)
            return true;
    }
    Storage storage = memory->kind == EXPR_VARIABLE ? (Storage)memory->variable->qualifiers.storage
                                                    : STORAGE_LOCAL;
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
