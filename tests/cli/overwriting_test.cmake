# No output replaces a file that the command reads, or another output.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)

function(take_stock result)
  file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*)
  list(REMOVE_ITEM files glslc glslang)
  set(stock "")
  foreach(name IN LISTS files)
    if(EXISTS ${FOLDER}/${name} AND NOT IS_DIRECTORY ${FOLDER}/${name})
      file(MD5 ${FOLDER}/${name} sum)
      list(APPEND stock "${name}:${sum}")
    endif()
  endforeach()
  set(${result} "${stock}" PARENT_SCOPE)
endfunction()

# expect_refusal(<message> <command>...): no file changes, and none is made.
function(expect_refusal message)
  take_stock(before)
  run(${ARGN} STATUS 1 ERR "error: [^\n]*${message}")
  take_stock(after)
  if(NOT before STREQUAL after)
    message(SEND_ERROR "${ARGN} changed the files from\n${before}\nto\n${after}")
  endif()
endfunction()

set(including "#version 450\n#extension GL_GOOGLE_include_directive : require\n")
write(inc/outer.h "#include \"inner.h\"\n")
write(inc/inner.h "const int depth = 2;\n")
write(user.comp "${including}#include \"inc/outer.h\"\nvoid main() {}\n")
write(small.conf "MaxLights 2\n")
write(flags.rsp "-V good.vert\n")

# Each kind of output, over each kind of input.
foreach(flag IN ITEMS -o --depfile --reflect-json)
  expect_refusal("overwrite the input './inc/inner.h'" ${GLSPV} -V user.comp ${flag} inc/../inc/inner.h)
  expect_refusal("overwrite the input 'small.conf'" ${GLSPV} -V small.conf good.vert ${flag} ./small.conf)
  expect_refusal("overwrite the input 'flags.rsp'" ${GLSPV} @flags.rsp ${flag} ${FOLDER}/flags.rsp)
endforeach()
expect_refusal("overwrite the input './inc/outer.h'" ${GLSLANG} -V user.comp --vn outer -o inc/outer.h)
expect_refusal("overwrite the input 'inc/outer.h'" ${GLSLC} -E user.comp -o inc/outer.h)
expect_refusal("overwrite the input 'inc/outer.h'" ${GLSLC} -MD -MF inc/outer.h user.comp)
expect_refusal("overwrite the input 'small.conf'" ${GLSLC} -flimit-file small.conf good.vert -o small.conf)
expect_refusal("overwrite the input 'stdin'" ${GLSPV} -V --stdin -S vert -o good.vert INPUT good.vert)

# A name that the command chooses itself, for a file that only a later input includes.
write(good.vert.spv.d "// a header\n")
write(late.frag "#version 450\n#include \"good.vert.spv.d\"\nvoid main() {}\n")
expect_refusal("overwrite the input 'good.vert.spv.d'" ${GLSLC} -c -MD good.vert late.frag)

# A flag that has lost its value takes a shader's name.
foreach(flag IN ITEMS --depfile --reflect-json)
  expect_refusal("'good.vert' is that of a shader" ${GLSPV} -V ${flag} good.vert good.frag)
  expect_refusal("'new.GLSL' is that of a shader" ${GLSLANG} -V ${flag} new.GLSL good.frag)
endforeach()
expect_refusal("'good.vert' is that of a shader" ${GLSLC} -MD -MF good.vert good.frag)
expect_refusal("overwrite the shader 'good.vert'" ${GLSPV} -V -o good.vert good.frag)
expect_refusal("overwrite the shader 'good.vert'" ${GLSPV} -V -x -o good.vert good.frag)
expect_refusal("overwrite the shader 'good.vert'" ${GLSLC} -o good.vert good.frag)

# A build may still give its products such names, and make them again.
foreach(attempt RANGE 1)
  run(${GLSPV} -V good.vert -o binary.vert)
  run(${GLSPV} -V -x good.vert -o words.vert)
  run(${GLSLC} -E good.vert -o plain.vert)
endforeach()

# Two outputs.
expect_refusal("both be written to 'x'" ${GLSPV} -V good.vert -o x --depfile inc/../x)
expect_refusal("both be written to 'vert.spv'" ${GLSPV} -V good.vert --depfile vert.spv)
expect_refusal("both be written to 'x'" ${GLSPV} -V good.vert --reflect-json x -o ./x)
write(there.spv "old")
expect_refusal("both be written to 'there.spv'" ${GLSPV} -V good.vert -o there.spv --depfile ./there.spv)
expect_refusal("both be written to 'x'" ${GLSLC} good.vert -o x -MD -MF x)
expect_refusal("-o and --depfile cannot both use standard output" ${GLSPV} -V good.vert -o - --depfile -)
write(inc/good.frag "#version 450\nvoid main() { discard; }\n")
expect_refusal("both be written to 'good.frag.spv'" ${GLSLC} -c good.frag inc/good.frag)
run(${GLSLC} -c good.frag good.frag)

