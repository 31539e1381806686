# Runs unit/locale_test.c in two locales. Needs glibc's localedef and its locale sources.
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

run(localedef -i tr_TR -f ISO-8859-9 ${FOLDER}/tr_TR)
run(${CMAKE_COMMAND} -E env LOCPATH=${FOLDER} LC_ALL=tr_TR ${BUILD}/tests/locale_test ,
    OUT "checks passed")

# Pashto's decimal point takes two bytes.
run(localedef -i ps_AF -f UTF-8 ${FOLDER}/ps_AF)
run(${CMAKE_COMMAND} -E env LOCPATH=${FOLDER} LC_ALL=ps_AF ${BUILD}/tests/locale_test ٫
    OUT "checks passed")
