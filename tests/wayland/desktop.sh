#!/bin/bash
# desktop.sh bare|gnome FOLDER: a private Wayland session with no screen, GPU or systemd, until it is terminated.
#   bare   only a session bus and PipeWire, for a test that plays the portal itself
#   gnome  also GNOME Shell with XWayland, and its portal
# Once it is up it prints its environment, a NAME=VALUE a line, and then `ready`. Its logs go to FOLDER.
# Optional: SIZE (the monitor's, 1280x800), FRACTIONAL=1 (lets the scale be 150%).
set -euo pipefail
kind=$1 run=$2 children=()

finish() { # Newest first. GNOME Shell sometimes spins for ever instead of ending.
  for child in "${children[@]}"; do kill -KILL "$child" || true; done 2>/dev/null
  wait
}
trap finish EXIT
trap 'exit 0' INT TERM

start() { # NAME COMMAND...
  "${@:2}" >"$run/$1.log" 2>&1 </dev/null &
  children=("$!" "${children[@]}")
}
await() {
  for _ in {1..2400}; do
    if "$@" &>/dev/null; then return; fi
    kill -0 "${children[0]}" 2>/dev/null || break
    sleep 0.05
  done
  tail -n 20 "$run"/*.log >&2
  echo "Gave up waiting for: $*" >&2 && exit 1
}
share() { export "${@?}" && printf '%s\n' "$@"; }
call() { dbus-send --session --print-reply "$@"; }
on_bus() { call --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner "string:$1"; }
start_bus() { # It lists no services, so nothing of the machine's own can start on it.
  echo "<busconfig><listen>unix:path=$run/$1</listen><policy context='default'><allow own='*'/>
    <allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>" >"$run/$1.conf"
  start "$1" dbus-daemon --nofork --config-file="$run/$1.conf"
  await test -S "$run/$1"
}

start_gnome() {
  mkdir -p "$XDG_CONFIG_HOME/glib-2.0/settings" "$run/portals"
  printf '%s\n' '[org/gnome/desktop/interface]' enable-animations=false enable-hot-corners=false \
    '[org/gnome/desktop/background]' "picture-options='none'" '[org/gnome/desktop/notifications]' show-banners=false \
    '[org/gnome/desktop/session]' 'idle-delay=uint32 0' '[org/gnome/shell]' "welcome-dialog-last-shown-version='999'" \
    '[org/gnome/mutter]' center-new-windows=true "experimental-features=[${FRACTIONAL:+"'scale-monitor-framebuffer'"}]" \
    >"$XDG_CONFIG_HOME/glib-2.0/settings/keyfile"
  share XDG_CURRENT_DESKTOP=GNOME GSETTINGS_BACKEND=keyfile GSK_RENDERER=cairo NO_AT_BRIDGE=1 GTK_A11Y=none
  start permissions /usr/libexec/xdg-permission-store
  await on_bus org.freedesktop.impl.portal.PermissionStore
  [ -d /tmp/.X11-unix ] || mkdir -m 1777 /tmp/.X11-unix # Mutter would make it by the umask, and then refuse it.
  start shell gnome-shell --wayland --headless --virtual-monitor "${SIZE:-1280x800}" --sm-disable
  await grep -q 'GNOME Shell started' "$run/shell.log"
  share WAYLAND_DISPLAY=wayland-0
  # The shell opens on its overview, where windows get no input.
  call --dest=org.gnome.Shell /org/gnome/Shell org.freedesktop.DBus.Properties.Set \
    string:org.gnome.Shell string:OverviewActive variant:boolean:false >/dev/null
  start backend /usr/libexec/xdg-desktop-portal-gnome
  await on_bus org.freedesktop.impl.portal.desktop.gnome
  cp /usr/share/xdg-desktop-portal/portals/gnome.portal "$run/portals" # No other desktop's.
  start portal env XDG_DESKTOP_PORTAL_DIR="$run/portals" /usr/libexec/xdg-desktop-portal
  await on_bus org.freedesktop.portal.Desktop
  share XAUTHORITY="$(echo "$run"/.mutter-Xwaylandauth.*)" DISPLAY="$(grep -oP 'public X11 display \K:\d+' "$run/shell.log")"
}

unset DISPLAY WAYLAND_DISPLAY XAUTHORITY PIPEWIRE_REMOTE PIPEWIRE_RUNTIME_DIR
share HOME="$run/home" XDG_RUNTIME_DIR="$run" XDG_CONFIG_HOME="$run/home/.config" XDG_DATA_HOME="$run/home/data" \
  XDG_CACHE_HOME="$run/home/cache" XDG_STATE_HOME="$run/home/state" XDG_SESSION_TYPE=wayland LC_ALL=C.UTF-8 \
  DBUS_SESSION_BUS_ADDRESS="unix:path=$run/session" DBUS_SYSTEM_BUS_ADDRESS="unix:path=$run/system"
start_bus session
start_bus system
start pipewire pipewire
await test -S "$run/pipewire-0"
start wireplumber wireplumber
if [ "$kind" = gnome ]; then start_gnome; else share WAYLAND_DISPLAY=wayland-0; fi
echo ready
wait
