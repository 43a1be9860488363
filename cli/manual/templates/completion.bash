. ./choices.sh

_gridpilot() {
  local choices files word typed=${COMP_WORDS[COMP_CWORD]} -
  set -f
  _gridpilot_choices "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=()
  # Not compgen -W, which would expand a profile's name as shell code.
  for word in $choices; do
    [[ $word == "$typed"* && ($word != -* || $typed == -* || -z $files) ]] && COMPREPLY+=("$word")
  done
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
  fi
}
complete -F _gridpilot gridpilot
