cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES C)

find_package(glspv REQUIRED)

file(CONFIGURE OUTPUT app.c CONTENT [[
#include <stdint.h>
#include <stdio.h>
#include "plain.vert.h"
int main(void) { return printf("%08x %08x\n", plain_vert[0], plain_vert[1]) < 0; }
]])
add_executable(app app.c)
glspv_add_shaders(app SOURCES lit.frag)
glspv_add_shaders(app EMBED SOURCES plain.vert TARGET_ENV ${target_env})
