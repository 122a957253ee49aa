# Terms of a card's text that change nothing among the playable cards, so that no scenario can need them; and why.
# The sweep fails once one of them is needed after all. A key is the start of what the `mutants` command prints.
Alien Hypno: {the condition that this card was Normal Summoned: it has no captives before its second Summon}
Barrel Behind the Door: {the limit `once`: no effect deals damage to one player twice}
Blackwing - Kalut the Moon Shadow: {the condition that damage has not: no chart allows a change of ATK after that}
Blackwing Armor Master: {the condition that damage has been: a battle without calculation leaves it no opposing monster}
Des Dendle: {the limit `turn`: whatever stops its return also destroys it}
Evil HERO Infernal Prodigy: {the limit `turn`: today's rules never repeat a phase's trigger}
Gallis the Star Beast: {"`show": showing a card once changes nothing that a scenario can expect}
Golden Ladybug: {"`this card is shown": its effect works once in each Standby Phase anyway}
Heart of the Underdog: {"`show": showing a card once changes nothing that a scenario can expect}
Honest: {the condition that damage has not: no chart allows a change of ATK after that}
Izanagi: {the condition that you control a face-up Spirit: with none it has nothing to give}
Magical Citadel of Endymion: {the condition that that card has a Spell Counter: it only keeps empty transfers out of the log}
Mirage Tube: {the condition that this card is not in your hand: "no monster of yours is attacked in your own turn"}
Obelisk the Tormentor: {"`neither player can activate an effect while this card": only Counter Traps negate a Normal Summon}
Prohibition:
  "`cards with that name (unless already on the field) ": today no such card can reach the field
  "`the effects of each other card": today no such card can reach the field
Relinquished: {the condition that there is an absorbed: its printed ATK and DEF are 0 as well}
Second Goblin: {the limit `turn`: whatever stops its return also destroys it}
The Agent of Force - Mars: {the condition that your LP minus: nothing else can raise its ATK above 0}
Thousand-Eyes Restrict: {the condition that there is an absorbed: its printed ATK and DEF are 0 as well}
Totem Dragon: {the limit `turn`: today's rules never repeat a phase's trigger}
Treeborn Frog: {the limit `turn`: today's rules never repeat a phase's trigger}
Vampire Lord: {the limit `turn`: today's rules never repeat a phase's trigger}
Z-Metal Tank: {the limit `turn`: whatever stops its return also destroys it}
Zombie Tiger: {the limit `turn`: whatever stops its return also destroys it}
