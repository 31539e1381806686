# An archive, so that a program takes only the parts that it calls.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(glspv_platform STATIC ${sources})
target_include_directories(glspv_platform PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(glspv_platform PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)

if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS windows/*.c)
  # Each program gets the manifest. Microsoft's linker takes it as it is, and others as a resource.
  set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
  target_sources(glspv_platform INTERFACE
                 $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${manifest}>)
else()
  file(GLOB sources CONFIGURE_DEPENDS posix/*.c)
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads REQUIRED)
  # On a 32-bit system, `stat` would otherwise fail on large files, inode numbers and dates.
  target_compile_definitions(glspv_platform PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
  target_link_libraries(glspv_platform PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endif()
target_sources(glspv_platform PRIVATE ${sources})
