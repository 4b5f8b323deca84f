// Running a program from inside a web page, where the page's script does the starting.
#ifndef DOWNHILL_GRADER_PAGE_HOST_H
#define DOWNHILL_GRADER_PAGE_HOST_H

#include "../lines.h"
#include "../run.h"

enum { TRAPPED = -1, FLOODED = -2 };

// notes/book/live/host.ts supplies this. The command's words each end in a newline,
// and the first is `llvm` or a module's file. It returns an exit status, or one of the two
// above, and leaves three files: `output`, from the descriptor `channel`; `errors`, from
// the others; and `trap`, the browser's message and then the frames that were running.
int host_run(const char *command, size_t length, int channel, size_t most_bytes);

static inline int run_in_page(Words words, int channel) {
  const char *command = phrase("%s\n", join_words(words, "\n"));
  return host_run(command, strlen(command), channel, (size_t)OUTPUT_MEGABYTES << 20);
}

// Runs one of LLVM's tools, and keeps its standard output as the file `product`.
static inline Run run_llvm(const char *tool, Words arguments, const char *product) {
  Words command = {0};
  ADD_WORDS(&command, "llvm", tool);
  for (size_t i = 0; i < arguments.count; i++) PUSH(command, arguments.at[i]);
  const int status = run_in_page(command, STDOUT_FILENO);
  if (!move_over("output", product)) fail("%s left no output: %s", tool, strerror(errno));
  const Stop stop = status == TRAPPED   ? OUT_OF_MEMORY
                    : status == FLOODED ? OUT_OF_OUTPUT
                                        : BY_ITSELF;
  return (Run){stop, status, .errors = whole_file("errors")};
}

#endif
