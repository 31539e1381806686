/* A unit's syntax tree as text for people: a node a line, with its parts indented below it. */
#ifndef GLSPV_API_TREE_TEXT_H
#define GLSPV_API_TREE_TEXT_H

#include "ast/unit.h"
#include "base/text.h"

void tree_write(Text *out, const Compilation *compilation, const Unit *unit);

#endif
