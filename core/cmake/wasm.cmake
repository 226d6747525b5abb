# The WebAssembly builds: snakedice.wasm and judge.wasm with every problem, the page's engine.wasm
# with a module for each problem in solvers/, and the command-line tool for Node.js.

# The rest is built for size.
file(GLOB rules core/problems/*/rules.c)
set_property(SOURCE ${rules} APPEND PROPERTY COMPILE_OPTIONS -O2)

# Standalone wasm needs no loader from Emscripten, so it is the same on any version.
# Its memory never grows, so a view of it stays good. Pages that are not touched cost nothing.
function(add_wasm name megabytes)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE snakedice_core)
  math(EXPR bytes "${megabytes} * 1048576")
  target_link_options(${name} PRIVATE -sSTANDALONE_WASM -sTOTAL_STACK=1048576
                      -sINITIAL_MEMORY=${bytes} -sMALLOC=emmalloc)
endfunction()

set(solvers "")
foreach(name ${problems})
  configure_file(core/hosts/wasm/solver.c.in generated/${name}_solver.c @ONLY)
  add_executable(${name}_solver generated/${name}_solver.c $<TARGET_OBJECTS:${name}_objects>)
  target_include_directories(${name}_solver PRIVATE core)
  foreach(target ${name}_solver ${name}_objects)
    target_compile_options(${target} PRIVATE -fPIC -fvisibility=hidden)
  endforeach()
  target_link_options(${name}_solver PRIVATE -sSIDE_MODULE=2)
  set_target_properties(${name}_solver PROPERTIES SUFFIX .wasm OUTPUT_NAME ${name}
                                                  RUNTIME_OUTPUT_DIRECTORY solvers)
  list(APPEND solvers ${name}_solver)
  list(APPEND solver_files solvers/${name}.wasm)
endforeach()

find_program(NODE node REQUIRED)
set(imports ${PROJECT_BINARY_DIR}/generated/solver_imports.json)
add_custom_command(
  OUTPUT ${imports}
  COMMAND ${NODE} ${ROOT}/core/cmake/solver_imports.mjs ${imports} ${solver_files}
  DEPENDS core/cmake/solver_imports.mjs ${solvers} ${PROJECT_BINARY_DIR}/generated/problem_list.h
  VERBATIM)

add_library(playing OBJECT core/hosts/wasm/exchange.c core/hosts/wasm/playing.c)
target_link_libraries(playing PRIVATE snakedice_core)
set(playing $<TARGET_OBJECTS:playing>)
add_wasm(snakedice 96 ${playing})
add_wasm(judge 192 ${playing} core/hosts/wasm/judging.c core/hosts/wasm/describing.c)
add_wasm(engine 96 ${playing} core/hosts/wasm/loading.c ${imports})
foreach(name snakedice judge engine)
  target_link_options(${name} PRIVATE --no-entry)
endforeach()
target_link_options(engine PRIVATE -sEXPORTED_FUNCTIONS=@${imports} -sALLOW_TABLE_GROWTH)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${imports})

add_wasm(command 192)
make_tool(command core/hosts/node/*.c)
target_link_options(command PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
set_target_properties(command snakedice_phrases PROPERTIES EXCLUDE_FROM_ALL ON)
