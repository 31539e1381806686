/* Turns the transcript and the index of a unit into the analysis of `glspv.h`. */
#ifndef GLSPV_QUERY_ANALYSIS_ANALYSIS_H
#define GLSPV_QUERY_ANALYSIS_ANALYSIS_H

#include "ast/compilation.h"
#include "base/text.h"
#include "glspv.h"

typedef struct Analysis Analysis;

/* The compilation had an index while its one unit was parsed. The result is in its arena. */
Analysis *analysis_make(Compilation *compilation);

const glspv_analysis *analysis_results(const Analysis *analysis);

/* NULL if the symbol is not one of this analysis. */
const glspv_description *analysis_describe(Analysis *analysis, const glspv_symbol *symbol,
                                           Arena *arena);

/* False if the region is no macro call of this analysis. */
bool analysis_expand(const Analysis *analysis, const glspv_region *call, Text *out);

#endif
