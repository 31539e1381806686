/* The forms of a built-in function: each stands for the overloads that one signature can show. */
#ifndef GLSPV_QUERY_SIGNATURES_FORMS_H
#define GLSPV_QUERY_SIGNATURES_FORMS_H

#include "builtins/function_rows.h"
#include "query/signatures/needs.h"

typedef struct Form {
    const Language *language;
    const char *name;
    const FunctionRow *row;
    Binding binding; /* where several would do, one of them */
    bool has_any_rows, has_any_columns;
    bool has_any_texels; /* float, int or uint */
    Needs needs;
} Form;

/* Returning false ends the walk. */
typedef bool FormVisitor(const Form *form, void *user);

/* Visits the forms that are available, or else those that could be. The commonest come first. */
void forms_visit(const Language *language, const NamedRows *family, ArgumentTypes arguments,
                 bool available, FormVisitor *visit, void *user);

/* Without its array. TYPE_VOID for a parameter that this form lacks; TYPE_ERROR for a pattern that
 * takes its argument's type. */
TypeId form_element_type(const Form *form, const Pattern *pattern);

#endif
