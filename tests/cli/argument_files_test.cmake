include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write("a sum.vert" "#version 450\nconst int sum = A;\nvoid main() {}\n")
string(ASCII 239 187 191 byte_order_mark)
write(saved.rsp "${byte_order_mark}-H\r\n'-DA=40 + 2'\r\n\r\n\"a sum\".vert")
run(${GLSPV} @saved.rsp OUT "Constant 42")

write(name.rsp "a\\ sum.vert\n")
write(empty.rsp "")
run(${GLSPV} -H @empty.rsp @name.rsp -DA=7 OUT "Constant 7")

string(REPEAT "-DA=1 " 500 many)
write(many.rsp "${many}")
run(${GLSPV} @many.rsp -H @name.rsp OUT "Constant 1")

write(windows.rsp "-V shaders\\sky.vert")
run(${GLSPV} @windows.rsp STATUS 1 ERR "cannot read 'shaders\\\\sky.vert'")
write(open.rsp "-V 'good.vert")
run(${GLSPV} @open.rsp STATUS 1 ERR "a quote in 'open.rsp' is never closed")
run(${GLSPV} @missing.rsp STATUS 1 ERR "cannot read 'missing.rsp'")

# To glslang it is the name of a shader.
write(@odd.vert "#version 450\nvoid main() {}\n")
run(${GLSLANG} @odd.vert)
