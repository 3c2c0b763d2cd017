# shellcheck shell=bash
# What the scripts share. Everything that they make goes into build/. JOBS limits the processes
# that they run at once.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
build=$root/build
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
mkdir -p "$build/rlib"
export R_LIBS=$build/rlib LC_ALL=C.UTF-8 MPLBACKEND=Agg MAKEFLAGS=-j$jobs PATH=$build/venv/bin:$PATH

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

fail() { printf '%s\n' "$*" >&2 && exit 1; }

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { printf '%s\n' "$output" >&2 && return 1; }
}

# Takes a name and a command, and starts the command beside the script. Its output waits in
# build/NAME.log for `collect NAME`. It gets a process group of its own, so that all of it can be
# stopped if the script ends first, and so that it does not ignore SIGINT, which some tests send.
beside() {
    trap stop_uncollected EXIT
    set -m
    "${@:2}" </dev/null >"$build/$1.log" 2>&1 &
    set +m
    printf -v "uncollected_$1" %d $!
}

# Waits for the command of that name, shows its output, and fails if it did.
collect() {
    local process=uncollected_$1 status=0
    wait "${!process}" || status=$?
    unset "$process"
    cat "$build/$1.log"
    return "$status"
}

stop_uncollected() {
    local process
    for process in "${!uncollected_@}"; do
        kill -- "-${!process}" 2>/dev/null || true
    done
}

# Takes the prefix of a script's functions and the parts asked for, and refuses an unknown one.
refuse_unknown_parts() {
    local part
    for part in "${@:2}"; do
        declare -F "$1_$part" >/dev/null ||
            fail "There is no part \"$part\". Choose from: $(compgen -A function "$1_" | sed "s/^$1_//" | xargs)"
    done
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Install your system's equivalents of: $*" >&2
        command -v gsl-config >/dev/null || fail "GSL is missing: gsl-config is not on the PATH."
        return
    fi
    # apt-get fails if another is at work, so scripts that run side by side take turns.
    {
        flock 9
        install_missing "$@" 9>&-
    } 9>"$build/apt.lock"
}

install_missing() {
    local missing=() as_root=() package
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with apt-get: ${missing[*]}"
    quietly "${as_root[@]}" apt-get update
    quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# Prints the first Python on the PATH that is new enough. Ubuntu 22.04's python3 is not.
find_python() {
    local python
    for python in python3 python3.{11..20}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            command -v "$python"
            return
        fi
    done
    return 1
}

# Debian and Ubuntu ship the headers and the module venv of each Python in packages of their own.
make_venv() {
    local python
    if ! find_python >/dev/null && command -v apt-get >/dev/null; then
        need_packages python3
        find_python >/dev/null || need_packages python3.11 || true
    fi
    python=$(find_python) || fail "Python 3.11 or later is needed, and none is on the PATH."
    if [[ $python == /usr/bin/* || $python == /bin/* ]]; then
        need_packages "${python##*/}"-{dev,venv}
    fi
    echo "Making a Python environment in build/venv, with $python"
    "$python" -m venv "$build/venv"
}

need_venv() {
    need_packages build-essential libgsl-dev
    [[ -x $build/venv/bin/pip ]] || make_venv
}

# Takes pip's arguments.
need_python() {
    need_venv
    echo "Installing with pip: $*"
    quietly "$build/venv/bin/pip" install "$@"
}

# Takes the name of an environment in build/, and micromamba's arguments: its packages.
need_conda() {
    [[ ! -f $build/$1/complete ]] || return 0
    command -v micromamba >/dev/null ||
        fail "This step needs micromamba, which is not on the PATH, to install from conda-forge: ${*:2}"
    echo "Installing with micromamba in build/$1: ${*:2}"
    rm -rf "${build:?}/$1"
    quietly micromamba create -y -p "$build/$1" -c conda-forge "${@:2}"
    touch "$build/$1/complete"
}

# The libraries and the linters of web/, with a Node that is new enough for them.
need_page_libraries() {
    if ! node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || ! command -v npm >/dev/null; then
        need_conda conda-node nodejs=22
        PATH=$build/conda-node/bin:$PATH
    fi
    [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]] || return 0
    echo "Installing with npm in web/node_modules"
    (cd web && quietly npm ci --ignore-scripts)
}

# Ubuntu has Chromium only as a snap, which these scripts do not install.
need_chromium() {
    if command -v chromium >/dev/null; then return 0; fi
    if grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then
        fail "The tests of the page need chromium on the PATH. On Ubuntu: sudo snap install chromium"
    fi
    need_packages chromium
}

install_r_package() {
    need_packages r-base-dev libgsl-dev
    echo "Installing the R package in build/rlib"
    quietly R CMD INSTALL --clean -l "$build/rlib" rpkg
}

# Points R at an empty repository, so that R CMD check asks nothing of the network.
keep_r_offline() {
    mkdir -p "$build/repository/src/contrib" && touch "$build/repository/src/contrib/PACKAGES"
    echo "options(repos = c(CRAN = 'file://$build/repository'))" >"$build/profile.R"
    export R_PROFILE_USER=$build/profile.R _R_CHECK_CRAN_INCOMING_REMOTE_=false _R_CHECK_SYSTEM_CLOCK_=false
}

# R CMD check looks up the maintainer of a suggested package that is not installed.
list_no_cran_packages() {
    mkdir -p "$build/repository/web/packages"
    Rscript -e 'saveRDS(data.frame(Package = character(), Maintainer = character()), commandArgs(TRUE))' \
        "$build/repository/web/packages/packages.rds"
}

# Lets a build reuse the objects of one that had the same sources and flags in another folder.
use_ccache() {
    need_packages build-essential libgsl-dev ccache
    export PATH=/usr/lib/ccache:$PATH CCACHE_DIR=$build/ccache CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
}

# Configures the C library in build/NAME, with any further arguments for configure. The path to the
# sources is the one that `make distcheck` uses, so that ccache sees the same commands.
configure_c() {
    local name=$1
    shift
    need_packages build-essential autoconf automake libtool pkg-config libgsl-dev libcmocka-dev
    [[ configure -nt configure.ac && Makefile.in -nt Makefile.am && Makefile.in -nt src/sources.am ]] ||
        quietly autoreconf --install --force
    mkdir -p "$build/$name"
    (cd "$build/$name" && quietly ../../configure "$@")
}

# Takes the name of a build, and any variables for make.
make_check() {
    make -s -C "$build/$1" check V=0 VERBOSE=1 "${@:2}" | grep -vE '^ +(CC|CCLD|AR) '
}

# Takes a command, which must print what every form prints for seed 1.
expect_main_job() {
    "$@" | diff - "$root/tests/packages/main_job.txt"
    cat "$root/tests/packages/main_job.txt"
}
