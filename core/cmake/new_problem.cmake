# Copies core/problems/template and tests/problems/template to a new problem, and lists it.
# Usage: cmake -DFOLDER=12345-some-title -DNAME=short -P new_problem.cmake
cmake_minimum_required(VERSION 3.19)

get_filename_component(ROOT ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
include(${CMAKE_CURRENT_LIST_DIR}/problems.cmake)

if(NOT NAME MATCHES "^[a-z][a-z0-9]*$" OR NOT FOLDER MATCHES "^([1-9][0-9]*)-[a-z0-9-]+$")
  message(FATAL_ERROR "Expected a folder like 16236-baby-shark and a short name like shark")
endif()
file(GLOB taken ${ROOT}/core/problems/${CMAKE_MATCH_1}-* ${ROOT}/tests/problems/${CMAKE_MATCH_1}-*)
if(taken OR NAME IN_LIST problems)
  message(FATAL_ERROR "A problem already has that number or that short name")
endif()

string(TOUPPER ${NAME} capitals)
foreach(tree ${ROOT}/core/problems ${ROOT}/tests/problems)
  file(GLOB_RECURSE files RELATIVE ${tree}/template ${tree}/template/*)
  foreach(file ${files})
    file(READ ${tree}/template/${file} text)
    string(REPLACE "WALKER_" "${capitals}_" text "${text}")
    string(REPLACE "walker_" "${NAME}_" text "${text}")
    string(REGEX REPLACE "([_\"(])walker([.,()])" "\\1${NAME}\\2" text "${text}")
    string(REPLACE "walker" "${NAME}" file ${file})
    file(WRITE ${tree}/${FOLDER}/${file} "${text}")
  endforeach()
endforeach()
file(APPEND ${ROOT}/core/problems/list.txt "${FOLDER} ${NAME}\n")
