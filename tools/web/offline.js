// A page never plays online, so libsodium and miniupnpc are left out. The code that calls them is
// still linked, and these stand in for them.
const LEFT_OUT = `sodium_init sodium_memzero randombytes_buf crypto_auth crypto_auth_verify
  crypto_generichash crypto_pwhash crypto_kx_seed_keypair crypto_kx_client_session_keys
  crypto_kx_server_session_keys crypto_aead_chacha20poly1305_ietf_encrypt
  crypto_aead_chacha20poly1305_ietf_decrypt upnpDiscoverDevices freeUPNPDevlist FreeUPNPUrls
  UPNP_GetValidIGD UPNP_GetIGDFromUrl UPNP_GetExternalIPAddress UPNP_AddPortMapping
  UPNP_DeletePortMapping getifaddrs freeifaddrs`;

for (const name of LEFT_OUT.split(/\s+/)) {
  LibraryManager.library[name] = function () {
    abort("this build has no online play");
  };
}
