/* Reads the part of a module that is outside its functions. */
#include "spirv/module/binary.h"
#include "spirv/opt/passes.h"
#include "spirv/opt/reader.h"
#include "spirv/opt/strip.h"

/* Names and decorations */

static void add_note(Reader *r)
{
    Module *m = r->m;
    input_id(r, r->instruction[1]);
    VECTOR_PUSH(m->arena, &m->notes, (Note){(uint32_t)(r->instruction - m->input.items), 0});
}

/* From the last to the first, so that each id's notes stay in their order. */
static void link_notes(Module *m)
{
    for (uint32_t i = m->notes.count - 1; i > 0; i--) {
        InputId *target = &m->ids[m->input.items[m->notes.items[i].start + 1]];
        m->notes.items[i].next = target->first_note;
        target->first_note = i;
    }
}

static uint32_t flags_of_built_in(const Reader *r, uint32_t built_in)
{
    switch (built_in) {
    case SpvBuiltInWorkgroupSize: return KEPT;
    case SpvBuiltInHelperInvocation:
    case SpvBuiltInRayTmaxKHR: return COHERENT;
    /* An invocation may move to another subgroup when it traces a ray. */
    case SpvBuiltInSubgroupSize:
    case SpvBuiltInSubgroupLocalInvocationId:
    case SpvBuiltInSubgroupEqMask:
    case SpvBuiltInSubgroupGeMask:
    case SpvBuiltInSubgroupGtMask:
    case SpvBuiltInSubgroupLeMask:
    case SpvBuiltInSubgroupLtMask:
    case SpvBuiltInWarpIDNV:
    case SpvBuiltInSMIDNV: return r->traces_rays ? COHERENT : 0;
    default: return 0;
    }
}

static uint32_t flags_of_decoration(const Reader *r, const uint32_t *decoration, uint32_t count)
{
    switch (decoration[0]) {
    case SpvDecorationRelaxedPrecision: return RELAXED;
    case SpvDecorationNoContraction: return NO_CONTRACTION;
    case SpvDecorationNonUniform: return NON_UNIFORM;
    case SpvDecorationVolatile: return DECORATED | VOLATILE;
    case SpvDecorationCoherent: return DECORATED | COHERENT;
    case SpvDecorationAliased:
    case SpvDecorationBufferBlock: return DECORATED | ALIASED;
    case SpvDecorationLinkageAttributes: return DECORATED | KEPT;
    case SpvDecorationBinding: return DECORATED | (r->m->options.preserves_bindings ? KEPT : 0);
    case SpvDecorationBuiltIn:
        return DECORATED | (count > 1 ? flags_of_built_in(r, decoration[1]) : 0);
    default: return DECORATED;
    }
}

static void read_decoration(Reader *r)
{
    const uint32_t *words = r->instruction;
    uint32_t flags = flags_of_decoration(r, words + 2, instruction_word_count(words) - 2);
    input_id(r, words[1])->flags |= flags;
    /* The rest follow their values through the optimizer, as flags. */
    if (flags & DECORATED)
        add_note(r);
}

static void read_member_decoration(Reader *r)
{
    const uint32_t *words = r->instruction;
    uint32_t flags = flags_of_decoration(r, words + 3, instruction_word_count(words) - 3);
    input_id(r, words[1])->flags |= DECORATED | (flags & (VOLATILE | COHERENT));
    add_note(r);
}

/* The preamble */

static void read_capability(Reader *r, uint32_t capability)
{
    switch (capability) {
    case SpvCapabilityInt8: r->computes_int8 = true; break;
    case SpvCapabilityInt16: r->computes_int16 = true; break;
    case SpvCapabilityFloat16: r->computes_float16 = true; break;
    case SpvCapabilityRayTracingKHR:
    case SpvCapabilityRayTracingNV: r->traces_rays = true; break;
    /* Kernels need not have structured control flow, and graphs are no functions. */
    case SpvCapabilityKernel:
    case SpvCapabilityGraphARM: leave_alone(r->m, UNKNOWN_FEATURE);
    default: break;
    }
}

