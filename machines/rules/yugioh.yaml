# What each rule id means, and where it comes from. `source` cites as the charts do. `rulings` are differences of the
# chart, whose sources are those of the era in hand.
ygo.activation.condition:
  says: A card is activated only while the condition in its text holds.
  source: "ude-faq: Activation & Targeting Eligibility"
ygo.activation.feasible:
  says: A player may activate a card only if its cost can be paid and its effect could do something.
  source: "ude-faq: Costs; goat-rulings: Scapegoat, and Metamorphosis"
ygo.activation.forbidden:
  says: A card's effect can forbid other cards to be activated.
  source: "ude-faq: Summons & Chains, on Jinzo"
ygo.activation.limit:
  says: An effect is used no more often than its text allows, even if it did nothing.
  source: "goat-rulings: Chaos Sorcerer"
ygo.activation.place:
  says: An effect works only from the place that its card names. A Trap must be Set first.
  source: "rulebook-5: Activate or Set Spell & Trap Cards"
ygo.activation.set_this_turn:
  says: A Trap or Quick-Play Spell waits a turn after it is Set. From the hand, a Quick-Play Spell needs its player's turn.
  source: "ude-faq: Rules for Quick-Play Spell Cards; rulebook-5: Trap Cards"
ygo.activation.silenced:
  says: A monster whose effects were negated as it was destroyed by battle has none in the Graveyard.
  source: "goat-rulings: Dark Balter the Terrible"
  rulings: [silenced_monsters]
ygo.activation.target:
  says: A target must fit the card's text when it is chosen.
  source: "ude-faq: Activation & Targeting Eligibility"
ygo.attack.forbidden:
  says: A card's effect can forbid a monster to attack.
  source: "goat-rulings: Threatening Roar, and Chaos Sorcerer"
ygo.attack.must:
  says: A monster that must attack does so before the turn goes on.
  source: "goat-rulings: Berserk Gorilla"
ygo.attack.once_a_turn:
  says: Each monster attacks once a turn, unless an effect gives it more.
  source: "rulebook-5: Battle Step"
ygo.attack.position:
  says: Only a monster in face-up Attack Position attacks.
  source: "rulebook-5: Battle Step"
ygo.attack.replay:
  says: When the possible targets change under an attack, the attacker chooses again.
  rulings: [replay_cause, after_replay]
ygo.attack.stopped:
  says: An attack that is stopped is spent, and there is no replay.
  rulings: [attacker_stopped]
ygo.attack.target:
  says: An attack is aimed at an opposing monster, or at the player if there is none.
  source: "rulebook-5: Battle Step"
ygo.battle.calculation:
  says: ATK is compared with ATK or DEF, as they are in damage calculation.
  source: "rulebook-5: Determining Damage"
ygo.battle.counts_as_destroyed:
  says: A monster that has lost a battle stays on the field to the end of the Damage Step, but counts as destroyed.
  source: "rulebook-5: Battle Phase Quick Reference Chart"
  rulings: [damage_step_sub_steps]
ygo.chain.mandatory_first:
  says: A mandatory effect that answers a link is chained before any that a player chooses.
  source: "unconfirmed"
ygo.chain.no_response:
  says: A card can forbid a response to one chain link. That does not protect the links below or above it.
  source: "ocg-rules: chapter 2, basic terms"
ygo.chain.order:
  says: A chain resolves from its last link to its first.
  source: "ude-faq: Chains, Activation, and Resolution"
ygo.chain.spell_speed:
  says: A response needs Spell Speed 2 or more, and no less than that of the link below it.
  source: "rulebook-10: Chains and Spell Speed; ude-faq: Chains, Activation, and Resolution, which refers to pages 19 to 21 of the rulebook"
ygo.deck.card_pool:
  says: A deck holds only cards of the format's pool.
  source: "lflists"
ygo.deck.copies:
  says: A deck holds at most three copies of a card.
  rulings: [deck_size]
ygo.deck.extra_deck_card:
  says: Fusion, Synchro, Xyz and Link Monsters, and no others, go in the Extra Deck.
  source: "rulebook-5: Fusion Deck; rulebook-10: Things you need to Duel, How to Link Summon"
ygo.deck.limited:
  says: A deck keeps to the format's Forbidden and Limited list.
  source: "lflists"
ygo.deck.no_list:
  says: Without a list, only sizes and copies are checked.
  source: "project"
ygo.deck.main_size:
  says: The Main Deck keeps to the size that the format sets.
  rulings: [deck_size]
ygo.deck.extra_size:
  says: The Extra Deck keeps to the size that the format sets.
  rulings: [deck_size]
ygo.deck.side_size:
  says: The Side Deck keeps to the size that the format sets.
  rulings: [deck_size]
ygo.deck.unnamed:
  says: A passcode that the data lacks cannot be checked.
  source: "project"
ygo.effect.choice:
  says: A card that an effect picks must fit its text. A monster with a Summon of its own is revived only after that Summon.
  source: "ude-faq: Can I discard Dark Necrofear and use Monster Reborn on it?"
ygo.effect.continuous:
  says: A continuous effect applies, without a chain, for as long as its card is face-up.
  source: "rulebook-5: Continuous Effect"
ygo.effect.impossible:
  says: An effect that cannot be carried out when it resolves does nothing.
  source: "ude-faq: Simultaneous Effects, example 2"
ygo.effect.left_field:
  says: A Continuous, Equip or Field card must still be on the field to resolve.
  source: "ude-faq: Negate vs. Destroy and Continuous Cards"
ygo.effect.negated:
  says: A negated effect does nothing. Its cost stays paid.
  source: "ude-faq: Costs, and Negating Continuous Card Costs"
