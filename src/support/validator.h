/* Validating a module, with spirv-val on PATH. */
#ifndef GLSPV_SUPPORT_VALIDATOR_H
#define GLSPV_SUPPORT_VALIDATOR_H

#include "glspv.h"
#include "platform/platform.h"

#define VALIDATOR_IS_MISSING                                                                       \
    "'spirv-val' is not on PATH; install SPIRV-Tools, which is the package spirv-tools of "        \
    "conda-forge and of most distributions"

/* Returns 0 if it ran, whatever it made of the module, and ENOENT if it is not installed. Either
 * way, free the result's output and messages. */
int validator_run(glspv_target target, const glspv_module *module, ProgramResult *result);

/* Likewise, with the same options, but it only prints its version. So it fails just if it is too
 * old to know them all. */
int validator_ask_version(glspv_target target, const glspv_module *module, ProgramResult *result);

#endif
