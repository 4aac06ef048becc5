function __minesweeper_options --argument-names verb
    set -l when -n "__fish_seen_subcommand_from $verb"
    test $verb = play; and set when -n "not __fish_seen_subcommand_from $__minesweeper_verbs"
    test $verb = every; and set when
    for option in (string split ' ' -- $argv[2])
        set -l value
        switch $option
            case --first-click
                set value -x -a 'opening safe'
            case --lang
                set value -x -a 'en zh'
            case --theme
                set value -x -a 'classic colourblind dark monochrome'
            case --board --config --data-dir --output
                set value -r -F
            case --seed --count --start --games --jobs --player
                set value -x
        end
        complete -c minesweeper $when -l (string sub -s 3 -- $option) $value
    end
end

set -g __minesweeper_verbs scores stats history replay review inspect export odds autoplay generate config
__minesweeper_options play '--seed --first-click --no-guess --allow-guess --question-marks --board --continue --line --ascii --theme --player --kiosk --version'
__minesweeper_options scores '--json'
__minesweeper_options stats '--player --ascii --json'
__minesweeper_options history '--player --json'
__minesweeper_options replay '--player --line --ascii --theme'
__minesweeper_options review '--player --json'
__minesweeper_options inspect '--player --json'
__minesweeper_options export '--output --force --player'
__minesweeper_options odds '--json'
__minesweeper_options autoplay '--games --seed --first-click --jobs --json'
__minesweeper_options generate '--seed --count --start --first-click --no-guess --allow-guess --json'
__minesweeper_options config '--first-click --no-guess --allow-guess --question-marks --ascii --theme --player'
__minesweeper_options every '--lang --data-dir --config --help'

set -l levels beginner intermediate expert
complete -c minesweeper -f
complete -c minesweeper -n "not __fish_seen_subcommand_from $__minesweeper_verbs" -a "$levels daily $__minesweeper_verbs"
complete -c minesweeper -n '__fish_seen_subcommand_from scores' -a "$levels daily"
complete -c minesweeper -n '__fish_seen_subcommand_from stats autoplay generate' -a "$levels"
complete -c minesweeper -n '__fish_seen_subcommand_from replay review inspect export' -F -a last
complete -c minesweeper -n '__fish_seen_subcommand_from odds' -F
