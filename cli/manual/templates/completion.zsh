#compdef gridpilot
. ./choices.sh

local choices files
_gridpilot_choices "${(@)words[2,CURRENT-1]}"
[[ -n $files && $PREFIX != -* ]] && choices=${${=choices}:#-*} && _files
compadd -- ${=choices}
