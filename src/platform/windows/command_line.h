/* A Windows program gets one line, which its C library parts into arguments. */
#ifndef GLSPV_PLATFORM_WINDOWS_COMMAND_LINE_H
#define GLSPV_PLATFORM_WINDOWS_COMMAND_LINE_H

/* The line that parts into `arguments`, which end with NULL. From malloc; NULL on failure. */
char *command_line_of(const char *const *arguments);

#endif
