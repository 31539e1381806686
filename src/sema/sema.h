/* The language's rules, as the parser sees them. The parser recognises a construct and calls the
 * function for it, which checks it and returns its node.
 *
 * Errors do not stop anything. A wrong expression becomes one of TYPE_ERROR and a wrong declaration
 * a name of that type, and every check lets those pass in silence. */
#ifndef GLSPV_SEMA_SEMA_H
#define GLSPV_SEMA_SEMA_H

#include "ast/unit.h"
#include "index/index.h"
#include "lang/keywords.h"
#include "preprocess/token.h"

typedef struct Sema Sema;

typedef struct SemaOptions {
    bool auto_map_locations;
    bool auto_map_bindings;
    const ExtensionState *extensions; /* at the start of the unit */
} SemaOptions;

typedef struct Identifier {
    const Name *name; /* NULL where the source has none */
    Location location;
} Identifier;

/* The qualifiers written before a type. */
typedef struct WrittenQualifiers {
    Qualifiers own;
    Modes modes;
    Location location;
    bool is_const;  /* which a parameter may have beside `in` */
    bool is_legacy; /* the storage was written as `attribute` or `varying` */
    bool has_layout;
    uint8_t last_rank; /* of the qualifier before, in the order that old versions demand */
    const SpirvInstruction *instruction;
} WrittenQualifiers;

typedef struct WrittenType {
    WrittenQualifiers qualifiers;
    TypeId type;
    Location location;
    bool defines_struct;
} WrittenType;

/* Outermost first. */
typedef VECTOR(ArraySize) ArraySizes;

typedef struct Declarator {
    Identifier id;
    ArraySizes sizes;
} Declarator;

typedef VECTOR(Expr *) Exprs;
typedef VECTOR(Member) Members;

/* What stands between a type's < and >. */
typedef struct TypeArguments {
    bool has_component;
    TypeId component;
    Exprs values;
} TypeArguments;

/* An expression, or a list in braces. */
typedef struct Initializer {
    Location location;
    Expr *expr;
    VECTOR(struct Initializer) items;
} Initializer;

/* A function's declaration while it is being read. */
typedef struct Prototype {
    Identifier id;
    const WrittenType *result;
    VECTOR(Parameter) parameters;
    VECTOR(Variable *) variables;
    Attributes attributes;
    bool has_parameter_text; /* if only `void` */
} Prototype;

/* The unit */

Sema *sema_create(Compilation *compilation, const Dialect *dialect, const SemaOptions *options);
Unit *sema_finish(Sema *sema, Location end);
void sema_extension_directive(Sema *sema, ExtensionDirective directive);
void sema_pragma(Sema *sema, Location location, const Pragma *pragma);

/* The names of the pragmas that change a module, then NULL. */
const char *sema_module_pragma(uint32_t index);

/* While the parser abandons a construct after a syntax error, nothing is reported. */
void sema_mute(Sema *sema, bool muted);

/* Reports what is missing if the dialect lacks the feature. */
bool sema_require(Sema *sema, Location location, Feature feature);

/* Words */

/* What a word is at this point of the unit: a keyword, or one with ROLE_IDENTIFIER. */
const Keyword *sema_classify(Sema *sema, const Name *name);

/* Checks that a keyword that the parser consumes may be used. */
void sema_use_keyword(Sema *sema, Identifier word, Keyword keyword);

/* The type that a name in scope declares, or TYPE_ERROR. */
TypeId sema_named_type(Sema *sema, const Name *name);

/* Reports a name that stands where only a type can. */
void sema_unknown_type(Sema *sema, Identifier id);

/* Whether it is a variable in scope, and so can start no declaration. */
bool sema_is_variable(Sema *sema, const Name *name);

/* Notes what GLSL has in place of a word of C or HLSL. False if it is no such word. */
bool sema_explain_foreign_word(Sema *sema, Identifier word);

