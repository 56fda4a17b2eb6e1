"""Every cue of both games."""

from . import (ember_crowd, ember_deaths, ember_foes, ember_places, ember_rewards, ember_tide,
               ember_weapons, hordes, interface, prism_attacks, prism_bosses, prism_dashes,
               prism_foes, prism_guns, prism_rewards, prism_specialists, prism_storm,
               prism_upgrades)

CUES = (interface.CUES + hordes.CUES + ember_tide.CUES + ember_weapons.CUES + ember_foes.CUES
        + ember_crowd.CUES + ember_deaths.CUES + ember_places.CUES + ember_rewards.CUES
        + prism_storm.CUES + prism_dashes.CUES + prism_guns.CUES + prism_upgrades.CUES
        + prism_rewards.CUES + prism_foes.CUES + prism_specialists.CUES + prism_attacks.CUES
        + prism_bosses.CUES)