static void read_string_or_import(Reader *r)
{
    Module *m = r->m;
    const uint32_t *words = r->instruction;
    Node *node = new_node(m, instruction_opcode(words), m->none, 0);
    node->words = words;
    node->source = words[1];
    add_global(m, node);
    define_id(r, words[1], node);
    if (node->op == SpvOpString)
        return;
    if (import_starts_with(words, "GLSL.std.450"))
        m->glsl_set = m->glsl_set ? m->glsl_set : node;
    else if (imports_debug_info(words) && !m->debug_set)
        m->debug_set = node;
    else if (imports_debug_info(words) ||
             !(import_starts_with(words, "NonSemantic.") || import_starts_with(words, "SPV_AMD_")))
        leave_alone(m, UNKNOWN_FEATURE); /* its operands need not be ids */
}

static void keep_in_preamble(Reader *r)
{
    VECTOR_PUSH(r->m->arena, &r->m->preamble, (uint32_t)(r->instruction - r->m->input.items));
}

/* False at the first instruction that is none of it. */
static bool read_preamble(Reader *r)
{
    const uint32_t *words = r->instruction;
    switch (instruction_opcode(words)) {
    case SpvOpCapability:
        read_capability(r, words[1]);
        keep_in_preamble(r);
        return true;
    case SpvOpExecutionMode:
        if (words[2] == SpvExecutionModeDenormFlushToZero ||
            words[2] == SpvExecutionModeRoundingModeRTZ)
            r->m->has_float_controls = true;
        keep_in_preamble(r);
        return true;
    case SpvOpExtension:
    case SpvOpMemoryModel:
    case SpvOpSamplerImageAddressingModeNV:
    case SpvOpEntryPoint:
    case SpvOpExecutionModeId:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
    case SpvOpModuleProcessed: keep_in_preamble(r); return true;
    case SpvOpExtInstImport:
    case SpvOpString: read_string_or_import(r); return true;
    case SpvOpName:
    case SpvOpMemberName: add_note(r); return true;
    case SpvOpDecorate:
    case SpvOpDecorateId:
    case SpvOpDecorateString: read_decoration(r); return true;
    case SpvOpMemberDecorate:
    case SpvOpMemberDecorateIdEXT:
    case SpvOpMemberDecorateString: read_member_decoration(r); return true;
    case SpvOpDecorationGroup: leave_alone(r->m, UNKNOWN_FEATURE);
    default: return false;
    }
}

/* Types, constants and variables */

static bool is_storage_only(const Reader *r, const Node *type)
{
    uint32_t width = type->args[0]->id;
    if (type->op == SpvOpTypeFloat)
        return width == 16 && type->count == 1 && !r->computes_float16;
    return (width == 8 && !r->computes_int8) || (width == 16 && !r->computes_int16);
}

static void check_member_types(Reader *r, const Node *type)
{
    uint32_t first = is_pointer(type), end = first + 1;
    switch (type->op) {
    case SpvOpTypeStruct:
    case SpvOpTypeFunction: end = type->count; break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypePointer: break;
    default: return;
    }
    for (uint32_t i = first; i < end; i++)
        read_type(r, r->instruction[2 + i]);
}

/* The pointer's node is made at once, and is completed by its OpTypePointer. */
static void read_forward_pointer(Reader *r)
{
    Module *m = r->m;
    Node *pointer = new_node(m, SpvOpTypePointer, m->none, 2);
    pointer->args[0] = literal(m, r->instruction[2]);
    pointer->args[1] = m->none;
    pointer->source = r->instruction[1];
    pointer->copy = pointer;
    pointer->flags = GLOBAL;
    define_type(pointer);
    define_id(r, pointer->source, pointer);
    add_global(m, read_instruction(r, r->instruction));
}

