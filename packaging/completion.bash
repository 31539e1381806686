# Bash completion for glspv and glspv-compare. The flags come from the command's own help.

# Prints each flag once. One whose value follows '=' ends in that sign.
_glspv_flags() {
    "$1" --help 2>/dev/null |
        sed -n -e '/^  -/!d' -e 's/^  //' -e 's/  .*//' -e p |
        tr ' ' '\n' | sed -n -e 's/[<,].*//' -e '/^-/p' | sort -u
}

# Prints the values that a flag takes; fails if they are not a fixed set.
_glspv_values() {
    case $1 in
    -S) echo vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh ;;
    --target-env) echo vulkan1.{0..4} opengl spirv1.{0..6} ;;
    --client) echo vulkan100 opengl100 ;;
    --diagnostics-format) echo rich glslang glslc json sarif ;;
    *) return 1 ;;
    esac
}

_glspv() {
    local command=${1/#\~/$HOME} word=$2 flag=$3 candidates
    # Bash takes the '=' of --flag=value for a word.
    if [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == = ]]; then
        word=
    fi
    if candidates=$(_glspv_values "$flag"); then
        :
    elif [[ $word == -* ]]; then
        candidates=$(_glspv_flags "$command")
    fi
    # With no candidate, bash completes a file's name.
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$word")
    # These have their value attached.
    if [[ ${COMPREPLY[*]} =~ ^(-[DUIPWu]|[^ ]*=)$ ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -o default -o bashdefault -F _glspv glspv glspv-compare
