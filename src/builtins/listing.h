/* The built-ins that a dialect sees, as GLSL declarations. docs/builtins.md describes the form. */
#ifndef GLSPV_BUILTINS_LISTING_H
#define GLSPV_BUILTINS_LISTING_H

#include "ast/compilation.h"
#include "base/text.h"
#include "lang/dialect.h"

/* What is made on the way stays in `scratch`. */
void builtins_write(Text *text, Arena *scratch, const Dialect *dialect, const Limits *limits);

#endif
