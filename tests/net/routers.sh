#!/bin/sh
# Plays online between two homes, each behind a router with NAT, and the host's with miniupnpd.
#
#   routers.sh GAME
#
# It all happens in network namespaces that this script makes, and that have no route out:
#
#   host, 192.168.1.2 -- router -- 11.0.0.1 === 11.0.0.2 -- router -- guest, 192.168.1.2
set -eu

GAME=$(realpath "$1")
TOOLS=$PWD/build/miniupnpd
PATH=$PATH:/usr/sbin:/sbin

if [ -z "${IN_NAMESPACES:-}" ]; then
    # The package is only unpacked, since installing it would start the daemon on this machine.
    if [ ! -d "$TOOLS" ]; then
        mkdir -p "$TOOLS.part"
        (cd "$TOOLS.part" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download miniupnpd-nftables && dpkg -x ./*.deb .)
        mv "$TOOLS.part" "$TOOLS"
    fi
    set -- --net --mount --pid --fork --kill-child sh "$0" "$@"
    [ "$(id -u)" = 0 ] || set -- --map-root-user "$@"
    IN_NAMESPACES=1 exec unshare "$@"
fi

mount -t tmpfs none /run
cd /run

fail() {
    echo "routers: $1" >&2
    tail -n 20 ./*.log >&2
    exit 1
}

# inside NAMESPACE COMMAND...
inside() {
    ip netns exec "$@"
}

# home NAME OUTSIDE_ADDRESS
home() {
    ip netns add "$1"
    ip -n "$1-router" link add lan type veth peer name eth netns "$1"
    ip -n "$1-router" address add 192.168.1.1/24 dev lan
    ip -n "$1-router" address add "$2/24" dev wan
    ip -n "$1" address add 192.168.1.2/24 dev eth
    for device in lan wan lo; do ip -n "$1-router" link set "$device" up; done
    for device in eth lo; do ip -n "$1" link set "$device" up; done
    ip -n "$1" route add default via 192.168.1.1
    inside "$1-router" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
    inside "$1-router" nft -f - <<'END'
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname lan accept
        ct state established accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; oifname wan masquerade random; }
}
END
}

# start_miniupnpd RULE, which says what may be mapped.
start_miniupnpd() {
    [ ! -f miniupnpd.pid ] || { kill "$(cat miniupnpd.pid)" && sleep 0.5; }
    printf '%s\n' ext_ifname=wan listening_ip=lan enable_upnp=yes enable_natpmp=no secure_mode=yes \
        ipv6_disable=yes uuid=00000000-0000-0000-0000-000000000001 "$1" >miniupnpd.conf
    inside host-router "$TOOLS/usr/sbin/miniupnpd" -d -f miniupnpd.conf -P miniupnpd.pid >miniupnpd.log 2>&1 &
    await miniupnpd.log 'HTTP listening'
}

# await FILE TEXT
await() {
    for _ in $(seq 300); do
        ! grep -qs "$2" "$1" || return 0
        sleep 0.1
    done
    fail "\"$2\" did not appear in $1"
}

# start_host OPTION...
start_host() {
    rm -f host.log
    ip netns exec host "$GAME" host storm --pilot --headless --json --seconds 2 --record host.replay \
        "$@" >host.log 2>&1 &
    host=$!
    await host.log '^invite: '
}

stop_host() {
    kill "$host"
    wait "$host" || true
}

is_mapped() {
    inside host-router nft list chain inet filter prerouting_miniupnpd | grep -q dnat
}

hash_in() {
    grep -o '"hash":"[0-9a-f]*"' "$1"
}

# join_from NAMESPACE
join_from() {
    inside "$1" "$GAME" join "$(sed -n 's/^invite: //p' host.log)" --pilot --headless --json \
        --record guest.replay >guest.log 2>&1 || fail "the guest could not play"
    wait "$host" || fail "the host could not play"
    [ "$(hash_in host.log)" = "$(hash_in guest.log)" ] || fail "the hashes differ"
    "$GAME" verify host.replay guest.replay >verify.log 2>&1 || fail "a replay does not verify"
}

ip netns add host-router
ip netns add guest-router
ip -n host-router link add wan type veth peer name wan netns guest-router
home host 11.0.0.1
home guest 11.0.0.2

start_host --internet
grep -q 'No router answered' host.log || fail "with no UPnP, the host was not told"
stop_host
echo "routers: with no UPnP, the host is told"

start_miniupnpd 'deny 0-65535 0.0.0.0/0 0-65535'
start_host --internet
grep -q 'router refused' host.log || fail "with the mapping refused, the host was not told"
stop_host
echo "routers: with the mapping refused, the host is told"

start_miniupnpd 'allow 1024-65535 192.168.1.0/24 1024-65535'
start_host
if is_mapped || grep -q 'M-SEARCH' miniupnpd.log; then fail "the router was asked without --internet"; fi
join_from host-router
echo "routers: without --internet, the router is not asked, and the local network can join"

start_host --internet
grep -q M-SEARCH miniupnpd.log || fail "the router heard no search"
is_mapped || fail "no port was mapped"
join_from guest
! is_mapped || fail "the mapping was not given back"
echo "routers: a guest behind a second NAT ends on the host's hash, and the mapping is given back"

start_host --internet
stop_host
! is_mapped || fail "a host that was stopped did not give the mapping back"

# The search must reach a network that the default route does not lead to.
ip netns add neighbour
ip -n host link add second type veth peer name eth netns neighbour
ip -n host address add 10.5.0.1/24 dev second
ip -n neighbour address add 10.5.0.2/24 dev eth
ip -n host link set second up
ip -n neighbour link set eth up
ip netns exec neighbour "$GAME" host tide --headless >neighbour.log 2>&1 &
await neighbour.log '^invite: '
inside host env NEIGHBOUR=10.5.0.2 "$GAME-tests" net/search/ >search.log 2>&1 || fail "the search failed"
grep -q ' OK ' search.log || fail "the search did not run"
echo "routers: the search covers every interface"
