include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)

succeed(${CMAKE_CPACK_COMMAND} -G TGZ --config ${BUILD}/CPackConfig.cmake -B .)
file(GLOB tarball ${FOLDER}/glspv-*.tar.gz)
file(MAKE_DIRECTORY ${FOLDER}/unpacked)
run(tar -xf ${tarball} -C unpacked --strip-components=1)
file(REMOVE_RECURSE ${FOLDER}/_CPack_Packages)
check_installation(${FOLDER}/unpacked)
finish()
