# <target>_fuzzer.c: a libFuzzer target, which tools/fuzz.py builds and runs. Other builds compile
# the sources without linking them, so that they keep up with the API.
file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.c)
set(shared_sources input.c mutator.c properties.c)

if(NOT GLSPV_FUZZ)
  add_library(glspv_fuzzer_objects OBJECT ${targets} ${shared_sources})
  target_link_libraries(glspv_fuzzer_objects PRIVATE glspv)
  return()
endif()

add_executable(glspv_compile_fuzzer compile_fuzzer.c ${shared_sources})
add_executable(glspv_preprocess_fuzzer preprocess_fuzzer.c ${shared_sources})
add_executable(glspv_listing_fuzzer listing_fuzzer.c properties.c)
foreach(program glspv_compile_fuzzer glspv_preprocess_fuzzer glspv_listing_fuzzer)
  target_link_libraries(${program} PRIVATE glspv)
  target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endforeach()

# The mutator's branches say nothing about an input, and instrumenting them costs much of a run.
set_source_files_properties(mutator.c properties.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
