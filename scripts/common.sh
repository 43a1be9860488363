# Shared by the scripts in this folder: the Debian and Ubuntu packages that each job needs, and the build.
# shellcheck shell=bash disable=SC2034
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
PATH=$PATH:/usr/games
may_install=true skipped=()

# COMMAND:PACKAGE is satisfied by that command from anywhere.
tool_packages=(cmake:cmake ninja:ninja-build)
build_packages=("${tool_packages[@]}" c++:g++ libopencv-core-dev libopencv-imgproc-dev libpng-dev libjpeg-dev
  libwebp-dev liblcms2-dev
  libstb-dev libspdlog-dev libfmt-dev libyaml-cpp-dev libcli11-dev libutfcpp-dev nlohmann-json3-dev
  libx11-dev libxext-dev libxtst-dev libxdamage-dev libxcomposite-dev libxi-dev libxfixes-dev libxrandr-dev
  libx11-xcb-dev pkg-config:pkg-config libpipewire-0.3-dev libsystemd-dev)
windows_packages=("${tool_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev libutfcpp-dev dpkg-dev)
screen_packages=(xvfb openbox fonts-dejavu-core)
browser_packages=(node:nodejs npm:npm ca-certificates)
test_library_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)
test_packages=("${test_library_packages[@]}" dpkg-dev file xdotool x11-xkb-utils
  x11-xserver-utils xfonts-base sgt-puzzles xdemineur gnome-mines librsvg2-common kmines dbus-daemon:dbus
  xbomb ace-of-penguins nsnake xterm xcompmgr wine:wine pipewire wireplumber)
gnome_packages=(gnome-shell xdg-desktop-portal xdg-desktop-portal-gnome xwayland libgl1-mesa-dri)
lint_packages=(clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck esbuild:esbuild tidy:tidy
  groff:groff-base)
fuzz_packages=(clang++:clang)

is_available() { LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep -q 'Candidate: [0-9]'; }

# Ubuntu has Chromium only as a snap, which cannot reach a private display; there $BROWSER stands in.
if grep -qs '^ID=debian' /etc/os-release || is_available chromium; then browser_packages+=(chromium:chromium); fi
# Ubuntu 22.04 keeps the sanitizers in the compiler's own package.
grep -qs 'CODENAME=jammy' /etc/os-release || fuzz_packages+=(libclang-rt-dev)

# Prints the comment at the top of the script, and exits.
usage() {
  sed -n '2,/^[^#]/s/^# \?//p' "scripts/${0##*/}" >&$(($1 == 0 ? 1 : 2))
  exit "$1"
}

common_option() {
  case $1 in
    --no-install) may_install=false ;;
    -h | --help) usage 0 ;;
    *) echo "Unknown argument: $1" >&2 && usage 2 ;;
  esac
}

is_installed() {
  if [[ $1 == *:* ]]; then command -v "${1%:*}" >/dev/null; else
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -q '^installed'
  fi
}

install_missing() {
  local package missing=() as_root=()
  for package; do
    is_installed "$package" || [[ " ${missing[*]} " == *" ${package#*:} "* ]] || missing+=("${package#*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu; going on as if its equivalents of these are here: ${missing[*]}" >&2
    return 0
  fi
  [ "$EUID" -eq 0 ] || as_root=(sudo)
  if ! $may_install || ! "${as_root[@]}" true 2>/dev/null; then
    printf 'Some packages are missing. Install them as root, then run this again:\n  %s\n' \
      "apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3
    -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0)
  "${apt[@]}" update >&2 || true # Another vendor's broken repository must not stop the rest.
  "${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
}

# Fails, and says why, where MinGW cannot compile the program: before 12 it has no std::from_chars for fractions.
check_mingw() {
  local version
  version=$(x86_64-w64-mingw32-g++-posix -dumpversion) || return
  version=${version%%[!0-9]*}
  [ "$version" -lt 12 ] || return 0
  echo "MinGW $version is too old for the Windows build: it needs 12, as in Debian 12 or Ubuntu 24.04." >&2
  return 1
}

# skip WHAT: goes on without something that this system cannot do. CI's system can do everything.
skip() {
  if [ -n "${GRIDPILOT_NO_SKIPS+set}" ]; then echo "GRIDPILOT_NO_SKIPS forbids skipping $1." >&2 && exit 1; fi
  echo "Skipping $1." >&2
  skipped+=("$1")
}

# configure FOLDER CMAKE_ARGUMENT...: a new folder gets a unity build, which takes a third of the time; one that
# exists keeps its settings. $CMAKE_FLAGS adds to the arguments.
configure() {
  local flags
  read -ra flags <<<"${CMAKE_FLAGS:-}"
  [ -e "$1/CMakeCache.txt" ] || flags=(-G Ninja -DCMAKE_UNITY_BUILD=ON "${flags[@]}")
  cmake -B "$@" "${flags[@]}" --log-level=WARNING >&2
}

# compile FOLDER TARGET...
compile() {
  cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:2}" >&2
}
