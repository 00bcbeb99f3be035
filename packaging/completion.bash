# Completion for tiebreak and tiebreak-cli. Commands and options are read from the program's help.

_tiebreak() {
    local program=$1 word=$2 command=()
    COMPREPLY=()
    if [[ $program == *-cli && $COMP_CWORD == 1 ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p')" -- "$word")
    elif [[ $word == -* ]]; then
        [[ $program == *-cli ]] && command=("${COMP_WORDS[1]}")
        mapfile -t COMPREPLY < <(compgen -W "$("$program" "${command[@]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')" -- "$word")
    fi
}

complete -o default -F _tiebreak tiebreak tiebreak-cli
