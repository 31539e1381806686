/* Marks what glspv's drop-in library for shaderc exports. */
#ifndef GLSPV_SHADERC_VISIBILITY_H
#define GLSPV_SHADERC_VISIBILITY_H

#if !defined(SHADERC_SHAREDLIB)
#define SHADERC_EXPORT
#elif !defined(_WIN32)
#define SHADERC_EXPORT __attribute__((visibility("default")))
#elif defined(SHADERC_IMPLEMENTATION)
#define SHADERC_EXPORT __declspec(dllexport)
#else
#define SHADERC_EXPORT __declspec(dllimport)
#endif

#endif
