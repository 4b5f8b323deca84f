// A temporary folder, removed when the program ends or is interrupted.
#ifndef DOWNHILL_GRADER_WORKSPACE_H
#define DOWNHILL_GRADER_WORKSPACE_H

#include "lines.h"

#include <signal.h>
#include <sys/wait.h>

static struct {
  const char *path;
  pid_t owner;
} workspace;

static inline const char *absolute(const char *path) {
  char *resolved = realpath(path, NULL);
  if (!resolved) refuse("cannot find %s: %s", path, strerror(errno));
  return keep(resolved);
}

// Safe to call from a signal handler.
static inline void remove_folder(const char *path) {
  const pid_t child = fork();
  if (child == 0) {
    execl("/bin/rm", "rm", "-rf", "--", path, (char *)NULL);
    _Exit(EXIT_FAILURE);
  }
  if (child > 0) waitpid(child, NULL, 0);
}

static inline void remove_workspace(void) {
  if (getpid() == workspace.owner) remove_folder(workspace.path);
}

static inline void leave_workspace(int signal_number) {
  remove_workspace();
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

static inline void open_workspace(void) {
  const char *parent = getenv("TMPDIR");
  char *pattern = phrase("%s/downhill-XXXXXX", parent && *parent ? parent : "/tmp");
  char *path = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
  if (!path) fail("cannot make the folder %s: %s", pattern, strerror(errno));
  workspace.path = keep(path);
  workspace.owner = getpid();
  atexit(remove_workspace);
  const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  for (size_t i = 0; i < COUNT_OF(endings); i++)
    if (signal(endings[i], SIG_IGN) != SIG_IGN)
      sigaction(endings[i], &(struct sigaction){.sa_handler = leave_workspace}, NULL);
}

static inline const char *workspace_path(void) {
  if (!workspace.path) open_workspace();
  return workspace.path;
}

// A folder in the workspace that only its owner can enter.
static inline const char *private_folder(const char *name) {
  const char *path = phrase("%s/%s", workspace_path(), name);
  make_folder(path);
  chmod(path, 0700);
  return path;
}

#endif
