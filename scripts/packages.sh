# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the Debian packages that each needs, and how to get them.

# Those that are compiled into the program, so that its packages carry their notices.
declare -ra built_in_packages=(libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev
  libutfcpp-dev libutf8proc-dev libmd-dev libasio-dev)
declare -ra game_packages=(g++ make cmake libncurses-dev libsqlite3-dev libssl-dev
  "${built_in_packages[@]}")
declare -ra test_packages=(doctest-dev libvterm-dev openssl strace)

# Installs whichever of the named packages are missing. Without apt, it can only name them.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This needs your system's versions of these Debian packages: $*" >&2
    return
  fi
  local package
  local -a missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That takes root. Ask for this to be run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source fails the update, yet the install may still work.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Sets MINES_CLANG, unless it is set, to the oldest version from 16 on that this system offers.
# Those before 16 cannot read libstdc++'s ranges.
choose_clang() {
  local version
  for version in {16..30}; do
    if [[ -z ${MINES_CLANG:-} ]] &&
      { command -v "clang++-$version" || apt-cache policy "clang-$version" | grep 'Candidate: [0-9]'; } &>/dev/null; then
      MINES_CLANG=$version
    fi
  done
  export MINES_CLANG=${MINES_CLANG:-16}
}

need_sanitizers() {
  choose_clang
  need_packages "clang-$MINES_CLANG" "libclang-rt-$MINES_CLANG-dev"
}

need_linters() {
  choose_clang
  need_packages "clang-format-$MINES_CLANG" "clang-tidy-$MINES_CLANG" shellcheck
}

cores() {
  getconf _NPROCESSORS_ONLN
}

# build PRESET [TARGET...]: quiet unless it fails. Run it from the top of the checkout.
build() {
  local -r preset=$1 log=build/$1.log
  shift
  mkdir -p build
  [[ -e $log ]] || echo "Building ($preset); the first time takes a while." >&2
  if ! {
    { [[ -e build/$preset/Makefile || -e build/$preset/build.ninja ]] || cmake --preset "$preset"; } &&
      cmake --build --preset "$preset" --parallel "$(cores)" ${1:+--target "$@"}
  } </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    return 1
  fi
}
