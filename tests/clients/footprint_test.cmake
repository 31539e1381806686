# What the libraries add to a program. The limit on size holds for the default Release build.
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

set(max_size 1500000)

file(READ ${SOURCE}/include/glspv.h header)
string(REGEX MATCHALL "\nGLSPV_API [^(]*" declared "${header}")
list(TRANSFORM declared REPLACE ".*[ *\n]" "")
list(SORT declared)
list(JOIN declared "\n" declared)

set(list_names ${CMAKE_COMMAND} -E env LC_ALL=C nm --defined-only --format=just-symbols)
run(${list_names} --dynamic ${BUILD}/libglspv.so OUT "^${declared}\n$")
run(${list_names} --extern-only ${BUILD}/libglspv.a OUT "^${declared}\n$")

run(objdump --private-headers ${BUILD}/libglspv.so
    OUT "Dynamic Section:\n( +NEEDED +lib[cm].so.6\n)+ +SONAME +libglspv.so.0\n")

function(expect_small name)
  file(SIZE ${FOLDER}/${name} size)
  message(STATUS "${name}: ${size} bytes")
  if(size GREATER max_size)
    message(SEND_ERROR "${name} has more than ${max_size} bytes")
  endif()
endfunction()

run(strip ${BUILD}/libglspv.so -o libglspv.so)
expect_small(libglspv.so)

# The archive itself also holds relocations, which linking resolves.
run(cc -s -I${SOURCE}/include ${SOURCE}/examples/embed.c ${BUILD}/libglspv.a -lm -o embed)
expect_small(embed)
