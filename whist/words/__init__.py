"""Every sentence that a player reads or hears. See docs/words.md.

A phrase is looked up by its name, which is also its gettext context, as in `Reviewing.PAR`. `with
speaking(translations):` says everything inside the block in that language, so two watchers can differ. To say:

- a suit, card, seat, character or set of rules, use `names.py`.
- a rank inside a sentence, use `RankNoun` in `ranks.py`. A translation asks for a case with {rank:acc} or {rank:dat}.
- what has happened, use `Narrator.tell` in `narration.py`. `events.py` has a sentence for each subject of a verb.
- why a card was played, use `Reason` in `reasons.py`, whose kinds are in `why.py`.
- why a character leaves the usual card, use `Habitually` in `characters.py`.
- why an action is refused, use `Refusal` in `refusals.py`.
- a character's remark, use their file in `talk/`, or for the other games their table in `games/talk.toml`.
- a code, an address or initials to a voice, use `spelling.py`.
- what a term means, use `glossary.py`. `Written` lists the forms by which it is found on the screen, so translate those
  with the sentences.
- words in order, use `sorted(words, key=alphabetical)`, which puts É with E.
"""
