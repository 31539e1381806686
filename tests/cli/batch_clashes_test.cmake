include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# expect_clash(<message> <line>...): nothing is written, not even for the job that comes first.
function(expect_clash message)
  list(JOIN ARGN "\n" lines)
  write(jobs.txt "-V good.vert -o untouched.spv\n${lines}\n")
  run(${GLSPV} --batch jobs.txt STATUS 1 ERR "^glspv: error: ${message}\n$")
  expect_no_file(*.spv)
endfunction()

set(both "the jobs 'jobs.txt:2' and 'jobs.txt:3' would both write")
write(there/other.vert "#version 450\nvoid main() {}\n")
expect_clash("${both} 'a.spv'" "-V good.vert -o a.spv" "-V good.frag -o ./a.spv")
expect_clash("${both} 'a.spv'" "-V good.vert -o a.spv" "-V good.frag -o there/../a.spv")
expect_clash("${both} 'new/a.spv'" "-V good.vert -o new/a.spv" "-V good.frag -o '${FOLDER}/new/.//a.spv'")
expect_clash("${both} 'vert.spv'" "-V good.vert" "-V there/other.vert")
expect_clash("${both} 'a.spv'" "glslc good.vert" "glslc good.frag")
expect_clash("${both} 'good.frag.spv.d'" "glslc -c -MD good.vert good.frag" "-V good.vert --depfile good.frag.spv.d")
expect_clash("${both} 'a.json'" "-V good.vert --reflect-json a.json" "-V good.frag --reflect-json a.json")
expect_clash("the job 'jobs.txt:2' would write 'a.spv' twice" "-V good.vert -o a.spv --depfile a.spv")
expect_clash("the job 'jobs.txt:2' would write 'good.frag', which the job 'jobs.txt:3' reads"
             "-V good.vert -o good.frag" "-V good.frag")
expect_clash("the job 'jobs.txt:2' would overwrite its input 'good.frag'" "-V good.frag -o good.frag")

write(good/good.vert "#version 450\nvoid main() {}\n")
run(${GLSPV} -V good.vert good --out-dir out STATUS 1
    ERR "'good.vert' and 'good/good.vert' would both write 'out/good.vert.spv'")
run(${GLSPV} -V good.vert --permute A=1,2 -o out/one.spv STATUS 1
    ERR "'good.vert -DA=1' and 'good.vert -DA=2' would both write 'out/one.spv'; -o takes a pattern")
expect_no_file(out)

# Namesakes in other folders are no clash, and nor is a device.
write(jobs.txt "-V good.vert -o one/a.spv\n-V good.vert -o two/a.spv\n-V good.vert -o one/two/a.spv\n")
run(${GLSPV} --batch jobs.txt)
if(UNIX AND NOT GLSPV MATCHES "\\.exe$")
  run(${GLSPV} -V good.vert --permute A=1,2 -o /dev/null)
  file(CREATE_LINK there ${FOLDER}/link SYMBOLIC)
  expect_clash("${both} 'there/a.spv'" "-V good.vert -o there/a.spv" "-V good.frag -o link/a.spv")
endif()
