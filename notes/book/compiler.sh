#!/bin/sh
# Packs the compiler that the book's pages fetch: LLVM as a WASI program, and the headers and
# libraries that C needs. C++ is left out. See ../book.md.
# Usage: notes/book/compiler.sh PACKAGE FOLDER    PACKAGE is the gen/ of @yowasp/clang.
set -eu
package=$1 folder=$2
draft=$(mktemp -d)
trap 'rm -rf "$draft" "$folder.part"' EXIT
rm -rf "$folder" "$folder.part"
mkdir -p "$folder.part"

tar -xf "$package/llvm-resources.tar" -C "$draft"
(
  cd "$draft"
  libc=lib/wasm32-wasip1
  tar --format=ustar -czf - include/std*.h include/__std*.h include/*float*.h include/limits.h \
    include/inttypes.h include/iso646.h include/tgmath.h include/wasm32-wasip1 \
    $libc/crt1-command.o $libc/libc.a $libc/libc-printscan-long-double.a \
    lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
) >"$folder.part/system.bin"
gzip -c <"$package/llvm.core.wasm" >"$folder.part/llvm.bin"

cat >"$folder.part/NOTICE.txt" <<'END'
llvm.bin is LLVM's clang and lld, as built for WebAssembly by the YoWASP project. system.bin
holds parts of LLVM and of wasi-libc, which is built on musl. LLVM is under the Apache License 2.0
with LLVM exceptions, wasi-libc under that or the MIT licence, and musl under the MIT licence.
END
mv "$folder.part" "$folder"
