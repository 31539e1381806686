include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)

succeed(${CMAKE_CPACK_COMMAND} -G DEB --config ${BUILD}/CPackConfig.cmake -B .)
file(GLOB package ${FOLDER}/glspv_*.deb)
file(REMOVE_RECURSE ${FOLDER}/_CPack_Packages)
# The C++ run time is for glslang's classes.
set(version "\\(>= [0-9.]+\\)")
run(dpkg-deb --field ${package} Depends
    OUT "^libc6 ${version}, libgcc-s1 ${version}, libstdc\\+\\+6 ${version}\n$")

# A root of its own, which has no other package.
file(MAKE_DIRECTORY ${FOLDER}/root/var/lib/dpkg)
set(dpkg dpkg --root=${FOLDER}/root --log=dpkg.log
              --force-not-root,bad-path,depends,script-chrootless)
# The package's scripts would otherwise refresh this machine's cache of libraries.
file(MAKE_DIRECTORY ${FOLDER}/bin)
file(CREATE_LINK /bin/true ${FOLDER}/bin/ldconfig SYMBOLIC)
set(ENV{PATH} "${FOLDER}/bin:$ENV{PATH}")

succeed(${dpkg} --install ${package})
check_installation(${FOLDER}/root/usr)
expect_match(root/usr/share/doc/glspv/copyright "The glspv authors.*Permission is hereby.*Khronos")
succeed(${dpkg} --purge glspv)
expect_no_file(root/usr)
finish()