ygo.effect.target_lost:
  says: A target must still be there, and still fit, when the effect resolves.
  source: "ude-faq: Activation & Targeting Eligibility"
ygo.effect.unaffected:
  says: An effect may be used on a monster that is unaffected by it, and does nothing to it.
  source: "ude-faq: Unaffected by Spell Cards"
ygo.position.face_up:
  says: A face-down monster changes position only by a Flip Summon.
  source: "ude-faq: Can I Flip Summon to Defense Position?"
ygo.position.forbidden:
  says: A card's effect can forbid a change of position.
  source: "goat-rulings: Final Attack Orders"
ygo.position.once_a_turn:
  says: A player changes a monster's position once a turn, and not after Summoning it, Setting it or attacking with it.
  source: "ude-faq: Battle Position Changes"
ygo.set.forbidden:
  says: A card's effect can forbid Setting.
  source: "unconfirmed"
ygo.set.from_hand:
  says: A Spell or Trap is Set from the hand.
  source: "rulebook-5: Activate or Set Spell & Trap Cards"
ygo.summon.flip:
  says: A Flip Summon turns a face-down monster to face-up Attack Position.
  source: "rulebook-5: Flip Summon"
ygo.summon.forbidden:
  says: A card's effect can forbid a Summon.
  source: "goat-rulings: Scapegoat, and The Last Warrior from Another Planet"
ygo.summon.from_hand:
  says: A monster is Normal Summoned or Set from the hand.
  source: "rulebook-5: Summon or Set Monster Cards"
ygo.summon.not_normal:
  says: Fusion and Ritual Monsters, and those whose text says so, cannot be Normal Summoned or Set.
  source: "ude-faq: Can I discard Dark Necrofear and use Monster Reborn on it?"
ygo.summon.once_a_turn:
  says: A player has one Normal Summon or Set a turn, even if it is negated.
  source: "ude-faq: What are the three kinds of Summon?"
ygo.summon.pendulum:
  says: Once a turn, a player with two scales may Summon monsters whose Levels lie between them, all at once.
  rulings: [pendulums]
ygo.summon.procedure:
  says: A monster Special Summons itself only in the way that it states.
  source: "rulebook-5: Special Summon"
ygo.summon.tributes:
  says: Level 5 or 6 takes one Tribute, and Level 7 or more takes two. A Summon needs a free zone.
  source: "rulebook-5: Tribute Summon"
ygo.timing.answers:
  says: A card that answers an event must follow it directly. A Counter Trap answers only the link below it.
  source: "ude-faq: Counter Traps and Chains, and Summons & Chains"
ygo.timing.chains_in_step:
  says: Some sub-steps of the Damage Step allow players only one chain, or none.
  rulings: [damage_step_chains]
ygo.timing.ignition_priority:
  says: In the older formats the turn player may use an Ignition Effect before the opponent responds to a Summon.
  rulings: [ignition_priority]
ygo.timing.open_game_state:
  says: Summons, attacks and Spell Speed 1 need the turn player's own step, with nothing waiting to resolve.
  source: "rulebook-5: Main Phase 1; fast-effects"
ygo.timing.priority:
  says: Only the player with priority may act.
  source: "fast-effects"
ygo.timing.step:
  says: Each step allows only some kinds of card, and the Damage Step very few.
  source: "rulebook-5: Spell Cards, Ignition Effect and Damage Step"
  rulings: [atk_def_cards]
ygo.timing.trigger:
  says: A Trigger or Flip Effect activates only when its event has just happened.
  source: "rulebook-5: Flip Effect, and Trigger Effect"
ygo.trigger.damage_step:
  says: An optional trigger about another card does not activate in the Damage Step.
  source: "unconfirmed"
ygo.trigger.mandatory:
  says: A mandatory effect cannot be declined.
  source: "goat-rulings: Man-Eater Bug"
ygo.trigger.mandatory_only:
  says: After the discard for the hand limit, only mandatory triggers activate.
  rulings: [hand_limit]
ygo.trigger.missed_timing:
  says: An optional "when" effect activates only if its event was the last thing to happen.
  rulings: [missing_the_timing]
ygo.trigger.moved:
  says: A trigger may be lost if its card moves again before it can activate.
  rulings: [moved_triggers]
ygo.trigger.never_flipped:
  says: A Flip Effect needs its monster to be turned face-up on the field.
  source: "rulebook-5: Flip Effect"
ygo.trigger.order:
  says: Triggers that wait together go on one chain, in an order that the era fixes.
  rulings: [trigger_order]
ygo.trigger.summon_from_hand:
  says: In one chain, a player may have only one trigger that Summons its own monster from the hand.
  rulings: [summons_from_hand]
ygo.turn.battle_forbidden:
  says: A card's effect can forbid the Battle Phase.
  source: "unconfirmed"
ygo.turn.battle_skipped:
  says: A player who skips the Battle Phase goes to the End Phase.
  rulings: [main_phase_2]
ygo.turn.first_turn_battle:
  says: The first turn has no Battle Phase.
  rulings: [first_turn_battle]
ygo.turn.one_battle_phase:
  says: A turn has one Battle Phase, with no way back to it.
  source: "rulebook-5: Phases of Gameplay"
ygo.zones.linked:
  says: A Link Monster from the Extra Deck needs an Extra Monster Zone, or a zone that a Link Monster points to.
  rulings: [linked_zones]
ygo.zones.spell_room:
  says: A Spell or Trap needs a free zone, even to be played from the hand.
  source: "ude-faq: What can I do if my field is full?"
