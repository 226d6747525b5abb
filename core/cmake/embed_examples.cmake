# Writes the inputs of the page's examples as C, for the judge to try first.
# Usage: cmake -DROOT=... -DPROBLEMS=snake,dice -DOUTPUT=... -P embed_examples.cmake
cmake_minimum_required(VERSION 3.19)

string(REPLACE "," ";" problems "${PROBLEMS}")
set(body "")
foreach(name ${problems})
  file(READ "${ROOT}/web/problems/${name}/examples.json" examples)
  string(JSON count LENGTH "${examples}")
  math(EXPR last "${count} - 1")
  string(APPEND body "    static const char *const ${name}[] = {\n")
  foreach(index RANGE ${last})
    string(JSON input GET "${examples}" ${index} input)
    string(REPLACE "\n" "/" input "${input}")
    string(APPEND body "        \"${input}\",\n")
  endforeach()
  string(APPEND body "        NULL};\n"
         "    if (slice_equals(slice_of(problem->name), \"${name}\")) return ${name};\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"engine/judge/examples.h\"\n"
     "const char *const *examples_of(const Problem *problem) {\n${body}    return NULL;\n}\n")
