#!/usr/bin/env bash
# What ./run, tests/run and .ci/run share. Everything that they say goes to standard error.
# shellcheck disable=SC2034 # The lists of packages are for those scripts.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=$root/build
tools=${XDG_CACHE_HOME:-$HOME/.cache}/showwork

build_packages=(g++ cmake ninja-build ccache libcli11-dev libfmt-dev libgmp-dev libgumbo-dev
  libmpfr-dev libcgal-dev libutf8proc-dev libminizip-dev zlib1g-dev libicu-dev nlohmann-json3-dev
  libcmark-gfm-dev libcmark-gfm-extensions-dev libpugixml-dev)
test_packages=(libgtest-dev libgmock-dev libboost-graph-dev python3 python3-jsonschema
  texlive-latex-recommended texlive-pictures poppler-utils cmark-gfm chromium chromium-driver
  python3-selenium zsh groff-base dpkg-dev locales zip)

# install_packages PACKAGE...: installs those that are missing. On other systems than Debian's, CMake
# says what it cannot find.
install_packages() {
  command -v dpkg-query >/dev/null || return 0
  local present package missing=()
  present=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$present" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  (($(id -u) == 0)) || apt=(sudo "${apt[@]}")
  # An update that fails for one source may still leave these to be had.
  "${apt[@]}" update >&2 </dev/null || true
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null; then
    echo "showwork could not install what it needs. As root, run:" >&2
    echo "  apt-get update && apt-get install ${missing[*]}" >&2
    exit 2
  fi
}

# install_tools FOLDER PACKAGE=VERSION...: from conda-forge, into that folder of $tools. It is for
# the few tools that Debian 12 has only in versions that are too old.
install_tools() {
  local prefix=$tools/$1
  shift
  [[ -e $prefix/installed ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs $* from conda-forge. Install micromamba, and run it again." >&2
    exit 2
  fi
  echo "Installing $* in $prefix" >&2
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2 </dev/null
  touch "$prefix/installed"
}

# A file that includes CGAL takes up to 2 GB to compile.
build_jobs() {
  local cores gigabytes
  cores=$(getconf _NPROCESSORS_ONLN)
  gigabytes=$(awk '/^MemTotal/ {print int($2 / 1000000)}' /proc/meminfo 2>/dev/null || echo 8)
  echo $((gigabytes / 2 < cores ? (gigabytes < 2 ? 1 : gigabytes / 2) : cores))
}

# build_target TARGET [CMAKE_OPTION...]: brings it up to date, in silence if it already is.
build_target() (
  local target=$1
  shift
  mkdir -p "$build"
  exec >&2 </dev/null 9>"$build/.lock"
  if command -v flock >/dev/null; then flock 9; fi

  if [[ ! -e $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    set -- "$@" -G Ninja
  fi
  if (($# > 0)) || [[ ! -e $build/build.ninja && ! -e $build/Makefile ]]; then
    cmake -S "$root" -B "$build" --log-level=WARNING "$@" >/dev/null || exit 2
  fi
  cmake --build "$build" --target "$target" --parallel "$(build_jobs)" | {
    grep --line-buffered -vE 'no work to do|Re-checking globbed|Built target' || true
  } || exit 2
)
