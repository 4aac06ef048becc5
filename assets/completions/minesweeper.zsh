#compdef minesweeper

local -A options_of
options_of[play]="--seed --first-click --no-guess --allow-guess --question-marks --board --continue --line --ascii --theme --player --kiosk --version"
options_of[scores]="--json"
options_of[stats]="--player --ascii --json"
options_of[history]="--player --json"
options_of[replay]="--player --line --ascii --theme"
options_of[review]="--player --json"
options_of[inspect]="--player --json"
options_of[export]="--output --force --player"
options_of[odds]="--json"
options_of[autoplay]="--games --seed --first-click --jobs --json"
options_of[generate]="--seed --count --start --first-click --no-guess --allow-guess --json"
options_of[config]="--first-click --no-guess --allow-guess --question-marks --ascii --theme --player"
options_of[every]="--lang --data-dir --config --help"

local -a verbs=(scores stats history replay review inspect export odds autoplay generate config)
local -a levels=(beginner intermediate expert)
local -a typed=(${words[2,CURRENT-1]})
typed=(${typed:*verbs})
local verb=${typed[1]:-play}

case ${words[CURRENT-1]}:$verb:${words[CURRENT]} in
  --first-click:*) compadd opening safe ;;
  --lang:*) compadd en zh ;;
  --theme:*) compadd classic colourblind dark monochrome ;;
  --data-dir:*) _files -/ ;;
  --board:* | --config:* | --output:* | -o:*) _files ;;
  --seed:* | --count:* | --start:* | --games:* | --jobs:* | --player:*) return 1 ;;
  *:*:-*) compadd -- ${=options_of[$verb]} ${=options_of[every]} ;;
  *:play:*) compadd $levels daily $verbs ;;
  *:scores:*) compadd $levels daily ;;
  *:stats:* | *:autoplay:* | *:generate:*) compadd $levels ;;
  *:odds:*) _files ;;
  *:replay:* | *:review:* | *:inspect:* | *:export:*) compadd last; _files ;;
esac
