# The options that every target of the project is compiled with.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(GLSPV_NO_SHORT_WAYS)
  add_compile_definitions(GLSPV_NO_SHORT_WAYS)
endif()

if(MSVC)
  # The sources are UTF-8, and ISO C's functions are not deprecated.
  add_compile_options(/utf-8)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
endif()

if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  return()
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")

# Newer releases of clang apply this rule of C++ to C, whose enumerators are plain ints.
if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wno-enum-enum-conversion>)
endif()

# A fused multiply-add would make folded constants depend on the host.
add_compile_options(-ffp-contract=off)

# So would the x87's wider registers, which round twice.
include(CheckSymbolExists)
check_symbol_exists(__i386__ "" GLSPV_IS_I386)
if(GLSPV_IS_I386)
  add_compile_options(-msse2 -mfpmath=sse)
endif()

# On x86, gcc clears and copies structs with `rep`, which takes longer to start than libc to finish.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-mstringop-strategy=libcall>)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  add_compile_options(-fno-plt)
endif()

if(MINGW)
  # Its own printf and strtod follow ISO C, where those of Windows may not. The compiler still checks
  # formats against the latter, and warns within its macros such as isnan.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
  add_compile_options(-Wno-format -Wno-float-conversion)
endif()

if(GLSPV_WERROR)
  add_compile_options(-Werror)
endif()

if(GLSPV_FUZZ)
  set(GLSPV_SANITIZE ON)
  # Tracing comparisons would halve the speed, and finds nothing that the dictionary lacks.
  add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link
                      -fno-sanitize-coverage=trace-cmp)
endif()

if(GLSPV_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  if(GLSPV_SANITIZE STREQUAL "thread")
    set(sanitizers -fsanitize=thread)
  endif()
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
