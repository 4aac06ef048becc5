# shellcheck shell=bash
# Sourced by the scripts that build for other systems: where their compilers and libraries come from.

# fetch_sources FOLDER PACKAGE...: unpacks Debian's source packages there.
# The list of those is kept apart, so that the system's own stays as it is.
fetch_sources() (
  mkdir -p "$1/lists/partial"
  cd "$1" || return
  shift
  # shellcheck disable=SC2016 # These are apt's own variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >sources.list
  local -ra apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update || true # One unreachable source fails it, yet the rest may do.
  "${apt[@]}" source "$@"
)

# build_small_libraries SOURCES PREFIX: builds the one source file that we need of utf8proc, and of
# libmd, with $CC and $AR in the current folder.
build_small_libraries() {
  cp "$1"/utf8proc-*/utf8proc.h "$1"/libmd-*/include/sha1.h "$2/include"
  touch config.h
  "$CC" -c -O2 -DUTF8PROC_STATIC -o utf8proc.o "$1"/utf8proc-*/utf8proc.c
  "$CC" -c -O2 -I. -I"$2/include" -o sha1.o "$1"/libmd-*/src/sha1.c
  "$AR" rcs "$2/lib/libutf8proc.a" utf8proc.o
  "$AR" rcs "$2/lib/libmd.a" sha1.o
}

# link_headers PREFIX: the libraries that are only headers serve every system as they are.
link_headers() {
  ln -sf /usr/include/{asio,asio.hpp,fmt,doctest,CLI,nlohmann,toml++,utf8cpp} "$1/include/"
}

# from_conda PREFIX OPTION_OR_PACKAGE...
from_conda() {
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to fetch packages from conda-forge." >&2
    return 1
  fi
  micromamba create --yes --quiet --channel conda-forge --override-channels --prefix "$@" >&2
}

# licences_of PREFIX PACKAGE: the folder that holds the licences of a package from conda-forge.
licences_of() {
  sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1\/info\/licenses/p' "$1/conda-meta/$2"-[0-9]*.json
}

need_zig() {
  declare -gr zig_folder=$PWD/build/zig
  [[ -e $zig_folder/bin/zig ]] || from_conda "$zig_folder" zig=0.15
}

# prepare_zig PREFIX TARGET: puts a compiler for that target in PREFIX/bin, as CMake and configure
# scripts expect one.
prepare_zig() {
  local tool
  mkdir -p "$1"/{bin,include,lib}
  for tool in "cc -target $2" "c++ -target $2" ar ranlib; do
    printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$zig_folder/bin/zig" "$tool" >"$1/bin/${tool%% *}"
  done
  chmod +x "$1"/bin/*
  link_headers "$1"
  ln -sfn . "$1/include/ncursesw" # CMake looks for the wide ncurses there.
}

# make_debian_root FOLDER 12|13: a small system of that release, unless it is there already.
make_debian_root() {
  local -rA names=([12]=bookworm [13]=trixie)
  if [[ ! -e $1/etc/debian_version || -e $1/debootstrap ]]; then
    mkdir -p "$1"
    debootstrap --variant=minbase "${names[$2]}" "$1" >"$1.log"
  fi
  # Installing sshd there must not start one.
  printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$1/usr/sbin/policy-rc.d"
  cp /etc/hosts /etc/resolv.conf "$1/etc"
}

# in_root FOLDER COMMANDS [--net]: runs them there, and with --net on a loopback of their own.
# The mounts belong to a namespace of their own, so they are gone however this ends.
in_root() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount ${3:+"$3"} bash -ec '
    [[ -z $3 ]] || ip link set lo up
    mount --rbind /dev "$1/dev"
    mount --rbind /proc "$1/proc"
    chroot "$1" env --ignore-environment PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root CI=true \
      DEBIAN_FRONTEND=noninteractive bash -ec "$2"' - "$1" "$2" "${3:-}"
}
