// A WebAssembly trap, put as a sanitizer's report would put it, for explain.h to read.
#ifndef DOWNHILL_GRADER_PAGE_TRAPS_H
#define DOWNHILL_GRADER_PAGE_TRAPS_H

#include "../diagnostics.h"
#include "host.h"

// Reads an unsigned LEB128 number, and moves past it.
static inline size_t take_leb128(const Text *bytes, size_t *at) {
  size_t number = 0;
  for (unsigned shift = 0; *at < bytes->length; shift += 7) {
    const unsigned char byte = (unsigned char)bytes->chars[(*at)++];
    number |= (size_t)(byte & 0x7FU) << shift;
    if (byte < 0x80) break;
  }
  return number;
}

// Browsers count addresses from the start of a module, and DWARF from its code.
static inline size_t start_of_code(const char *module) {
  enum { HEADER_BYTES = 8, CODE_SECTION = 10 };
  Text bytes = {0};
  read_file(module, &bytes);
  size_t at = HEADER_BYTES;
  while (at < bytes.length) {
    const char section = bytes.chars[at++];
    const size_t size = take_leb128(&bytes, &at);
    if (section == CODE_SECTION) break;
    at += size;
  }
  free(bytes.chars);
  return at;
}

// Each frame's function, file and line. A frame ends as "wasm-function[7]:0x1a2b".
static inline const char *trace_of(const char *module, const char *frames) {
  const size_t code = start_of_code(module);
  Words arguments = {0};
  ADD_WORDS(&arguments, "--functions", "--inlines", "--exe", module);
  const size_t options = arguments.count;
  while ((frames = text_after(frames, "]:0x")))
    PUSH(arguments, phrase("%zx", (size_t)strtoul(frames, NULL, 16) - code));
  if (arguments.count == options) return "";
  run_llvm("addr2line", arguments, "trace");
  return whole_file("trace");
}

// A stack that overflows in memory traps as a bad pointer does, but many frames deep.
// Browsers word their messages differently, and these parts are common to them.
static inline const char *kind_of_trap(const char *message, const char *frames) {
  enum { DEEP = 32 };
  if (split(frames, "\n").count >= DEEP || strstr(message, "call stack"))
    return "stack-overflow";
  return strstr(message, "nreachable") ? "ABRT" : "SEGV";
}

// The compiler's name for some undefined behaviour, or ours where that would mislead.
static inline const char *undefined_behaviour(const char *name) {
  if (starts_with(name, "Alignment, null")) return "use of a null or misaligned pointer";
  if (starts_with(name, "Integer divide")) return "division by zero";
  return phrase("%c%.*s", tolower((unsigned char)*name), (int)strcspn(name + 1, "\n"),
                name + 1);
}

// The compiler gives undefined behaviour a frame of its own.
static inline const char *report_of_trap(const char *module) {
  char *frames = whole_file("trap");
  const char *message = next_line(&frames), *trace = trace_of(module, frames);
  const char *name = text_after(trace, "Undefined Behavior Sanitizer$");
  if (name)
    return phrase("%s: runtime error: %s\n%s", module, undefined_behaviour(name), trace);
  return phrase("==========\n%s\n%s", kind_of_trap(message, frames), trace);
}

#endif
