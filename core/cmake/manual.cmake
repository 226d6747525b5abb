# Writes the man page from the tool's own help, so that no sentence is written twice.
# Usage: cmake -DPHRASES=en.json -DVERSION=1.0 -DOUTPUT=snakedice.1 -P manual.cmake
cmake_minimum_required(VERSION 3.19)

file(READ "${PHRASES}" phrases)
foreach(key cli.help manual.headings manual.summary manual.more)
  string(JSON ${key} GET "${phrases}" ${key})
endforeach()
string(REPLACE "," ";" headings "${manual.headings}")
list(POP_FRONT headings name synopsis description)

string(REPLACE "-" "\\-" text "${cli.help}\n\n${manual.more}\n")
string(REGEX REPLACE "^[^:]+: ([^\n]+)\n\n" "\n.SH ${synopsis}\n\\1\n.SH ${description}\n" text "${text}")
string(REGEX REPLACE "\n       +" " " text "${text}")
string(REGEX REPLACE "\n    ([^\n]*[^ \n])  +([^\n]+)" "\n.RS\n.TP\n.B \\1\n\\2\n.RE" text "${text}")
string(REGEX REPLACE "\n  ([^\n]*[^ \n])  +([^\n]+)" "\n.TP\n.B \\1\n\\2" text "${text}")
string(REGEX REPLACE "\n\n([^:\n]+):[ \n]" "\n.SH \\1\n" text "${text}")
file(WRITE "${OUTPUT}" ".TH SNAKEDICE 1 \"\" \"snakedice ${VERSION}\"\n"
     ".SH ${name}\nsnakedice \\- ${manual.summary}${text}")
