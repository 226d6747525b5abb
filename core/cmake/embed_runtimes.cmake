# Writes the warm runtimes as C, so that the command-line tool is one file.
# Usage: cmake -DROOT=... -DOUTPUT=... -P embed_runtimes.cmake
cmake_minimum_required(VERSION 3.19)

file(GLOB paths LIST_DIRECTORIES false "${ROOT}/core/hosts/runtimes/*")
set(body "")
foreach(path ${paths})
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND body "    if (strcmp(name, \"${name}\") == 0) {\n"
         "        static const unsigned char text[] = {${bytes}0};\n"
         "        return (const char *)text;\n    }\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"hosts/cli/embedded.h\"\n"
     "const char *embedded_runtime(const char *name) {\n${body}    return NULL;\n}\n")
