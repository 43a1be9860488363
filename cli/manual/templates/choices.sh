# These two functions are valid in both bash and zsh.
# shellcheck shell=bash disable=SC2034
_gridpilot_profiles() {
  gridpilot --quiet profiles 2>/dev/null | cut -d' ' -f1 | tr '\n' ' '
}

# Given the words before the cursor, sets `choices`, and `files` if a file name may follow too.
_gridpilot_choices() {
  local at=gridpilot word previous=''
  for word in "$@"; do
    case "$at $word" in 'gridpilot @PATHS@') at="$at $word" ;; esac
    previous=$word
  done
  choices='' files=''
  case "$at $previous" in
    *" --profile") choices=$(_gridpilot_profiles) files=yes; return ;;
    'gridpilot profiles export export') choices=$(_gridpilot_profiles) ;;
    # @VALUES@
  esac
  case $at in
    # @WORDS@
  esac
}
