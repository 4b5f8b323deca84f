// Listing folders, and taking names apart.
#ifndef DOWNHILL_GRADER_FOLDERS_H
#define DOWNHILL_GRADER_FOLDERS_H

#include "lines.h"

#include <dirent.h>
#include <strings.h>

static inline int compare_words(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The paths of a folder's entries in order, without those that a file manager hides.
static inline Words entries_of(const char *folder) {
  Words paths = {0};
  DIR *listing = opendir(folder);
  if (!listing) return paths;
  for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
    if (entry->d_name[0] != '.' && !same_text(entry->d_name, "__MACOSX"))
      PUSH(paths, phrase("%s/%s", folder, entry->d_name));
  closedir(listing);
  if (paths.count > 0) qsort(paths.at, paths.count, sizeof *paths.at, compare_words);
  return paths;
}

// The file's type, without following a link, or 0 where there is none.
static inline mode_t kind_of(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 ? status.st_mode : 0;
}

enum { MOST_LISTED_FILES = 5000, DEEPEST_FOLDER = 8 };

static inline void add_files_under(Words *paths, const char *path, size_t depth) {
  if (paths->count >= MOST_LISTED_FILES || depth > DEEPEST_FOLDER) return;
  if (!S_ISDIR(kind_of(path))) {
    PUSH(*paths, path);
    return;
  }
  const Words entries = entries_of(path);
  for (size_t i = 0; i < entries.count; i++)
    add_files_under(paths, entries.at[i], depth + 1);
}

// All that a folder holds but folders, or else the path itself.
static inline Words files_under(const char *path) {
  Words paths = {0};
  add_files_under(&paths, path, 0);
  return paths;
}

static inline bool has_ending(const char *path, const char *ending) {
  const size_t length = strlen(path), tail = strlen(ending);
  return length >= tail && strcasecmp(path + length - tail, ending) == 0;
}

// The last part of a path, up to its last dot.
static inline const char *stem_of(const char *path) {
  const char *name = last_part(path), *dot = strrchr(name, '.');
  return dot && dot > name ? copy_of(name, (size_t)(dot - name)) : name;
}

// The words from `first` up to `end`, with `separator` between them.
static inline const char *joined(Words words, size_t first, size_t end,
                                 const char *separator) {
  Text text = {0};
  for (size_t i = first; i < end; i++)
    append(&text, "%s%s", i > first ? separator : "", words.at[i]);
  return finished(&text);
}

static inline const char *after_byte_order_mark(const char *text) {
  return starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

#endif
