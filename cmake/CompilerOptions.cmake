# The options that every target of the project is compiled with.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  return()
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes)

# A fused multiply-add would make folded constants depend on the host.
add_compile_options(-ffp-contract=off)

if(GLSPV_WERROR)
  add_compile_options(-Werror)
endif()

if(GLSPV_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  if(GLSPV_SANITIZE STREQUAL "thread")
    set(sanitizers -fsanitize=thread)
  endif()
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
