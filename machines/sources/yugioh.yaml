# What the charts and the rules cite, as "key" or "key: place". A `note` says so if it was read in part or at second hand.
rulebook-5:
  title: Official Rulebook 5.0 (2004)
  kind: rulebook
  address: https://archive.org/details/rulebook_v05
  note: Read in the transcript in github.com/nedhmn/goat-format-chatbot.
ude-faq:
  title: Upper Deck's Gameplay FAQs (2005)
  kind: ruling
  address: https://web.archive.org/web/20051026133922/http://upperdeckentertainment.com/yugioh/en/faq_advanced.aspx
  note: The Basic and the Advanced FAQ, read in the transcripts in github.com/nedhmn/goat-format-chatbot.
battle-2005:
  title: Battle Phase Game Mechanic (2005 article)
  kind: article
  note: A forum article. Its Damage Step follows Kevin Tewart's post to Upper Deck's judge list of 26 October 2004.
goat-rules:
  title: goatformat.com, Basic Mechanics
  kind: article
  address: https://www.goatformat.com/basics.html
  note: Rules 1 to 4 only, the fourth from a copy.
goat-rulings:
  title: goatformat.com, card rulings
  kind: ruling
  address: https://www.goatformat.com/rulings1.html
  note: Read in the copy in github.com/nedhmn/ygo-ruling-ai-chatbot.
battle-2010:
  title: The Battle Phase (2010 article)
  kind: article
  note: A forum post by SkullBuster, 9 May 2010.
edison-rules:
  title: edisonformat.com, Rule Differences
  kind: article
  address: https://www.edisonformat.com/edison-rule-differences.html
  note: At second hand, from the rules reference in github.com/Zuzualvi/yugioh-app.
edison-rulebook:
  title: The rulebook of Edison format
  kind: rulebook
  address: https://www.edisonformat.com/rulebook.html
  note: At second hand, from the summary in github.com/Zuzualvi/yugioh-app.
retro-formats:
  title: Edison rule research in edopro-retro-formats
  kind: research
  address: https://github.com/cntrl-alt-lenny/edopro-retro-formats/blob/HEAD/docs/research/edison-rules.md
  note: It quotes the Official Rulebook 7.1 of March 2010.
edison-matrix:
  title: Edison rules and rulings in ygo-agent's conformance matrix
  kind: research
  address: https://github.com/XerohPoint/ygo-agent/blob/e4d382c/tests/edison/reports/rules-conformance-2026-11-04/conformance-matrix.md
  note: It lists the format's rulings at second hand, to test a simulator against them.
rulebook-10:
  title: Official Rulebook 10
  kind: rulebook
  address: https://img.yugioh-card.com/en/downloads/rulebook/SD_RuleBook_EN_10.pdf
update-2021:
  title: Konami's 2021 Rules Update
  kind: ruling
  address: https://ygorganization.com/2021-rules-update/
revision-2020:
  title: The Master Rule revision of April 2020, as YGOrganization reported it
  kind: article
  address: https://ygorganization.com/master-rule-update-from-jump-festa/
  note: The announcement for the OCG.
extra-link:
  title: Link State, in the Yu-Gi-Oh! VRAINS wiki
  kind: article
  address: https://yugioh-vrains.fandom.com/wiki/Link_State
  note: A fan wiki. The rulebook's pages on Link Monsters do not describe the Extra Link.
ocg-rules:
  title: OCG Rule Documentation
  kind: research
  address: https://github.com/lucays/OCG-Rule-documentation/tree/3c52973e7b
  note: Players' summary of the OCG's rulings, in Chinese. The TCG is taken to be the same.
five-timings:
  title: Konami's five timings of the Damage Step
  kind: ruling
  address: https://yugioh.pl/zasady-i-rulingi/negowanie-efektow/
  note: Read in a forum's copy.
damage-step-article:
  title: Damage Step, by Jackson Casanova
  kind: article
  address: https://www.reddit.com/r/Yugioh101/wiki/jackson_articles_damage_step
  note: Its opening part, from a mirror.
fast-effects:
  title: Fast effect timing (wiki draft)
  kind: article
  note: By UltimateKuriboh. Its section on chains breaks off.
timing-chart:
  title: Konami's Fast Effect Timing chart, as Yugipedia describes it
  kind: article
  address: https://yugipedia.com/wiki/Fast_effect_timing
  note: The opening text and examples. The chart itself is a picture that was not seen.
edopro-core:
  title: EDOPro's engine
  kind: engine
  address: https://github.com/edo9300/ygopro-core/tree/46779fb
  note: A simulator, so it shows how an era is played today, and is no official ruling.
equip-fix:
  title: Fix for monsters with equip effects (YGOPro card scripts, 2018)
  kind: engine
  address: https://github.com/Ygoproco/Live2017Links/pull/810
  note: The description of a change to a simulator, and no official ruling.
lflists:
  title: Project Ignis's Forbidden and Limited lists
  kind: other
  address: https://github.com/ProjectIgnis/LFLists
  note: For Goat. Edison's list is that of edopro-retro-formats.
