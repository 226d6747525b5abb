# Writes the warm runtimes as C, so that the command-line tool is one file.
# Usage: cmake -DROOT=... -DOUTPUT=... -P embed_runtimes.cmake
cmake_minimum_required(VERSION 3.19)

set(folder "${ROOT}/core/hosts/runtimes")
file(GLOB names LIST_DIRECTORIES false RELATIVE "${folder}" "${folder}/*")

# The parts of node-shims.cjs go inside it, in place of the calls that require them.
set(parts ${names})
list(FILTER parts INCLUDE REGEX "^node-")
list(REMOVE_ITEM parts node-shims.cjs)
list(REMOVE_ITEM names ${parts})

set(body "")
foreach(name ${names})
  file(READ "${folder}/${name}" text)
  foreach(part ${parts})
    file(READ "${folder}/${part}" inner)
    string(REPLACE "require(\"./${part}\")" "((module) => {\n${inner}return module.exports;\n})({})"
                   text "${text}")
  endforeach()
  string(HEX "${text}" hex)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND body "    if (strcmp(name, \"${name}\") == 0) {\n"
         "        static const unsigned char text[] = {${bytes}0};\n"
         "        return (const char *)text;\n    }\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"hosts/cli/embedded.h\"\n"
     "const char *embedded_runtime(const char *name) {\n${body}    return NULL;\n}\n")