# All outputs or none.
write(old.spv "old")
expect_refusal("cannot write 'absent/a.d'" ${GLSPV} -V good.vert -o old.spv --depfile absent/a.d)
expect_refusal("cannot write 'inc'" ${GLSPV} -V good.vert good.frag --depfile inc)
expect_refusal("cannot write 'absent/a.spv'" ${GLSPV} -V good.vert -o absent/a.spv --reflect-json a.json)
expect_refusal("cannot write 'absent/a.d'" ${GLSLC} good.vert -o old.spv -MD -MF absent/a.d)

# In a batch, whichever job runs first.
function(expect_batch_refusal message)
  list(JOIN ARGN "\n" lines)
  write(jobs.txt "${lines}\n")
  expect_refusal("${message}" ${GLSPV} --batch jobs.txt -j1)
endfunction()

expect_batch_refusal("overwrite the batch's input 'jobs.txt'" "-V good.vert -o jobs.txt")
expect_batch_refusal("'jobs.txt:1' would write 'small.conf', which the job 'jobs.txt:2' reads"
                     "-V good.vert -o small.conf" "small.conf good.vert")
expect_batch_refusal("'jobs.txt:1' would write 'flags.rsp', which the job 'jobs.txt:2' reads"
                     "-V good.vert -o flags.rsp" "@flags.rsp")
expect_batch_refusal("'jobs.txt:1' would write 'inc/inner.h', which the job 'jobs.txt:2' reads"
                     "-V good.vert -o new.spv --depfile inc/inner.h" "user.comp")
expect_batch_refusal("overwrite its input './inc/inner.h'" "-V user.comp -o made/../inc/inner.h")
expect_batch_refusal("overwrite its input 'small.conf'" "-V small.conf good.vert -o to/be/../../small.conf")
expect_batch_refusal("would both write 'new/a.spv'" "-V good.vert -o new/a.spv" "-V good.frag -o new/b/../a.spv")

# Text that no job includes is replaced, and the messages keep the order of the jobs.
write(table.h "stale")
write(jobs.txt "-V good.vert --vn table -o table.h -H\n-V good.frag -o /dev/null -H\n")
run(${GLSPV} --batch jobs.txt OUT "EntryPoint Vertex.*EntryPoint Fragment")
expect_match(table.h "const uint32_t table")

# A module that is as it was does not get a new time when its depfile fails.
run(${GLSPV} -V good.vert -o same.spv)
run(touch -t 200101010000 same.spv)
expect_batch_refusal("cannot write 'inc'" "-V good.vert -o same.spv --depfile inc")
file(TIMESTAMP ${FOLDER}/same.spv year "%Y")
if(year GREATER 2001)
  message(SEND_ERROR "same.spv looks up to date")
endif()

# Links.
file(CREATE_LINK inc/inner.h ${FOLDER}/soft SYMBOLIC)
file(CREATE_LINK ${FOLDER}/inc/inner.h ${FOLDER}/hard)
file(CREATE_LINK future.spv ${FOLDER}/broken SYMBOLIC)
file(CREATE_LINK later ${FOLDER}/broken-folder SYMBOLIC)
foreach(link IN ITEMS soft hard)
  expect_refusal("overwrite the input './inc/inner.h'" ${GLSPV} -V user.comp -o ${link})
endforeach()
expect_refusal("both be written to 'future.spv'" ${GLSPV} -V good.vert -o future.spv --depfile broken)
expect_batch_refusal("would both write 'later/a.spv'" "-V good.vert -o later/a.spv"
                     "-V good.frag -o broken-folder/a.spv")
run(${GLSPV} -V good.vert -o broken)
expect_same_bytes(future.spv same.spv)

# Outputs that a tool has merged by hard links are still two.
file(CREATE_LINK ${FOLDER}/same.spv ${FOLDER}/twin.spv)
write(jobs.txt "-V good.vert -o same.spv\n-V good.frag -o twin.spv\n")
run(${GLSPV} --batch jobs.txt)
expect_same_bytes(same.spv future.spv)
run(${GLSPV} -H twin.spv OUT "EntryPoint Fragment")
