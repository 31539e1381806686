include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

function(expect_module name model)
  run(${GLSPV} -H ${name} OUT "^// Module Version .*EntryPoint ${model} .*FunctionEnd\n$")
endfunction()

run(${GLSPV} -V good.frag good.vert)
expect_module(vert.spv Vertex)
expect_module(frag.spv Fragment)
run(${GLSPV} -V good.frag good.vert -o last.spv STATUS 1 ERR "-o names one file, but the inputs make 2")
run(${GLSPV} -V good.frag good.vert -o - STATUS 1 ERR "-o names one file")
expect_no_file(last.spv)
run(${GLSLANG} -V --quiet good.frag good.vert -o last.spv)
expect_module(last.spv Fragment)

write(old.spv "old")
run(${GLSPV} -V wrong.vert -o old.spv STATUS 2 ERR "error")
expect_text(old.spv "old")
run(${GLSPV} -V good.vert -o no/folder.spv STATUS 1 ERR "cannot write 'no/folder.spv': .")
run(${GLSPV} -V good.vert -o ./good.vert STATUS 1 ERR "would overwrite the input 'good.vert'")
expect_text(good.vert "#version 450\nvoid main() {}\n")

write(text.spv "twenty bytes of text")
run(${GLSPV} -H text.spv STATUS 2 ERR "'text.spv' is not a SPIR-V module: .*magic number")
run(${GLSPV} -H old.spv STATUS 2 ERR "not a multiple of 4")
run(${GLSPV} -V vert.spv STATUS 1 ERR "is a module, not a shader")
run(${GLSPV} -H vert.spv good.vert STATUS 1 ERR "cannot be inputs together")

if(UNIX)
  # A write that is cut short.
  run(sh -c "ulimit -f 0 && exec \"$0\" -V good.vert -o old.spv" ${GLSPV}
      STATUS 1 ERR "cannot write 'old.spv': .")
  expect_text(old.spv "old")

  file(CREATE_LINK old.spv ${FOLDER}/link.spv SYMBOLIC)
  run(${GLSPV} -V good.vert -o link.spv)
  expect_module(old.spv Vertex)

  run(${GLSPV} -V good.vert good.frag -o /dev/null)
  foreach(output IN ITEMS - /dev/stdout)
    run(sh -c "cat good.frag | \"$0\" -V --stdin -S frag -o ${output} | cat > piped.spv" ${GLSPV})
    expect_module(piped.spv Fragment)
  endforeach()
endif()

if(EXISTS /dev/full)
  run(${GLSPV} -V good.vert -o /dev/full STATUS 1 ERR "cannot write '/dev/full': .")
  run(sh -c "\"$0\" -H vert.spv > /dev/full" ${GLSPV} STATUS 1 ERR "standard output")
endif()

expect_no_file(.glspv-*)
