/* The selections that expressions share with statements, and leaving a block for good. */
#include "codegen/expr/expr.h"
#include "codegen/target/target.h"

Branch begin_branch(Codegen *gen, Id condition, uint32_t control)
{
    Branch branch = {.header = gen->spirv.block, .condition = condition, .control = control};
    branch.computed_count = gen->computed.count;
    enter_control_flow(gen);
    branch.then_block = spirv_new_block(&gen->spirv);
    branch.merge = spirv_new_block(&gen->spirv);
    spirv_announce_instruction(&gen->spirv); /* the merge instruction belongs to the condition */
    spirv_enter_block(&gen->spirv, branch.then_block);
    return branch;
}

void begin_else(Codegen *gen, Branch *branch)
{
    forget_computed_constants(gen, branch->computed_count);
    spirv_branch(&gen->spirv, branch->merge);
    branch->else_block = spirv_enter_block(&gen->spirv, spirv_new_block(&gen->spirv));
}

void end_branch(Codegen *gen, const Branch *branch)
{
    Builder *spirv = &gen->spirv;
    forget_computed_constants(gen, branch->computed_count);
    spirv_branch(spirv, branch->merge);
    spirv_enter_block(spirv, branch->header);
    spirv_selection_merge(spirv, branch->merge, branch->control);
    spirv_branch_if(spirv, branch->condition, branch->then_block,
                    branch->else_block ? branch->else_block : branch->merge);
    spirv_enter_block(spirv, branch->merge);
    gen->control_depth--;
}

void emit_exit(Codegen *gen, SpvOp opcode, WordList operands)
{
    spirv_terminate(&gen->spirv, opcode, operands);
    spirv_enter_block(&gen->spirv, spirv_new_block(&gen->spirv));
}
