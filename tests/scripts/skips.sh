#!/bin/bash
# scripts/test on a system that lacks something, as Ubuntu does. Stand-ins on PATH play its tools.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd) scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" && cp -r "$source/scripts" "$scratch" && cd "$scratch"
unset GRIDPILOT_NO_SKIPS
PATH=$scratch/bin:$PATH

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
for tool in ninja c++ npm chromium wine apt-cache; do stand_in "bin/$tool" true; done
for tool in cmake ctest; do stand_in "bin/$tool" "echo $tool \"\$@\""; done
stand_in bin/dpkg-query 'echo installed'
stand_in bin/uname 'echo x86_64'
stand_in scripts/windows-dependencies 'echo prefix'

# expect STATUS PATTERN COMMAND...
expect() {
  local output status=0
  output=$("${@:3}" --no-install 2>&1) || status=$?
  # shellcheck disable=SC2053
  [[ $status == "$1" && $output == $2 ]] && return
  printf '%s\n' "${*:3}: expected $1 and $2, but got $status and:" "$output" && exit 1
}

stand_in bin/node true
stand_in bin/x86_64-w64-mingw32-g++-posix 'echo 12-posix'
expect 0 '*--build build-windows*ctest*long' env GRIDPILOT_NO_SKIPS=1 scripts/test

stand_in bin/x86_64-w64-mingw32-g++-posix 'echo 10-posix'
expect 0 '*ctest*Skipped the Windows build*MinGW 12.' scripts/test
expect 1 '*forbids skipping the Windows build*' env GRIDPILOT_NO_SKIPS=1 scripts/test
expect 1 'MinGW 10 is too old*Ubuntu 24.04.' scripts/build windows

stand_in bin/node 'exit 77'
expect 0 '*ctest*Skipped the Windows build*Skipped the browser tests*' scripts/test
expect 1 '*forbids skipping the browser tests*' env GRIDPILOT_NO_SKIPS=1 scripts/test --no-windows
