/* Hints for compilers that take them. They change speed and size, never behaviour. */
#ifndef GLSPV_BASE_HINTS_H
#define GLSPV_BASE_HINTS_H

#ifdef __GNUC__
/* Paths that call such a function are moved out of the way, and are made small rather than fast. */
#define RARELY_CALLED __attribute__((cold))
/* For the slow half of a function, so that the fast half saves no registers for it; and for work
 * beside a recursion, so that its locals are not on the stack at every level. */
#define NOT_INLINED __attribute__((noinline))
/* For a body that is to be specialized for each caller's constant arguments. */
#define ALWAYS_INLINED __attribute__((always_inline))
#else
#define RARELY_CALLED
#define NOT_INLINED
#define ALWAYS_INLINED
#endif

/* Has the compiler check a function's format, which is at this position among its parameters. */
#if defined(__MINGW32__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

/* Guards each short way: code for a common case that a general function also handles. A build
 * without them must give the same results. */
#ifdef GLSPV_NO_SHORT_WAYS
#define SHORT_WAYS 0
#else
#define SHORT_WAYS 1
#endif

#endif
