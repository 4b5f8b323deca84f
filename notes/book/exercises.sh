#!/bin/sh
# Writes what a book's editors need. NAME-pieces.js is each chapter's blank file, cut up.
# NAME-kit.bin, for those in $CHECKED, is the part of a handout that marks and builds it.
# Usage: BUILD=build POINTS=FILE CHECKED=CHAPTERS notes/book/exercises.sh ROOT FOLDER CHAPTER...
#   The kits hold the solutions only if the chapters in ROOT do.
set -eu
root=$1 folder=$2
shift 2
draft=$(mktemp -d)
trap 'rm -rf "$draft"' EXIT

# Runs in the blanked copy. The compiler leaves any ../ in the paths that it gives.
needed_files() {
  ${CC:-cc} -MM -DCHAPTER_SOURCE="\"../../$source\"" "tests/$chapter/probes.c" |
    tr ' ' '\n' | grep '\.[ch]$' | sed -e ':again' -e 's|[^/.][^/]*/\.\./||' -e 't again'
  find "tests/$chapter" tests/grader -type f
}

for chapter; do
  name=${chapter#*-} kit=$draft/$chapter
  source=chapters/$chapter/$name.c
  "$BUILD/tools/prepare" blank "$chapter" "$kit"
  pieces=$("$BUILD/tools/prepare" pieces "$kit/$source")
  printf 'window.downhillPieces = %s;\n' "$pieces" >"$folder/$name-pieces.js"
  case " $CHECKED " in *" $chapter "*) ;; *) continue ;; esac

  mkdir -p "$kit/tests/grader/page"
  cp tests/grader/page/runtime.h "$kit/tests/grader/page"
  cp "$BUILD/answers/$chapter.txt" "$kit/tests/$chapter/answers.txt"
  "$BUILD/tools/prepare" points "$POINTS" "$BUILD/answers/$chapter.txt" >"$kit/tests/grader/points.txt"
  if grep -q 'BEGIN SOLUTION' "$root/$source"; then cp "$root/$source" "$kit/tests/$chapter/solved.c"; fi
  (cd "$kit" && needed_files | sort -u | tar --format=ustar -czf - -T -) >"$folder/$name-kit.bin"
done
