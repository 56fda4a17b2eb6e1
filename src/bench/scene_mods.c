/* The mods that turn the plain crowd into the other scenes. */
#include "bench/scene.h"

/* The status deals damage and never ends. All ten triggers judge every hit, and three of them go
 * off each time. */
const char RULES_MOD[] =
    "{\"tide\": {\"statuses\": {\"bench\": {\"seconds\": 0, \"damage\": 2, \"damage_taken\": 0.1, "
    "\"tint\": \"#8CFF5A\"}},"
    "\"foes\": {\"bench\": {\"triggers\": {\"sicken\": {\"on\": \"spawn\", \"do\": {\"1\": "
    "{\"effect\": \"status\", \"to\": \"self\", \"status\": \"bench\"}}}}}},"
    "\"heroes\": {\"bench\": {\"triggers\": {"
    " \"execute\": {\"on\": \"hit\", \"if\": \"foe.health < 0.2 * foe.max_health and not "
    "foe.boss\", \"do\": {\"1\": {\"effect\": \"damage\", \"amount\": \"foe.health\"}}},"
    " \"leech\": {\"on\": \"hit\", \"do\": {\"1\": {\"effect\": \"heal\", \"amount\": \"0.05 * "
    "event.amount\"}}},"
    " \"combo\": {\"on\": \"hit\", \"do\": {\"1\": {\"effect\": \"counter\", \"counter\": "
    "\"combo\", \"amount\": \"1 + hero.level / 10\"}}},"
    " \"rend\": {\"on\": \"hit\", \"if\": \"stacks('bench') > 0\", \"do\": {\"1\": {\"effect\": "
    "\"damage\", \"amount\": \"event.amount * (1 + stat.might)\"}}},"
    " \"finisher\": {\"on\": \"hit\", \"if\": \"counter('combo') > 500\", \"do\": {\"1\": "
    "{\"effect\": \"counter\", \"counter\": \"combo\", \"replace\": true, \"amount\": 0}}},"
    " \"sniper\": {\"on\": \"hit\", \"if\": \"foe.distance > 500\", \"do\": {\"1\": {\"effect\": "
    "\"damage\", \"amount\": \"foe.distance / 100\"}}},"
    " \"lucky\": {\"on\": \"hit\", \"chance\": \"0.02 * (1 + stat.luck)\", \"do\": {\"1\": "
    "{\"effect\": \"status\", \"status\": \"burn\", \"strength\": \"hero.level\"}}},"
    " \"desperate\": {\"on\": \"hit\", \"if\": \"hero.health < hero.max_health / 2\", \"do\": "
    "{\"1\": {\"effect\": \"heal\", \"amount\": \"sqrt(time)\"}}},"
    " \"frenzy\": {\"on\": \"hit\", \"cooldown\": \"1 / hero.level\", \"do\": {\"1\": {\"effect\": "
    "\"buff\", \"seconds\": 2, \"stats\": {\"might\": \"counter('combo') / 1000\"}}}},"
    " \"veteran\": {\"on\": \"hit\", \"if\": \"attack.age > 1 or event.critical\", \"do\": {\"1\": "
    "{\"effect\": \"score\", \"amount\": \"attack.hits\"}}}"
    "}}}}}";

/* The fire and the crushing deal damage, but too little to kill, so the crowd keeps its size. */
const char WATER_MOD[] =
    "{\"tide\": {\"statuses\": {\"fire\": {\"seconds\": 0.8, \"interval\": 0.2, \"damage\": 2,"
    " \"tint\": \"#FF8030\", \"spread\": {\"generations\": 1e6, \"chance\": 0.35, \"immunity\": "
    "60}}},"
    "\"stages\": {\"bench\": {\"crowd\": {\"momentum\": true}, \"geometry\": {"
    " \"vortex\": {\"kind\": \"zone\", \"affects\": \"foes\", \"x\": 600, \"y\": 300, \"radius\": "
    "250,"
    "  \"pull\": 120, \"swirl\": 200, \"crush\": 0.001},"
    " \"eddy\": {\"kind\": \"zone\", \"affects\": \"foes\", \"x\": -700, \"y\": 600, \"radius\": "
    "400,"
    "  \"pull\": 120, \"swirl\": -200, \"crush\": 0.001},"
    " \"current\": {\"kind\": \"zone\", \"affects\": \"foes\", \"y\": -600, \"width\": 1600,"
    "  \"height\": 300, \"flow\": 200, \"crush\": 0.001},"
    " \"wall\": {\"x\": 800, \"y\": -600, \"height\": 600, \"radius\": 12}},"
    "\"triggers\": {\"spark\": {\"on\": \"timer\", \"at\": 4, \"do\": {\"1\": {\"effect\": "
    "\"status\","
    " \"status\": \"fire\", \"to\": \"foes\", \"radius\": 60}}}}}}}}";

/* One blow kills the half of the crowd that is on the right, and each drops a gem. */
const char MASSACRE_MOD[] =
    "{\"tide\": {\"foes\": {\"bench\": {\"xp\": 1}}, \"heroes\": {\"bench\": {\"triggers\": "
    "{\"blow\": {"
    " \"on\": \"timer\", \"at\": 2, \"do\": {\"1\": {\"effect\": \"damage\", \"to\": \"foes\","
    " \"radius\": 1e6, \"if\": \"target.x > 0\", \"amount\": 1e10}}}}}}}}";
