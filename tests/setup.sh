#!/bin/sh
# Installs whichever of the named tools are missing, with apt, dnf or Homebrew.
# Usage: tests/setup.sh TOOL...
# Flags and lists of packages are split into words.
# shellcheck disable=SC2086
set -eu

builds() {
  program=$(mktemp)
  printf '#include <%s>\nint main(void) { return 0; }\n' "$1" |
    ${CC:-cc} ${CPPFLAGS-} -x c - -o "$program" ${LDFLAGS-} ${2-} 2>/dev/null && built=0 || built=1
  rm -f "$program" "$program.exe"
  return $built
}

present() {
  case $1 in
  compiler) builds stdio.h ;;
  cunit) builds CUnit/CUnit.h -lcunit ;;
  zlib) builds zlib.h -lz ;;
  sanitizers) CC=clang builds stdio.h -fsanitize=address,undefined ;;
  clang-openmp) CC=clang builds omp.h -fopenmp ;;
  wasi) CC=clang CPPFLAGS='' LDFLAGS='' builds stdio.h --target=wasm32-wasi ;;
  firefox) command -v firefox-esr >/dev/null || command -v firefox >/dev/null ;;
  ctags) ctags --version 2>/dev/null | grep -q Universal ;;
  mingw) CC=x86_64-w64-mingw32-gcc builds stdio.h ;;
  arm) CC=aarch64-linux-gnu-gcc builds stdio.h && command -v qemu-aarch64 >/dev/null ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

packages() {
  case $1:$2 in
  apt-get:compiler) echo gcc libc6-dev ;;
  apt-get:gnuplot) echo gnuplot-nox fonts-dejavu-core ;;
  apt-get:cunit) echo libcunit1-dev ;;
  apt-get:zlib) echo zlib1g-dev ;;
  apt-get:sanitizers) echo clang libclang-rt-dev ;;
  apt-get:clang-openmp) echo clang libomp-dev ;;
  apt-get:mingw) echo gcc-mingw-w64-x86-64-win32 ;;
  apt-get:arm) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
  apt-get:chromium) echo chromium fonts-dejavu-core fonts-dejavu-extra ;;
  apt-get:firefox) echo firefox-esr ;;
  apt-get:wasi) echo clang lld wasi-libc libclang-rt-dev-wasm32 ;;
  apt-get:luacheck) echo lua-check ;;
  apt-get:ctags | brew:ctags) echo universal-ctags ;;
  dnf:wasi) echo clang lld wasi-libc-devel ;;
  brew:wasi) echo llvm lld wasi-libc wasi-runtimes ;;
  brew:npm) echo node ;;
  dnf:compiler) echo gcc glibc-devel ;;
  dnf:cunit) echo CUnit-devel ;;
  dnf:zlib) echo zlib-devel ;;
  dnf:sanitizers) echo clang compiler-rt ;;
  dnf:clang-openmp) echo clang libomp-devel ;;
  dnf:clang-format | dnf:clang-tidy) echo clang-tools-extra ;;
  dnf:shellcheck) echo ShellCheck ;;
  dnf:flake8 | dnf:mypy) echo "python3-$2" ;;
  *:qemu-x86_64) echo qemu-user ;;
  *:bwrap) echo bubblewrap ;;
  *:prlimit) echo util-linux ;;
  dnf:cmp) echo diffutils ;;
  dnf:xargs) echo findutils ;;
  brew:compiler) echo gcc ;;
  *) echo "$2" ;;
  esac
}

missing=
for tool; do present "$tool" || missing="$missing $tool"; done
[ -n "$missing" ] || exit 0

for manager in apt-get dnf brew none; do command -v $manager >/dev/null && break; done
if [ $manager = none ]; then
  echo "setup: found no apt, dnf or Homebrew. Please install:$missing" >&2
  exit 1
fi

wanted=$(for tool in $missing; do packages $manager "$tool"; done)
[ "$(id -u)" -eq 0 ] && as_root= || as_root=sudo
echo "setup: installing" $wanted
case $manager in
apt-get)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends $wanted
  ;;
dnf) $as_root dnf install -y $wanted ;;
brew) brew install $wanted ;;
esac
