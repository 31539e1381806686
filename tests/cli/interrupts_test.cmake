# A signal ends a batch without leaving a draft, or a module without its depfile.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# The command takes the shell's place, since a shell makes its background jobs ignore SIGINT.
write(interrupt.sh [[
signal=$1
shift
(
    while [ ! -d out ] && kill -0 $$; do sleep 0.01; done
    kill -s "$signal" $$
) > /dev/null 2>&1 &
exec "$@"
]])
set(batch ${GLSPV} -V good.frag -j4 --out-dir out --depfile {output}.d)
foreach(number RANGE 1 12)
  list(APPEND batch --permute M${number})
endforeach()

foreach(signal IN ITEMS TERM INT HUP TERM INT HUP)
  file(REMOVE_RECURSE ${FOLDER}/out)
  execute_process(COMMAND sh interrupt.sh ${signal} ${batch} WORKING_DIRECTORY ${FOLDER}
                  RESULT_VARIABLE status)
  file(GLOB modules ${FOLDER}/out/*.spv)
  file(GLOB depfiles ${FOLDER}/out/*.d)
  list(LENGTH modules count)
  list(TRANSFORM modules APPEND .d)
  # On a fast machine the batch may have ended first.
  if(NOT modules STREQUAL depfiles OR (status EQUAL 0 AND NOT count EQUAL 4096))
    message(SEND_ERROR "after SIG${signal}, the status is '${status}' and outputs are missing")
  endif()
  expect_no_file(out/.glspv-*)
endforeach()

# As under nohup.
file(REMOVE_RECURSE ${FOLDER}/out)
run(sh -c "trap '' HUP && exec sh interrupt.sh HUP \"$@\"" - ${GLSPV} -V good.frag --out-dir out
    --permute A=1,2,3,4,5,6,7,8 --permute B=1,2,3,4,5,6,7,8 --permute C=1,2,3,4,5,6,7,8)
run(${GLSPV} -H out/good.frag.8.8.8.spv OUT "EntryPoint Fragment")
