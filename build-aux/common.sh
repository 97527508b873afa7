# shellcheck shell=bash
# Functions shared by the scripts in build-aux and .ci/run.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

# install_packages PACKAGE...: installs each Debian package that is missing.
install_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null; then
    required_packages+=" $*"
    trap '(($? == 0)) || echo "Gridwave requires GCC 16 or Clang 22, GTK 4.8, libadwaita 1.2 and" \
      "Meson 1.0. Install the equivalents of these Debian packages:$required_packages" >&2' EXIT
    return
  fi
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "sudo is not installed. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # An unreachable apt source is not fatal: the others may have the packages.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qy --no-install-recommends "${missing[@]}" </dev/null
}

# is_supported_compiler COMMAND: tests for the minimum versions in meson.build.
is_supported_compiler() {
  "$1" -E - &>/dev/null <<'END'
#if __GNUC__ < 16 && __clang_major__ < 22
#error
#endif
END
}

# Keeps CC if it is set, and cc if it is supported. Debian 12 has no GCC 16, so the last
# fallback installs Clang 22.
select_compiler() {
  if [[ -n ${CC-} ]] || is_supported_compiler cc; then
    return
  elif is_supported_compiler gcc-16; then
    export CC=gcc-16 CXX=g++-16
  elif is_supported_compiler clang; then
    export CC=clang CXX=clang++
  else
    install_packages clang-22 libclang-rt-22-dev
    export CC=clang-22 CXX=clang++-22
  fi
}

install_program_packages() {
  select_compiler
  install_packages binutils libc6-dev meson pkgconf gettext libxml2-utils \
    desktop-file-utils shared-mime-info gtk-update-icon-cache \
    libgtk-4-dev libadwaita-1-dev libgdk-pixbuf-2.0-dev libcgif-dev \
    adwaita-icon-theme librsvg2-common fonts-cantarell fonts-dejavu-core fonts-noto-cjk
}

install_test_packages() {
  install_packages xvfb xauth dbus-daemon at-spi2-core openbox xdotool imagemagick python3-gi \
    libx11-dev libxtst-dev gir1.2-gtk-4.0 poppler-utils locales appstream mandoc \
    libglib2.0-bin xserver-xorg-core xserver-xorg-video-dummy x11-xkb-utils xkb-data
}

# configure_build DIRECTORY [MESON OPTION...]
# With an option, an existing build is reconfigured, which detects newly installed dependencies.
configure_build() {
  local directory=$root/$1

  shift
  if [[ ! -f $directory/build.ninja ]]; then
    meson setup "$directory" "$root" "$@"
  elif (($# > 0)); then
    meson setup --reconfigure "$directory" "$root" "$@"
  fi
}

# build_project DIRECTORY [MESON OPTION...]
build_project() { configure_build "$@" && ninja -C "$root/$1"; }

# run_tests DIRECTORY [MESON TEST OPTION...]
run_tests() {
  local directory=$root/$1 log=$root/$1/meson-logs/testlog.json status=0

  shift
  rm -f "$log"
  # A window test spends about half of its time waiting for frames and timers.
  MESON_TESTTHREADS=${MESON_TESTTHREADS:-$((2 * $(nproc)))} xvfb-run -a dbus-run-session -- \
    meson test -C "$directory" --print-errorlogs "$@" || status=$?
  "$root/build-aux/count-tests" "$log" && return "$status"
}
