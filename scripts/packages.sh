# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the Debian packages that each needs, and how to get them.

# Those that are compiled into the program, so that its packages carry their notices.
declare -ra built_in_packages=(libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev
  libutfcpp-dev libutf8proc-dev libmd-dev libasio-dev)
declare -ra game_packages=(g++ make cmake libncurses-dev libsqlite3-dev libssl-dev
  "${built_in_packages[@]}")
declare -ra test_packages=(doctest-dev libvterm-dev openssl strace)

# Prints the one command that installs what the game needs on a system without apt, and with
# "tests" what its tests need too. Fails if the system is none that we know.
install_command() {
  local -r shared="cmake ncurses sqlite fmt cli11 nlohmann-json tomlplusplus utf8cpp libmd asio"
  if command -v dnf >/dev/null; then
    echo "sudo dnf install gcc-c++ make cmake" {ncurses,sqlite,openssl,fmt,cli11,json}-devel \
      {tomlplusplus,utf8cpp,utf8proc,libmd,asio}-devel ${1:+doctest-devel libvterm-devel openssl strace}
  elif command -v pacman >/dev/null; then
    echo "sudo pacman -S --needed gcc make $shared openssl libutf8proc${1:+ doctest libvterm strace}"
  elif command -v brew >/dev/null; then
    echo "brew install $shared openssl@3 utf8proc${1:+ doctest}"
  else
    return 1
  fi
}

# Says how to get the packages, until the game has been built. In CI, it gets them.
name_packages() {
  local line tests=
  [[ " $* " != *" doctest-dev "* ]] || tests=tests
  if [[ -z $tests ]] && compgen -G "$(dirname "${BASH_SOURCE[0]}")/../build/*/minesweeper" >/dev/null; then
    return
  elif ! line=$(install_command "$tests"); then
    echo "docs/installing.md lists the libraries that this needs." >&2
  elif [[ -n ${CI:-} ]]; then
    $line
  else
    printf 'If the build fails, install what it needs with:\n  %s\n' "$line" >&2
  fi
}

# Installs whichever of the named Debian packages are missing.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    name_packages "$@"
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

# show_progress LOG: keeps one line up to date with the percentage in that log, until it is killed.
# Single steps take many seconds, so the line counts those too.
show_progress() {
  local -r start=$SECONDS
  local percent
  while sleep 1 >/dev/null 2>&1; do
    percent=$(sed -n 's/^\[ *\([0-9]*\)%.*/\1/p' "$1" | tail -n 1)
    printf '\rBuilding: %s%% done, after %s s. ' "${percent:-0}" $((SECONDS - start)) >&2
  done
}

# build PRESET [TARGET...]: quiet unless it fails, or takes long at a terminal. Run it from the top of
# the checkout.
build() (
  local -r preset=$1 log=build/$1.log
  shift
  mkdir -p build
  [[ -e $log ]] || echo "Building ($preset). The first time takes a minute or two." >&2
  if [[ -t 2 ]]; then
    show_progress "$log" &
    trap 'kill $! && printf "\r\033[K" >&2' EXIT
  fi
  if ! {
    { [[ -e build/$preset/Makefile || -e build/$preset/build.ninja ]] || cmake --preset "$preset"; } &&
      cmake --build --preset "$preset" --parallel "$(cores)" ${1:+--target "$@"}
  } </dev/null >"$log" 2>&1; then
    cat "$log" >&2
    return 1
  fi
)
