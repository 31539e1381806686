include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# The first job is by far the longest, so that with threads the others end before it.
string(REPEAT "    gl_PointSize = sin(gl_PointSize);\n" 5000 statements)
write(tree/10.vert "#version 450\nvoid main() {\n    name10;\n${statements}}\n")
set(messages "^tree/10.vert:3: error: [^\n]*\n")
set(summary "glspv: error: 30 of 31 jobs failed:\n  tree/10.vert\n")
foreach(number RANGE 11 39)
  write(tree/${number}.vert "#version 450\nvoid main() { name${number}; }\n")
  string(APPEND messages "tree/${number}.vert:2: error: [^\n]*\n")
  if(number LESS 30)
    string(APPEND summary "  tree/${number}.vert\n")
  endif()
endforeach()
write(tree/good.vert "#version 450\nvoid main() {}\n")

foreach(threads 1 8)
  run(${GLSPV} -V tree --out-dir out${threads} -j${threads} --diagnostics-format=glslc
      STATUS 2 ERR "${messages}${summary}  and 10 more\n$")
  expect_files(out${threads} good.vert.spv)
endforeach()

# Programs get one document and nothing else, whichever program a line is written for.
write(jobs.txt "-V tree/11.vert -o a\n-V good.vert -o b\nglslc -c tree/12.vert good.frag tree/13.vert\n")
set(item "{\"severity\":\"error\",[^\n]*")
run(${GLSPV} --batch jobs.txt --diagnostics-format=json STATUS 2
    ERR "^\\[${item}name11[^\n]*},${item}name12[^\n]*},${item}name13[^\n]*}\\]\n$")
set(item "{\"ruleId\"[^\n]*")
run(${GLSPV} --batch jobs.txt --diagnostics-format=sarif STATUS 2
    ERR "^{\"version\":\"2.1.0\"[^\n]*\"results\":\\[${item}name11[^\n]*},${item}name12[^\n]*},${item}name13[^\n]*}\\]}\\]}\n$")
run(${GLSPV} -V good.vert good.frag --out-dir out --diagnostics-format=json ERR "^\\[\\]\n$")

# Otherwise each line speaks as its program does.
run(${GLSPV} --batch jobs.txt STATUS 2
    ERR "^tree/11.vert:2:15: error: .*\ntree/13.vert:2: error: [^\n]*\n2 errors generated.\nglspv: note: in the job 'jobs.txt:3'\n")

# The status is the highest of any job.
write(no_main.vert "#version 450\n")
run(${GLSPV} -V -s no_main.vert wrong.vert missing.vert --out-dir out STATUS 3 ERR "3 of 3 jobs failed")
