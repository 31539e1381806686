/* Marks what glspv's drop-in libraries for glslang export. */
#ifndef GLSPV_GLSLANG_INCLUDE_VISIBILITY_H
#define GLSPV_GLSLANG_INCLUDE_VISIBILITY_H

#ifndef GLSLANG_EXPORT
#if !defined(GLSLANG_IS_SHARED_LIBRARY)
#define GLSLANG_EXPORT
#elif !defined(_WIN32)
#define GLSLANG_EXPORT __attribute__((visibility("default")))
#elif defined(GLSLANG_EXPORTING)
#define GLSLANG_EXPORT __declspec(dllexport)
#else
#define GLSLANG_EXPORT __declspec(dllimport)
#endif
#endif

#endif
