# shellcheck shell=bash
# Completion for gridwave and gridwave-cli. Commands, options and values are read from --help.

_gridwave_get_help() { LC_ALL=C.UTF-8 LANGUAGE='' "${1/#\~\//$HOME/}" "${@:2}" --help 2>/dev/null; }

# Prints the words of a list such as "Show as: a (the default), b or c".
_gridwave_parse_choices() {
  [[ ${1/ (the default)/} =~ ([a-z0-9-]+, )*[a-z0-9-]+\ or\ [a-z0-9-]+ ]] || return 0
  local list=${BASH_REMATCH[0]/ or / }
  echo "${list//,/}"
}

# Completes the value of a placeholder such as FILE or NAME: PLACEHOLDER DESCRIPTION CURRENT_WORD
_gridwave_complete_value() {
  local words='' order

  case $1 in
    *FILE* | *OUT* | *ANSWER* | *.*) compopt -o default ;;
    DIR) compopt -o dirnames ;;
    NAME | KIND) words=$(_gridwave_parse_choices "$2") ;;
    RDLU)
      for order in {R,D,L,U}{R,D,L,U}{R,D,L,U}{R,D,L,U}; do
        [[ $order == *R* && $order == *D* && $order == *L* && $order == *U* ]] && words+=" $order"
      done
      ;;
    R,C) [[ $2 == *none* ]] && words=none ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$3")
}

_gridwave() {
  local program=$1 current=$2 previous=$3 help words lines

  # Bash splits --option=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  if [[ $program != *gridwave-cli ]]; then
    help=$(_gridwave_get_help "$program")
  elif ((COMP_CWORD > 1)); then
    help=$(_gridwave_get_help "$program" "${COMP_WORDS[1]}")
  else
    words=$(_gridwave_get_help "$program" | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    mapfile -t COMPREPLY < <(compgen -W "$words --help --version" -- "$current")
    return
  fi

  if [[ $help =~ $'\n  '"$previous"=([^ ]+)\ +([^$'\n']*) ]]; then
    _gridwave_complete_value "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}" "$current"
    return
  fi
  mapfile -t lines <<<"$help"
  if [[ $current == -* || ${lines[1]-} == *'[OPTION…]' ]]; then
    words=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  else
    _gridwave_complete_value "${lines[1]##* }" "${lines[3]-}" "$current"
  fi
}

complete -F _gridwave gridwave gridwave-cli
