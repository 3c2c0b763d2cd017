# shellcheck shell=bash
# Compilers for other platforms, each with a static GSL, made on an x86-64 Debian machine.
#
# need_toolchain NAME fills build/toolchains/NAME with bin/cc, bin/gsl-config, include/ and lib/.
# It is built once. Delete the folder to build it again.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
toolchains=$build/toolchains

# The folders of GSL that the core calls, and those that they call. The rest would double the time.
# If a gsl_ function is undefined in a cross build, add its folder.
gsl_folders=(sys err complex block vector matrix permutation sort blas linalg specfunc poly rng
    randist statistics cdf roots)

# Unpacks Debian's source package in build/sources/NAME, and leaves the system's lists alone.
need_source() {
    local place=$build/sources
    [[ ! -d $place/$1 ]] || return 0
    need_packages dpkg-dev
    mkdir -p "$place/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        sort -u >"$place/sources.list"
    [[ -s $place/sources.list ]] || fail "This step needs Debian, with its package lists: run apt-get update."
    local options=(-o "Dir::Etc::SourceList=$place/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$place/lists" -o "Dir::Cache=$place")
    quietly apt-get "${options[@]}" update
    (cd "$place" && quietly apt-get "${options[@]}" source "$1" && mv "$1"-*/ "$1")
}

# Takes a toolchain's folder and a command, which becomes its bin/cc.
write_compiler() {
    mkdir -p "$1"/{bin,lib/pkgconfig,include/gsl}
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "${@:2}")" >"$1/bin/cc"
    chmod +x "$1/bin/cc"
}

# Takes a toolchain's folder, and any arguments for configure.
build_gsl() (
    need_packages autoconf automake libtool
    need_source gsl
    local source=$build/sources/gsl folder
    [[ -d $source/autom4te.cache ]] || quietly autoreconf --install --force "$source"
    mkdir -p "$1/gsl" && cd "$1/gsl"
    [[ -f Makefile ]] || quietly "$source/configure" --prefix="$1" --disable-shared --disable-dependency-tracking \
        CC="$1/bin/cc" CFLAGS="-O2 -fPIC" "${@:2}"
    for folder in gsl cblas "${gsl_folders[@]}"; do quietly make -C "$folder"; done
    quietly make install-binSCRIPTS install-pkgconfigDATA
    cp -L gsl/*.h "$1/include/gsl"
    rm -f "$1"/lib/libgsl*.a
    "${ar:-ar}" qcs "$1/lib/libgslcblas.a" cblas/*.o
    find "${gsl_folders[@]}" -name '*.o' -exec "${ar:-ar}" qcs "$1/lib/libgsl.a" {} +
)

# Python and Rtools use Windows' Universal C Runtime. Debian's MinGW would link the older msvcrt,
# and its pthreads call setjmp by the name that it has there.
make_windows_toolchain() {
    local gcc=x86_64-w64-mingw32-gcc-posix
    need_packages gcc-mingw-w64-x86-64-posix
    write_compiler "$1" "$gcc" -D_UCRT -specs="$1/specs" \
        -Wl,--undefined=__intrinsic_setjmp,--defsym=_setjmp=__intrinsic_setjmp
    "$gcc" -dumpspecs | sed 's/-lmsvcrt/-lucrt/' >"$1/specs"
    build_gsl "$1" --host=x86_64-w64-mingw32
}

make_old_glibc_toolchain() {
    need_conda conda-glibc gcc_linux-64=12 sysroot_linux-64=2.17
    write_compiler "$1" "$build/conda-glibc/bin/x86_64-conda-linux-gnu-gcc"
    build_gsl "$1"
}

make_musl_toolchain() {
    need_packages musl-tools
    write_compiler "$1" musl-gcc
    build_gsl "$1"
}

# The code is compiled with 64-bit pointers, so that every size and seed is as on other systems.
make_wasm_toolchain() {
    need_conda conda-emscripten emscripten=4.0.9
    local emscripten=$build/conda-emscripten
    write_compiler "$1" env PATH="$emscripten/bin:$PATH" EM_LLVM_ROOT="$emscripten/bin" \
        EM_BINARYEN_ROOT="$emscripten" EM_NODE_JS="$emscripten/bin/node" \
        emcc -sMEMORY64=1 -Wno-version-check -Wno-experimental
    PATH=$emscripten/bin:$PATH ar=llvm-ar build_gsl "$1" --host=wasm64-unknown-emscripten \
        AR=llvm-ar RANLIB=llvm-ranlib CFLAGS=-O2
}

# Takes windows, old_glibc, musl or wasm.
need_toolchain() {
    if grep -qsFx "${gsl_folders[*]}" "$toolchains/$1/complete"; then return 0; fi
    echo "Building GSL for $1 in build/toolchains/$1, which takes some minutes"
    "make_$1_toolchain" "$toolchains/$1"
    echo "${gsl_folders[*]}" >"$toolchains/$1/complete"
}

# A wheel is built against the oldest Python that it supports.
need_oldest_python() {
    need_conda conda-oldest-python python=3.11 numpy=1.24
}

need_windows_python() {
    need_conda conda-windows --platform win-64 python=3.11 numpy
}

# Runs a Windows program, with its own C: drive in build/wine. A program that has Microsoft's
# C runtime beside it, as Python does, uses that and not Wine's. The output goes through a pipe,
# since Python under Wine cannot write to a file that the shell has opened.
in_wine() {
    need_packages wine wine64 >&2
    [[ -d $build/wine ]] || WINEPREFIX=$build/wine WINEDLLOVERRIDES="mscoree,mshtml=" quietly wineboot --init
    WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b" \
        wine "$@" </dev/null 2>&1 | sed -u 's/\r$//'
}

# Takes Python's arguments, and runs them under Wine with the packages in build/windows-packages.
windows_python() {
    local python=$build/conda-windows
    PYTHONDONTWRITEBYTECODE="" WINEPATH="Z:$python/Library/bin" PYTHONPATH="Z:$build/windows-packages" \
        in_wine "$python/python.exe" "$@"
}

# Takes pip's arguments, and installs wheels for that Python in build/windows-packages.
windows_pip() {
    quietly pip install --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --no-compile --upgrade --target "$build/windows-packages" "$@"
}
