// For a fault of the program itself, which no input may cause and none may pass unseen.
#ifndef SNAKEDICE_FATAL_H
#define SNAKEDICE_FATAL_H

// Names the fault on standard error, where there is one, and aborts.
_Noreturn void fatal(const char *fault, const char *subject);

#endif