/* In an analysis, tells the index that the name means what is now in scope. It may be NULL. */
RARELY_CALLED void sema_note_name(Sema *sema, Identifier id, Naming naming);

/* After a syntax error, which these keep from causing others */

/* The name may have been declared by what was skipped, or is a keyword that was taken as a name. */
void sema_doubt(Sema *sema, const Name *name);
bool sema_is_doubted_keyword(Sema *sema, const Name *name);

/* Its declaration was cut short, so nothing is known of it. The name may be NULL. */
void sema_abandon(Sema *sema, Identifier id);

/* A declaration had no name. */
void sema_lose_name(Sema *sema);

/* Expressions */

Expr *sema_error_expr(Sema *sema, Location location);
Expr *sema_number(Sema *sema, const Token *token);
Expr *sema_bool(Sema *sema, Location location, bool value);
Expr *sema_string(Sema *sema, Location location, const Name *text);
Expr *sema_identifier(Sema *sema, Identifier id);
Expr *sema_unary(Sema *sema, Location location, Operator op, Expr *operand);
Expr *sema_binary(Sema *sema, Location location, Operator op, Expr *left, Expr *right);
Expr *sema_assign(Sema *sema, Location location, Operator op, Expr *target, Expr *value);
Expr *sema_select(Sema *sema, Location location, Expr *condition, Expr *if_true, Expr *if_false);
Expr *sema_comma(Sema *sema, Location location, Expr *left, Expr *right);
Expr *sema_index(Sema *sema, Location location, Expr *base, Expr *index);
Expr *sema_field(Sema *sema, Expr *base, Identifier field);
Expr *sema_method(Sema *sema, Expr *base, Identifier method, uint32_t argument_count);
Expr *sema_call(Sema *sema, Identifier callee, Exprs arguments);
Expr *sema_construct(Sema *sema, Location location, TypeId type, Exprs arguments);
Expr *sema_cast(Sema *sema, Location location, Range parentheses, TypeId type, Expr *operand);
Expr *sema_nonuniform(Sema *sema, Location location, Exprs arguments);

/* Qualifiers and types */

void sema_add_qualifier(Sema *sema, WrittenQualifiers *qualifiers, Identifier word,
                        Keyword keyword);

/* `value` is NULL for an identifier without `=`. */
void sema_add_layout_id(Sema *sema, WrittenQualifiers *qualifiers, Identifier id, Expr *value);

/* `size` is NULL for []. */
ArraySize sema_array_size(Sema *sema, Expr *size);
TypeId sema_array_type(Sema *sema, Location location, TypeId element, const ArraySizes *sizes);

/* Fills in the arguments that a tensor layout or view leaves out. */
TypeId sema_parameterized_type(Sema *sema, Location location, TypeTemplate which,
                               const TypeArguments *arguments);

void sema_begin_members(Sema *sema, Location location, bool of_block);
void sema_add_member(Sema *sema, Members *members, const WrittenType *type,
                     const Declarator *declarator);
TypeId sema_end_struct(Sema *sema, Identifier id, Members members);

/* Declarations */

/* Returns the statement that a local declaration is, or NULL. */
Stmt *sema_declare_variable(Sema *sema, const WrittenType *type, const Declarator *declarator,
                            const Initializer *initializer);

/* A type without a name, as in `struct S { ... };`. */
void sema_declare_nothing(Sema *sema, const WrittenType *type);

/* Before a block's members: a buffer reference may name itself in them. */
void sema_begin_block(Sema *sema, const WrittenQualifiers *qualifiers, Identifier id);
void sema_end_block(Sema *sema, const WrittenQualifiers *written, Identifier id, Members members,
                    const Declarator *instance);

/* Around the members of a heap's `layout(buffer_reference) buffer { ... } name;`. The end makes
 * `type` the reference. */
void sema_begin_inline_reference(Sema *sema);
void sema_end_inline_reference(Sema *sema, WrittenType *type, Members members);

