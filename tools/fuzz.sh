#!/bin/sh
# fuzz.sh NAME SECONDS: gives one of tests/fuzz something sound to start from, and runs it.
set -eu

name=$1
GAME=build/tidestorm
SEEDS=build/fuzz/seeds/$name
SMALL='"rules": {"tick_hz": 60, "max_alive": 50}, "foes": {"a": {}}'
SMALL_TIDE="$SMALL"', "heroes": {"a": {"weapon": "a"}}, "weapons": {"a": {}}, "stages": {"a": {}},
    "waves": {"a": {"stage": "a", "foes": {"a": 1}}}'
SMALL_STORM="$SMALL"', "modes": {"a": {}}'

# Prints an input log with tables that load in no time.
small_log() {
    printf 'format 1\ngame %s\nseed 5\nplayers 2\nmark pilot\n' "$1"
    printf '40 move 5 -127 | aim 3 4 buttons 3\n1 rate 20\n30 move 9 -120 pick 0 | command 200 1\n'
    printf 'tables\n{"%s": {%s}}\n' "$1" "$2"
}

# repeat COUNT TEXT
repeat() {
    printf "%$1s" '' | sed "s/ /$2/g"
}

mkdir -p "$SEEDS"
case $name in
tables)
    for file in data/*/*.json; do
        game=$(basename "$(dirname "$file")")
        table=$(basename "$file" .json)
        printf '{"%s": {"%s": %s}}' "$game" "$table" "$(cat "$file")" >"$SEEDS/$game-$table"
    done
    cp docs/examples/*.json "$SEEDS"
    ;;
formulas)
    count=0
    while read -r formula; do
        count=$((count + 1))
        printf '%s' "$formula" >"$SEEDS/$count"
    done <<'END'
0.5 * (1 - hero.health / hero.max_health) + 0.01 * hero.level
foe.health < 0.2 * foe.max_health and not foe.boss or event.critical
if(has('charms.a'), count('fire'), stacks('burn')) % counter("combo")
clamp(pow(level, -1.5e2), min(sin(time), cos(90), 3), max(1e18, -.5))
round(log(attack.age)) >= ceil(sqrt(abs(floor(stat.might)))) != true
angle(target.x, self.y) <= random(1, foes_within(random())) + random(6)
ship.is('a') == lives + -+1 && 25% ^ player.hp
END
    # One at the limit of nesting, and one near the limit of length.
    printf '%s1%s' "$(repeat 32 '1<1+1*min(1,')" "$(repeat 32 ')')" >"$SEEDS/deep"
    printf '%s-1' "$(repeat 249 -0or)" >"$SEEDS/long"
    ;;
inputs)
    small_log tide "$SMALL_TIDE" >"$SEEDS/tide"
    small_log storm "$SMALL_STORM" >"$SEEDS/storm"
    ;;
replay)
    small_log tide "$SMALL_TIDE" >"$SEEDS/log"
    $GAME sim tide --inputs "$SEEDS/log" --record "$SEEDS/tide" >/dev/null
    small_log storm "$SMALL_STORM" >"$SEEDS/log"
    $GAME sim storm --inputs "$SEEDS/log" --record "$SEEDS/storm" >/dev/null
    rm "$SEEDS/log"
    ;;
packets)
    # A second guest's greeting, a false welcome, inputs for each side in play, and a long outage.
    strand='\003\003\000\002\177\000\202\200'
    inputs="\004%4s\000\000\000\000\000\003\200\000\000%8s\002$strand$strand"
    printf '\010\160TS\002\000%8s\000\000\000%97s\000\024' '' '' >"$SEEDS/join"
    printf '\000\001\011\114TS\002\005%8s%64s\000\024' '' '' >"$SEEDS/welcome"
    # shellcheck disable=SC2059 # The escapes are the data.
    printf "\000\024\012\047$inputs\013\047$inputs\000\005" '' '' '' '' >"$SEEDS/inputs"
    printf '\000\024\002\106\000\036' >"$SEEDS/outage"
    ;;
media)
    cp tests/fixtures/sounds/*.ogg tests/fixtures/sounds/*.wav assets/sprites/gem-1.png "$SEEDS"
    echo '{"columns": 3, "rows": 2, "margin": 1, "spacing": 2, "sharp": true}' >"$SEEDS/grid"
    echo '{"frames": [{"frame": {"x": 1, "y": 2, "w": 8, "h": 6}, "rotated": true, "duration": 90,
        "spriteSourceSize": {"x": 1, "y": 1, "w": 6, "h": 4}, "sourceSize": {"w": 9, "h": 9}}]}' >"$SEEDS/export"
    ;;
profile)
    echo '{"version": 1, "values": {"a.b": "9223372036854775807", "C": 1e3}, "texts": {"d": "\u00e9"}}' >"$SEEDS/all"
    ;;
esac
cd build/fuzz
if "./fuzz-$name" "seeds/$name" -max_total_time="$2" -max_len=4096 -timeout=10 2>"$name.log"; then
    echo "$name: $(tail -n 1 "$name.log")"
else
    tail -n 40 "$name.log"
    exit 1
fi
