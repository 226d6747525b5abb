find_library(CMOCKA_LIBRARY cmocka REQUIRED)

set(naive_sources "")
foreach(name ${problems})
  get_filename_component(folder ${${name}_folder} NAME)
  list(APPEND naive_sources ../problems/${folder}/naive.c)
endforeach()
add_library(test_support STATIC support.c pretend.c ${naive_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(test_support PUBLIC snakedice_core snakedice_phrases ${CMOCKA_LIBRARY})

file(GLOB test_sources CONFIGURE_DEPENDS *_test.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
# The longest start first, so that the others run beside them.
set_tests_properties(mistakes_test paste_properties_test contract_test PROPERTIES COST 1)

add_executable(time_solvers ../bench/time_solvers.c)
target_link_libraries(time_solvers PRIVATE test_support)

add_executable(sweep sweep.c)
target_link_libraries(sweep PRIVATE test_support)
