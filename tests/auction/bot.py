from quantumarcade.engine.rules import BOT_LEVELS

BOTS = dict.fromkeys(BOT_LEVELS, lambda seen, dice: dice.below(9))
