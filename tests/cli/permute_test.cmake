include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write(fog.frag [=[
#version 450
layout(location = 0) out vec2 color;
void main() {
#ifdef FOG
    color = vec2(FOG * TINT);
#else
    color = vec2(TINT);
#endif
}
]=])

run(${GLSPV} -V fog.frag --permute FOG --permute "TINT=0.5,vec2(1,2)" --out-dir out)
expect_files(out fog.frag.none.0.5.spv fog.frag.none.vec2_1_2_.spv
                 fog.frag.1.0.5.spv fog.frag.1.vec2_1_2_.spv)
run(${GLSPV} -V fog.frag -DTINT=0.5 -o single.spv)
expect_same_bytes(single.spv out/fog.frag.none.0.5.spv)
run(${GLSPV} -V fog.frag -DFOG=1 "-DTINT=vec2(1,2)" -o single.spv)
expect_same_bytes(single.spv out/fog.frag.1.vec2_1_2_.spv)

run(${GLSPV} -V fog.frag -DTINT=1 --permute FOG=,-2,3 -o named/{stem}_{FOG}.h --vn fog_{FOG})
expect_files(named fog_none.h fog_-2.h fog_3.h)
expect_match(named/fog_-2.h "uint32_t fog__2\\[")

# The last macro changes fastest.
write(pair.vert "A B\n")
run(${GLSPV} -E pair.vert --permute A=1,2 --permute B=x,y -j4 OUT "^1 x\n+1 y\n+2 x\n+2 y\n+$")

# A message says which permutation it is about.
run(${GLSPV} -V fog.frag --permute TINT=1,oops,2 --out-dir some STATUS 2
    ERR "'oops'.*\nglspv: note: in the job 'fog.frag -DTINT=oops'\nglspv: error: 1 of 3 jobs failed:\n  fog.frag -DTINT=oops\n$")
expect_files(some fog.frag.1.spv fog.frag.2.spv)
set(job [=["job":"fog.frag -DTINT=\\"oops\\""]=])
run(${GLSPV} -V fog.frag --permute [=[TINT=1,"oops"]=] --out-dir some --diagnostics-format=json
    STATUS 2 ERR ",${job},\"notes\"")
run(${GLSPV} -V fog.frag --permute [=[TINT=1,"oops"]=] --out-dir some --diagnostics-format=sarif
    STATUS 2 ERR ",\"properties\":{${job}}}")

run(${GLSPV} -V fog.frag --permute 1A=2 STATUS 1 ERR "--permute takes NAME or NAME=a,b,c, not '1A=2'")
run(${GLSPV} -V fog.frag --permute =2 STATUS 1 ERR "--permute takes NAME")
run(${GLSPV} -V fog.frag --permute A=1 --permute A=2 STATUS 1 ERR "'A' is permuted twice")

# Too many jobs are refused before any is made.
set(flags "")
foreach(number RANGE 1 70)
  list(APPEND flags --permute M${number})
  if(number EQUAL 19)
    set(half_the_limit ${flags})
  endif()
endforeach()
run(${GLSPV} -V good.vert ${flags} --out-dir never STATUS 1 ERR "exceeds the limit of 1000000 jobs")
run(${GLSPV} -V good.vert good.frag ${half_the_limit} --out-dir never STATUS 1 ERR "exceeds the limit")
expect_no_file(never)
