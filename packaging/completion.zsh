#compdef tiebreak tiebreak-cli
# Commands and options are read from the program's help.

local -a command
[[ $service == *-cli ]] && command=($words[2])
if [[ $service == *-cli ]] && ((CURRENT == 2)); then
    compadd -- ${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p')"}
elif [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$($words[1] $command --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')"}
else
    _files
fi