/* As in `layout(triangles) in;`. */
void sema_declare_defaults(Sema *sema, const WrittenQualifiers *qualifiers);

/* As in `invariant gl_Position;`, or a buffer reference's forward declaration. */
void sema_qualify_existing(Sema *sema, const WrittenQualifiers *qualifiers, Identifier id);

void sema_default_precision(Sema *sema, Location location, Precision precision, TypeId type);

/* Functions */

void sema_add_parameter(Sema *sema, Prototype *prototype, const WrittenType *type,
                        const Declarator *declarator);
void sema_declare_function(Sema *sema, const Prototype *prototype);
Function *sema_enter_function(Sema *sema, const Prototype *prototype);
void sema_leave_function(Sema *sema, Stmt *body);

/* Statements. NULL is the empty statement. */

typedef enum AttributeTarget { ON_BRANCH, ON_LOOP, ON_FUNCTION } AttributeTarget;

/* `argument` may be NULL. */
void sema_add_attribute(Sema *sema, Attributes *attributes, Identifier id, Expr *argument);
void sema_check_attributes(Sema *sema, Location location, Attributes *attributes,
                           AttributeTarget target);

/* Goes through those that can stand here, from `*index` 0 until it gives NULL. */
const char *sema_next_attribute(const Sema *sema, uint32_t *index);

void sema_enter_scope(Sema *sema);
void sema_leave_scope(Sema *sema);

/* Around what an `if` controls. */
void sema_enter_branch(Sema *sema);
void sema_leave_branch(Sema *sema);

/* Around a whole loop, which has a scope of its own. */
void sema_enter_loop(Sema *sema);
void sema_leave_loop(Sema *sema);

Expr *sema_condition(Sema *sema, Expr *condition);
Expr *sema_declare_condition(Sema *sema, const WrittenType *type, const Declarator *declarator,
                             const Initializer *initializer);

void sema_enter_switch(Sema *sema, Location location, Expr *selector);
Stmt *sema_case(Sema *sema, Location location, Expr *label);
Stmt *sema_leave_switch(Sema *sema, Stmt *body);

Stmt *sema_break(Sema *sema, Location location);
Stmt *sema_continue(Sema *sema, Location location);
Stmt *sema_return(Sema *sema, Location location, Expr *value);
Stmt *sema_jump(Sema *sema, Location location, Jump jump);

/* GL_EXT_spirv_intrinsics */

/* One argument of a spirv_* construct: `key = value`, `key = [values]`, a value, or a type. */
typedef struct IntrinsicArgument {
    Identifier key;
    Exprs values;
    bool is_list;
    bool is_id; /* written after `spirv_id` */
    TypeId type;
} IntrinsicArgument;

typedef VECTOR(IntrinsicArgument) IntrinsicArguments;

void sema_add_intrinsic_qualifier(Sema *sema, WrittenQualifiers *qualifiers, Identifier word,
                                  Keyword keyword, IntrinsicArguments arguments);
void sema_intrinsic_execution_mode(Sema *sema, Identifier word, SpirvOperandForm form,
                                   IntrinsicArguments arguments);
TypeId sema_intrinsic_type(Sema *sema, Identifier word, IntrinsicArguments arguments);

/* What warnings need to know of the syntax */

/* The code up to `sema_end_assumption`, which takes the result, runs only if the condition has this
 * value. */
bool sema_assume(Sema *sema, const Expr *condition, bool value);
void sema_end_assumption(Sema *sema, bool was_ruled_out);

void sema_read_loop_test(Sema *sema, bool is_reading);

/* For an expression statement, and the step of a loop. */
void sema_drop_value(Sema *sema, const Expr *expr);

/* An `if` or a loop whose body gave no statement. */
typedef struct EmptyBody {
    const char *keyword;
    Location start, parenthesis, semicolon, next;
    bool precedes_brace;
} EmptyBody;

void sema_empty_body(Sema *sema, const EmptyBody *body);

#endif