static void read_type_declaration(Reader *r, Node *type)
{
    Module *m = r->m;
    check_member_types(r, type);
    if (type->op == SpvOpTypeInt || type->op == SpvOpTypeFloat) {
        if (type->args[0]->id == 0 || type->args[0]->id > 64)
            leave_alone(m, UNKNOWN_FEATURE);
        type->flags |= is_storage_only(r, type) ? STORAGE_ONLY : 0;
    }
    Node *announced = input_id(r, type->source)->node;
    if (announced && is_pointer(announced) && is_pointer(type) && announced->args[1] == m->none) {
        announced->args[1] = type->args[1];
        announced->flags |= type->flags;
        define_type(announced);
        add_global(m, announced);
        return;
    }
    define_type(type);
    define_id(r, type->source, type);
    /* Only those are looked up that the optimizer may have to make. Twins stay apart. */
    bool may_be_made = type->shape.scalar || is_pointer(type) || type->op == SpvOpTypeFunction;
    if (!may_be_made || intern(m, type) != type)
        add_global(m, type);
}

static void read_scalar_constant(Reader *r)
{
    const uint32_t *words = r->instruction;
    Node *type = read_type(r, words[1]);
    uint32_t width = type->shape.length ? 0 : type->shape.width;
    uint64_t bits = instruction_opcode(words) == SpvOpConstantTrue;
    uint32_t value_words = instruction_word_count(words) - 3;
    if (width == 0 || value_words != (width == 1 ? 0 : (width + 31) / 32))
        refuse(r->m, words, "does not fit its type");
    for (uint32_t i = 0; i < value_words; i++)
        bits |= (uint64_t)words[3 + i] << (32 * i);
    Node *constant = constant_of_bits(r->m, type, bits);
    if (input_id(r, words[2])->flags & DECORATED)
        leave_alone(r->m, UNKNOWN_FEATURE);
    if (!constant->source)
        constant->source = words[2];
    define_id(r, words[2], constant);
}

static void check_composite_constant(Reader *r, const Node *constant)
{
    uint32_t length = constant->type->shape.length;
    bool fits = length ? constant->count == length : !constant->type->shape.width;
    for (uint32_t i = 0; fits && i < length; i++) {
        const Node *type = constant->args[i]->type;
        fits = type == member_type(constant->type, i) || is_pointer(type);
    }
    if (!fits)
        refuse(r->m, r->instruction, "does not fit its type");
}

static void read_constant(Reader *r, Node *constant)
{
    uint32_t id = constant->source;
    if (constant->op == SpvOpConstantComposite)
        check_composite_constant(r, constant);
    /* Any other flag would keep it from its twins. */
    constant->flags &= DECORATED | KEPT;
    if (constant->flags)
        add_global(r->m, constant);
    else if (constant->op == SpvOpConstantNull && constant->type->shape.scalar)
        constant = uniform_constant(r->m, constant->type, 0);
    else
        constant = intern(r->m, constant);
    define_id(r, id, constant);
}

static void classify_variable(Reader *r, Node *variable)
{
    if (!is_pointer(variable->type))
        refuse(r->m, r->instruction, "declares a variable whose type is no pointer");
    switch (storage_of(variable)) {
    case SpvStorageClassInput: variable->flags &= ~(uint32_t)KEPT; break;
    case SpvStorageClassUniform:
        /* A BufferBlock is the storage buffer of SPIR-V 1.0. */
        variable->flags |= variable->type->flags & ALIASED ? 0 : READ_ONLY;
        break;
    case SpvStorageClassPrivate:
    case SpvStorageClassWorkgroup:
        if ((variable->flags | variable->type->flags) & (KEPT | VOLATILE | ALIASED))
            break;
        variable->flags |= UNSEEN_OUTSIDE;
        VECTOR_PUSH(r->m->arena, &r->m->variables, variable);
        break;
    /* The next stage may read an output that nothing writes. */
    case SpvStorageClassOutput: variable->flags |= KEPT; break;
    /* NV's instructions name these by their locations. */
    case SpvStorageClassRayPayloadKHR:
    case SpvStorageClassIncomingRayPayloadKHR:
    case SpvStorageClassCallableDataKHR:
    case SpvStorageClassIncomingCallableDataKHR:
        variable->flags |= variable->flags & DECORATED ? KEPT : 0;
        break;
    default: break;
    }
}

