# shellcheck shell=bash
_stackwright() {
    mapfile -t COMPREPLY < <(stackwright --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f 1)
}
complete -o default -F _stackwright stackwright
