# make dist, install and uninstall, on a copy that holds one chapter that reads bundled data.
. tests/support/suite.sh
unset MAKEFLAGS MFLAGS MAKELEVEL CHAPTER ONLY CFLAGS SPEED_FLAGS TUNING PREFIX DESTDIR

copy="$SCRATCH/a student's copy" prefix="$SCRATCH/my \"own\", odd prefix"
mkdir "$copy"
tar cf - .ci .clang-* .gitattributes .gitignore .shellcheckrc LICENSE Makefile common \
  chapters/08-softmax data/*.* figures/*.* notes/notes.mk tests/*.* tests/package | tar xf - -C "$copy"
cd "$copy" || exit
echo '# Downhill' >README.md
find . -type f | sed 's/^..//' | sort >"$SCRATCH/sources"
mkdir -p data/mnist build chapters/08-softmax/plots
touch data/mnist/images build/softmax chapters/08-softmax/a.out figures/x.png \
  chapters/08-softmax/plots/x.gp grades.csv

# A compiler that notes its arguments, and shows by them which processor a build is for.
printf '#!/bin/sh\necho "$*" >>"$SCRATCH/commands"\nexec %s "$@"\n' "${CC:-cc}" >"$SCRATCH/cc"
run() { make -s BUILD=build CC="sh $SCRATCH/cc" CFLAGS=-O0 "$@"; }

archives_just_the_sources() {
  run dist && tar tzf build/downhill-*.*.*.tar.gz | sed -n 's|^downhill-[0-9.]*/\(.*[^/]\)$|\1|p' |
    sort | diff "$SCRATCH/sources" -
}

a_clone_archives_the_same() {
  git init -q . && git add . && git rm -q --cached grades.csv && touch data/private.csv &&
    archives_just_the_sources
}

an_archive_archives_the_same() {
  mkdir "$SCRATCH/un packed" && tar xzf build/downhill-*.tar.gz -C "$SCRATCH/un packed" &&
    cd "$SCRATCH/un packed"/downhill-* && archives_just_the_sources
}

installs_under_destdir_alone() {
  cd "$SCRATCH/un packed"/downhill-* && run install PREFIX="$prefix" DESTDIR="$SCRATCH/st age" &&
    [ ! -e "$prefix" ] && [ ! -e build/install ] && mv "$SCRATCH/st age$prefix" "$prefix"
}

is_built_for_any_processor() {
  grep DOWNHILL_DATA "$SCRATCH/commands" && ! grep -e -march= "$SCRATCH/commands"
}

runs_on_a_processor_without_avx() {
  qemu-x86_64 -cpu Nehalem "$prefix/bin/downhill-softmax" --only confusion --out "$SCRATCH"
}

# From here on, chapter 6 is a program that names the level that it was compiled for.
install_level_reporter() {
  mkdir -p chapters/06-knn && cp tests/package/level.c chapters/06-knn/knn.c &&
    run install CHAPTER=knn PREFIX="$SCRATCH/levels" "$@"
}

# reports LEVEL [EMULATOR...]
reports() {
  expected=$1 && shift
  level=$("$@" "$SCRATCH/levels/bin/downhill-knn") && echo "$*: $level, for $expected" &&
    [ "$level" = "$expected" ]
}

picks_the_highest_level_that_runs() {
  install_level_reporter CC="$1" && reports avx2 qemu-x86_64 -cpu Haswell || return
  for cpu in Nehalem SandyBridge Haswell,-avx2 Haswell,-fma Haswell,-bmi2 Haswell,-xsave; do
    reports sse2 qemu-x86_64 -cpu $cpu || return
  done
  if grep -qw avx512vl /proc/cpuinfo; then reports avx512; fi
}

obeys_tuning() {
  install_level_reporter TUNING=-march=x86-64 && reports sse2 qemu-x86_64 -cpu Haswell
}

builds_once_where_there_are_no_levels() {
  printf 'case "$*" in *-mavx*) exit 1 ;; esac\nexec %s "$@"\n' "${CC:-cc}" >"$SCRATCH/old-cc"
  install_level_reporter CC="sh $SCRATCH/old-cc" && reports sse2 qemu-x86_64 -cpu Haswell
}

runs_without_the_sources() {
  rm -r "$SCRATCH/un packed" && cd "$SCRATCH" &&
    "$prefix/bin/downhill-softmax" --lambda 2 >report && grep data/iris.csv report
}

uninstalls_only_its_own() {
  touch "$prefix/bin/another" && run uninstall PREFIX="$prefix" &&
    [ "$(cd "$prefix" && find . -type f)" = ./bin/another ] && [ ! -e "$prefix/share/downhill" ]
}

check archives_just_the_sources archives_just_the_sources
if command -v git >/dev/null; then check a_clone_archives_the_same a_clone_archives_the_same; fi
for test in an_archive_archives_the_same installs_under_destdir_alone is_built_for_any_processor \
  runs_without_the_sources; do
  check $test $test
done
if [ "$(uname -m)" = x86_64 ] && command -v qemu-x86_64 >/dev/null; then
  for test in runs_on_a_processor_without_avx obeys_tuning builds_once_where_there_are_no_levels; do
    check $test $test
  done
  for cc in gcc clang; do
    command -v $cc >/dev/null || continue
    check "picks_the_highest_level_that_runs ($cc)" picks_the_highest_level_that_runs $cc
  done
fi
check uninstalls_only_its_own uninstalls_only_its_own
finish
