"""The names of the drawings that the client has for the Delve. Content may name no others."""

_FOLDERS = {
    "hero": "knight rogue mage cleric",
    "portrait": "knight rogue mage cleric",
    "enemy": """skeleton crypt-guard cultist ghoul banshee necromancer bone-rat
        cave-spider sporemother sporeling troll stone-beetle
        drowned-sailor ink-wraith tide-priest bookbinder flying-tome
        ember-imp iron-golem hellhound forge-smith cinder
        void-stalker watcher star-oracle hollow-knight""",
    "boss": "bone-king brood-queen archivist forge-tyrant unmaker",
    "backdrop": "ossuary warrens archive forge deep",
    "scene": """healing-spring treasure-vault abandoned-cart cursed-altar gamblers-den trapped-chest
        wandering-merchant lost-soul dimensional-rift shrine-of-calling extraction-portal
        shopkeeper campfire chest gravestone doorway tax-collector""",
    "floor": "combat event shop rest elite boss mystery",
    "skill": """attack shield-bash fortify rallying-cry last-stand backstab venom-blade smoke-bomb opportunist
        fireball frost-nova arcane-barrier mana-surge smite mend sanctify divine-grace""",
    "status": """stun poison burn bleed weak vulnerable chill fortified evasion barrier regeneration enraged
        guard blessing curse combo faith escort""",
    "elite": "vampiric shielded thorns splitting enraged time-bomb",
    "intent": "attack heavy defend heal summon curse buff stunned",
    "item": """sword axe dagger staff shield buckler orb helm hood circlet plate leathers robe
        greaves boots sandals ruby-ring sapphire-ring emerald-ring pendant talisman fang-necklace
        potion fire-bomb antidote whetstone""",
    "upgrade": """tax-collector greed haggler insurance might armor vitality precision
        satchel fortune portal-lore scout""",
}

ART = frozenset(f"delve/{folder}/{name}" for folder, names in _FOLDERS.items() for name in names.split())
