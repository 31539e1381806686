# Builds for Linux on another processor, with Debian's cross compiler. Tests run under qemu.
#
#   cmake -B build-s390x --toolchain cmake/cross-linux.cmake -DCMAKE_SYSTEM_PROCESSOR=s390x

set(CMAKE_SYSTEM_NAME Linux)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc)

string(REPLACE i686 i386 qemu qemu-${CMAKE_SYSTEM_PROCESSOR})
set(CMAKE_CROSSCOMPILING_EMULATOR ${qemu} -L /usr/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
