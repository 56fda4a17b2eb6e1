#include "net/udp_match.h"

#include "net/udp.h"

Match *udp_host_match(Address address, const Credentials *credentials, int seats, Error *error) {
    Link *link = udp_open(address, error);
    if (!link) return NULL;
    Match *match = match_host(link, credentials, seats);
    match->invite.addresses = udp_own_addresses(link->own);
    return match;
}

Match *udp_join_match(const Invite *invite, const Game *const *games, int game_count,
                      Error *error) {
    Link *link = udp_open_toward(&invite->addresses, error);
    return link ? match_join(link, invite, games, game_count) : NULL;
}

Match *udp_reopen_match(Match *old, Error *error) {
    match_leave(old);
    Match *match = old->hosts ? udp_host_match(old->address, &old->admission.credentials,
                                               old->lobby.seats, error)
                              : udp_join_match(&old->invite, old->games, old->game_count, error);
    if (!match) return NULL;
    match->invite = old->invite;
    match->lobby.fixed = old->hosts && old->lobby.fixed;
    match->lobby.saved = old->saved_at_start;
    match->choice = old->choice;
    match->internet = old->internet;
    match->patient = true;
    return match;
}
