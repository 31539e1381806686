/* Marks the functions that a drop-in library exports; all else in it is hidden. */
#ifndef GLSPV_COMPAT_EXPORT_H
#define GLSPV_COMPAT_EXPORT_H

#ifndef GLSPV_BUILDING_DROP_IN
#define EXPORT
#elif defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#endif
