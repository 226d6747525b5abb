# Writes a problem's number, its format.txt and the inputs of its examples.json as C.
# Usage: cmake -DFOLDER=... -DNAME=snake -DID=3190 -DOUTPUT=... -P embed_problem.cmake
cmake_minimum_required(VERSION 3.19)

# Sets `quoted` to the text as a C string.
function(quote text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  set(quoted "\"${text}\"" PARENT_SCOPE)
endfunction()

file(READ "${FOLDER}/format.txt" notation)
quote("${notation}")
set(body "const char ${NAME}_id[] = \"${ID}\";\nconst char ${NAME}_notation[] = ${quoted};\n")

file(READ "${FOLDER}/examples.json" examples)
string(JSON count LENGTH "${examples}")
math(EXPR last "${count} - 1")
string(APPEND body "const char *const ${NAME}_examples[] = {\n")
foreach(index RANGE ${last})
  string(JSON input GET "${examples}" ${index} input)
  quote("${input}")
  string(APPEND body "    ${quoted},\n")
endforeach()
file(WRITE "${OUTPUT}" "${body}    0};\n")
