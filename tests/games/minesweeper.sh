#!/bin/bash
# minesweeper.sh GAME LEVEL FOLDER: runs a real Minesweeper on $DISPLAY until it is terminated.
#   GAME    winemine | sgt-mines | xdemineur | gnome-mines | kmines | xbomb | ace-minesweeper
#   LEVEL   beginner | intermediate | expert | WxHxMINES; xbomb and ace-minesweeper have only their own three
#   FOLDER  stands in for the home folder, so that the user's own settings and scores are left alone
# Optional: SEED (sgt-mines), GUESSY=1 (sgt-mines boards that may need a guess), PRELOAD (a library for
# the games that keep no record), MARKS=0 (no question marks), DIALOGS=0 (winemine best times that cannot be beaten;
# no offer from kmines to replay a lost board), THEME (kmines: default, classic, green or graveyard-mayhem;
# gnome-mines: bgcolors, default or classic), NATIVE=1 (a GTK game opens on $WAYLAND_DISPLAY instead).
set -euo pipefail
die() { echo "minesweeper.sh: $*" >&2; exit 2; }
[ $# -eq 3 ] || die "usage: minesweeper.sh GAME beginner|intermediate|expert|WxHxMINES FOLDER"
game=$1 level=$2 marks=${MARKS:-1} cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridpilot
case $level in
  beginner) width=9 height=9 mines=10 ;;
  intermediate) width=16 height=16 mines=40 ;;
  expert) width=30 height=16 mines=99 ;;
  *) [[ $level =~ ^([0-9]+)x([0-9]+)x([0-9]+)$ ]] || die "unknown level '$level'"
     width=${BASH_REMATCH[1]} height=${BASH_REMATCH[2]} mines=${BASH_REMATCH[3]} ;;
esac
# by_level BEGINNER INTERMEDIATE EXPERT CUSTOM
by_level() {
  case $level in beginner) echo "$1" ;; intermediate) echo "$2" ;; expert) echo "$3" ;; *) echo "$4" ;; esac
}
as_boolean() { if [ "$1" = 1 ]; then echo true; else echo false; fi; }
require_own_level() { [ -n "$(by_level 1 2 3 '')" ] || die "$game has no custom boards"; }

mkdir -p "$3" "$cache"
HOME=$(realpath "$3")
export XDG_CONFIG_HOME=$HOME/.config XDG_DATA_HOME=$HOME/.local/share XDG_CACHE_HOME=$HOME/.cache
export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=keyfile DBUS_SESSION_BUS_ADDRESS=disabled:
export WINEPREFIX=$HOME/.wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
if [ -n "${NATIVE:-}" ]; then
  export GDK_BACKEND=wayland && unset DISPLAY
else
  : "${DISPLAY:?}"
  export GDK_BACKEND=x11 && unset WAYLAND_DISPLAY
fi
PATH=$PATH:/usr/games
mkdir -p "$XDG_CONFIG_HOME" "$XDG_DATA_HOME"

# A new prefix takes a quarter of a minute, so one is cached. Each game gets its own registry and shares drive C.
make_wine_prefix() {
  local model; model=$cache/$(wine --version | cut -d' ' -f1)
  (
    flock 9
    [ ! -e "$model/ready" ] || exit 0
    env -u DISPLAY WINEPREFIX="$model" sh -c 'wineboot --init && wineserver --wait' >/dev/null 2>&1 9>&- ||
      die "wineboot failed"
    touch "$model/ready"
  ) 9>"$model.lock"
  mkdir -p "$WINEPREFIX"
  cp -a "$model"/{*.reg,.update-timestamp,dosdevices} "$WINEPREFIX"
  ln -sfn "$model/drive_c" "$WINEPREFIX/drive_c"
}

case $game in
  winemine)
    make_wine_prefix
    best=999; [ "${DIALOGS:-1}" = 1 ] || best=0
    printf '\n[Software\\\\Microsoft\\\\WinMine] 0\n' >>"$WINEPREFIX/user.reg"
    printf '"%s"=dword:%08x\n' Difficulty "$(by_level 0 1 2 3)" Width "$width" Height "$height" Mines "$mines" \
      Mark "$marks" Xpos 100 Ypos 100 Time1 "$best" Time2 "$best" Time3 "$best" >>"$WINEPREFIX/user.reg"
    trap 'wineserver --kill; wineserver --wait' EXIT
    trap 'exit 0' TERM INT
    { wine winemine && wineserver --wait; } & # Other programs in the prefix may outlive the game.
    wait $! ;;
  sgt-mines)
    LD_PRELOAD=${PRELOAD:-} exec sgt-mines "${width}x${height}n${mines}${GUESSY:+a}${SEED:+#$SEED}" ;;
  xdemineur)
    exec xdemineur -geometry "$((width < 12 ? 12 : width))x$height" -m "$mines" ;;
  gnome-mines)
    mkdir -p "$XDG_CONFIG_HOME/glib-2.0/settings"
    {
      echo '[org/gnome/Mines]'
      printf '%s=%s\n' mode "$(by_level 0 1 2 3)" xsize "$width" ysize "$height" nmines "$mines" \
        use-question-marks "$(as_boolean "$marks")" theme "'${THEME:-bgcolors}'" \
        window-width "$(by_level 600 800 1200 800)" window-height "$(by_level 400 600 640 600)"
    } >"$XDG_CONFIG_HOME/glib-2.0/settings/keyfile"
    # A custom board has no flag: the game opens on its chooser.
    # shellcheck disable=SC2046
    exec gnome-mines $(by_level --small --medium --big '') ;;
  kmines)
    printf '%s\n' '[KgDifficulty]' "Level=$(by_level Easy Medium Hard Custom)" \
      '[General]' "question mark=$(as_boolean "$marks")" "kmines_reset=$(as_boolean "${DIALOGS:-1}")" \
      '[Options]' "custom width=$width" "custom height=$height" "custom mines=$mines" \
      '[KgTheme]' "Theme=themes/${THEME:-default}.desktop" >"$XDG_CONFIG_HOME/kminesrc"
    export XDG_RUNTIME_DIR=$HOME/.run
    install -d -m 700 "$XDG_RUNTIME_DIR"
    # It exits without a session bus. This one is private, and ends when the game does.
    bus=$(dbus-daemon --session --fork --print-address=1 --print-pid=1)
    setsid -f sh -c "tail -s 0.2 --pid=$$ -f /dev/null; kill ${bus##*$'\n'}" >/dev/null 2>&1
    DBUS_SESSION_BUS_ADDRESS=${bus%%$'\n'*} LD_PRELOAD=${PRELOAD:-} exec kmines ;;
  xbomb)
    require_own_level
    # A copy is not set-group-ID, so it takes the library and cannot write the system's scores.
    install -m 755 "$(command -v xbomb)" "$HOME/xbomb"
    LD_PRELOAD=${PRELOAD:-} exec "$HOME/xbomb" -square "$(by_level -1 -2 -3 '')" ;;
  ace-minesweeper)
    require_own_level
    # It has no flag for the level: it opens on expert, 32x32, and the keys 1 and 3 choose 8x8 and 16x16.
    LD_PRELOAD=${PRELOAD:-} exec ace-minesweeper ;;
  *) die "unknown game '$game'" ;;
esac
