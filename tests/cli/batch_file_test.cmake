include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(GLSLC ${FOLDER}/glslc)
file(CREATE_LINK ${GLSPV} ${GLSLC} SYMBOLIC COPY_ON_ERROR)
write("a b.glsl" "#version 450\nvoid main() { gl_PointSize = SIZE; }\n")
write(odd.conf "MaxOddities 1")
write(target.txt "--target-env vulkan1.2")

string(ASCII 239 187 191 byte_order_mark)
write(jobs.txt "${byte_order_mark}# One of each kind\r
-V -S vert 'a b.glsl' -o out/plain.spv\r
\r
  glspv @target.txt odd.conf good.frag -o out/{linked}.spv -s\r\
/opt/sdk/bin/glslangValidator -G good.frag -o out/glslang.spv
glslc -fshader-stage=vert a\\ b.glsl -o out/glslc.spv -MD
-V good.frag --permute N=1,2 --out-dir out")
run(${GLSPV} --batch jobs.txt "-DSIZE=(1.0 + 2.0)" -j2
    ERR "^glspv: warning: in 'odd.conf'[^\n]*\nglspv: note: in the job 'jobs.txt:4'\n$")
expect_files(out plain.spv {linked}.spv glslang.spv glslc.spv glslc.spv.d
                 good.frag.1.spv good.frag.2.spv)
run(${GLSPV} -V -S vert "a b.glsl" -DSIZE=3.0 -o single.spv)
expect_same_bytes(single.spv out/plain.spv)
run(${GLSPV} --target-env vulkan1.2 good.frag -o single.spv)
expect_same_bytes(single.spv out/{linked}.spv)
run(${GLSLC} -fshader-stage=vert "a b.glsl" -DSIZE=3.0 -o single.spv)
expect_same_bytes(single.spv out/glslc.spv)
expect_text(out/glslc.spv.d "out/glslc.spv: a\\ b.glsl\n")

write(first.txt "-V good.vert -o two/first.spv\n")
write(second.txt "-V good.vert -o two/second.spv\n")
write(empty.txt "")
run(${GLSPV} --batch first.txt --batch - --batch empty.txt INPUT second.txt)
expect_files(two first.spv second.spv)

# A wrong line fails alone.
write(wrong.txt [=[
-V good.vert --nonsense
-V 'good.vert
-V missing.vert -o some/missing.spv
--version
--batch wrong.txt
glslc -fshader-stage=vert -
-V good.vert good.frag --out-dir some -o {nonsense}
-V good.vert -o some/good.spv
]=])
string(CONCAT messages
  "unknown option '--nonsense'[^\n]*\nglspv: note: in the job 'wrong.txt:1'\n"
  ".*quote is never closed.*cannot read 'missing.vert'.*must compile something"
  ".*--batch and -j have no place.*glslc: error: [^\n]*cannot read standard input"
  ".*unknown placeholder.*7 of 8 jobs failed:\n  wrong.txt:1\n.*  wrong.txt:7\n$")
run(${GLSPV} --batch wrong.txt STATUS 1 ERR "${messages}")
expect_files(some good.spv)

run(${GLSPV} --batch missing.txt STATUS 1 ERR "cannot read 'missing.txt'")
run(${GLSPV} --batch first.txt good.vert STATUS 1 ERR "the inputs belong in its file")
run(${GLSPV} --batch first.txt --out-dir out STATUS 1 ERR "name outputs belong in its file")
