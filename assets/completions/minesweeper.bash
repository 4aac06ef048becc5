# shellcheck shell=bash
_minesweeper() {
  local -A options
  options[play]="--seed --first-click --no-guess --allow-guess --question-marks --board --continue --line --ascii --theme --player --kiosk --version"
  options[scores]="--json"
  options[stats]="--player --ascii --json"
  options[history]="--player --json"
  options[replay]="--player --line --ascii --theme"
  options[review]="--player --json"
  options[inspect]="--player --json"
  options[export]="--output --force --player"
  options[odds]="--json"
  options[autoplay]="--games --seed --first-click --jobs --json"
  options[generate]="--seed --count --start --first-click --no-guess --allow-guess --json"
  options[config]="--first-click --no-guess --allow-guess --question-marks --ascii --theme --player"
  options[every]="--lang --data-dir --config --help"

  local -r commands="scores stats history replay review inspect export odds autoplay generate config"
  local -r levels="beginner intermediate expert"
  local -r current=${COMP_WORDS[COMP_CWORD]}
  local command=play word offered=""
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $command == play && " $commands " == *" $word "* ]] && command=$word
  done

  case ${COMP_WORDS[COMP_CWORD - 1]}:$command:$current in
    --first-click:*) offered="opening safe" ;;
    --lang:*) offered="en zh" ;;
    --theme:*) offered="classic colourblind dark monochrome" ;;
    --board:* | --config:* | --data-dir:* | --output:* | -o:*) ;;
    --seed:* | --count:* | --start:* | --games:* | --jobs:* | --player:*) ;;
    *:*:-*) offered="${options[$command]} ${options[every]}" ;;
    *:play:*) offered="$levels daily $commands" ;;
    *:scores:*) offered="$levels daily" ;;
    *:stats:* | *:autoplay:* | *:generate:*) offered=$levels ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current")
}

# With nothing offered, file names are completed.
complete -o default -F _minesweeper minesweeper