static void read_global(Reader *r, const uint32_t *words)
{
    begin_instruction(r, words);
    switch (instruction_opcode(words)) {
    case SpvOpTypeForwardPointer: read_forward_pointer(r); return;
    case SpvOpConstant:
    case SpvOpConstantTrue:
    case SpvOpConstantFalse: read_scalar_constant(r); return;
    default: break;
    }
    Node *node = read_instruction(r, words);
    if (follow_position(r, node) || node->op == SpvOpNop)
        return;
    if (!node->source || (node->flags & TRAITS) || node->op == SpvOpLabel ||
        node->op == SpvOpString || node->op == SpvOpExtInstImport || node->op == SpvOpPhi)
        refuse(r->m, words, "is out of place");
    if (node->type == r->m->none) {
        read_type_declaration(r, node);
        return;
    }
    if (is_constant(node) || node->op == SpvOpUndef) {
        read_constant(r, node);
        return;
    }
    if (node->op == SpvOpVariable)
        classify_variable(r, node);
    else if (node->op >= IR_DEBUG
                 ? node->op != DEBUG_OP(InlinedAt)
                 : node->op == SpvOpExtInst || node->op == SpvOpExtInstWithForwardRefsKHR)
        node->flags |= KEPT;
    add_global(r->m, node);
    define_id(r, node->source, node);
}

/* The writer copies these from the input, and looks up their ids. */
static void check_copied_ids(Reader *r, const uint32_t *instruction, uint32_t first_position)
{
    r->instruction = instruction;
    OperandWalk walk = operand_walk(instruction);
    for (Operand operand; operand_next(&walk, &operand);) {
        if (operand.class == OPERAND_ID && operand.position >= first_position &&
            !(read_id(r, instruction[operand.position])->flags & GLOBAL))
            leave_alone(r->m, UNKNOWN_FEATURE);
    }
}

static void resolve_references(Reader *r)
{
    Module *m = r->m;
    for (uint32_t i = 0; i < r->forward_references.count; i++) {
        const ForwardReference *reference = &r->forward_references.items[i];
        r->instruction = reference->instruction;
        *reference->operand = read_id(r, reference->id);
    }
    for (uint32_t i = 0; i < m->preamble.count; i++) {
        const uint32_t *words = m->input.items + m->preamble.items[i];
        SpvOp op = instruction_opcode(words);
        if (op != SpvOpCapability && op != SpvOpMemoryModel)
            check_copied_ids(r, words, 1);
        if (op != SpvOpEntryPoint)
            continue;
        Node *entry = read_id(r, words[2]);
        if (entry->op != SpvOpFunction)
            refuse(m, words, "names an entry point that is no function");
        entry->function->is_entry_point = true;
    }
    for (uint32_t i = 1; i < m->notes.count; i++) {
        const uint32_t *words = m->input.items + m->notes.items[i].start;
        if (note_may_hold_ids(words))
            check_copied_ids(r, words, 2);
    }
    for (const Node *node = m->globals; node; node = node->next) {
        if (node->op == SpvOpTypeForwardPointer && node->args[0]->args[1] == m->none)
            leave_alone(m, UNKNOWN_FEATURE);
    }
}

void read_module(Module *m)
{
    enum { WORDS_PER_INTERNED = 32 };
    const uint32_t *words = m->input.items;
    Reader r = {.m = m, .bound = words[HEADER_BOUND], .end = words + m->input.count};
    if (r.bound > MAX_ID_BOUND)
        leave_alone(m, TOO_LARGE);
    m->ids = ARENA_ARRAY(m->arena, InputId, r.bound + 1);
    m->none = new_node(m, SpvOpNop, NULL, 0);
    m->none->type = m->none->copy = m->none;
    m->none->flags = GLOBAL;
    m->globals_end = &m->globals;
    hash_index_expect(m->arena, &m->interned.index, 64 + m->input.count / WORDS_PER_INTERNED);
    VECTOR_PUSH(m->arena, &m->notes, (Note){0});
    VECTOR_PUSH(m->arena, &m->positions, (Position){0});

    const uint32_t *at = words + HEADER_WORDS;
    for (; at < r.end && begin_instruction(&r, at) && read_preamble(&r); at = next_instruction(at))
        ;
    for (; at < r.end && instruction_opcode(at) != SpvOpFunction; at = next_instruction(at))
        read_global(&r, at);
    link_notes(m);
    read_functions(&r, at);
    resolve_references(&r);
}
