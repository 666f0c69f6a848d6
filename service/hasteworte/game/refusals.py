"""The rule behind each refusal, by its code and language."""

REFUSALS = {
    "wrong_phase": {
        "de": "Das geht jetzt nicht: Das Spiel ist in der Phase „{phase}“.",
        "en": "That is not possible now: the game is in the phase “{phase}”.",
    },
    "stale_round": {
        "de": "Diese Runde läuft nicht; es läuft Runde {round}.",
        "en": "That round is not being played; round {round} is.",
    },
    "stale_task": {
        "de": "Diese Aufgabe liegt nicht mehr auf dem Tisch.",
        "en": "That task is no longer on the table.",
    },
    "stale_sheet": {
        "de": "Der Zettel wurde inzwischen anderswo geändert.",
        "en": "The sheet has been changed elsewhere since.",
    },
    "game_over": {
        "de": "Das Spiel ist schon zu Ende.",
        "en": "The game is over.",
    },
    "game_too_large": {
        "de": "Dieses Spiel ist zu groß geworden, um mehr zu speichern.",
        "en": "This game has grown too large to store more.",
    },
    "not_in_round": {
        "de": "In dieser Runde spielst du nicht mit.",
        "en": "You do not play in this round.",
    },
    "no_such_member": {
        "de": "Mit diesem Namen spielt niemand mit.",
        "en": "Nobody of that name is playing.",
    },
    "still_playing": {
        "de": "Mitspieler entfernen nur, wer sie vergeblich warten ließ.",
        "en": "Players can remove only who has kept them waiting in vain.",
    },
    "game_full": {
        "de": "Es spielen höchstens acht Spieler oder Teams.",
        "en": "At most eight players or teams can play.",
    },
    "team_full": {
        "de": "Ein Team hat höchstens 50 Mitglieder.",
        "en": "A team has at most 50 members.",
    },
    "name_taken": {
        "de": "Diesen Namen gibt es in diesem Spiel schon.",
        "en": "That name is taken in this game.",
    },
    "no_teams": {
        "de": "Dieses Spiel wird ohne Teams gespielt.",
        "en": "This game is played without teams.",
    },
    "too_few_players": {
        "de": "Es braucht mindestens zwei Spieler.",
        "en": "It takes at least two players.",
    },
    "no_such_seat": {"de": "Auf diesem Platz sitzt niemand.", "en": "Nobody sits on that seat."},
    "round_master_missing": {
        "de": "Auf dem Platz des ersten Spielleiters sitzt noch niemand.",
        "en": "Nobody sits on the first round master's seat yet.",
    },
    "moderator_leads": {
        "de": "In diesem Spiel beginnt der Moderator die Runden.",
        "en": "In this game the moderator starts the rounds.",
    },
    "variant_off": {
        "de": "Diese Variante wird hier nicht gespielt.",
        "en": "That variant is not played here.",
    },
    "double_used": {
        "de": "Verdoppeln darf jeder nur einmal im Spiel.",
        "en": "Each player may double only once a game.",
    },
    "veto_used": {
        "de": "Ein Veto hat jeder nur einmal im Spiel.",
        "en": "Each player has only one veto a game.",
    },
    "time_up": {"de": "Die Sanduhr ist abgelaufen.", "en": "The sand timer has run out."},
    "too_many_writes": {
        "de": "Pro Runde nimmt ein Zettel höchstens 2000 Änderungen und 100.000 Zeichen an.",
        "en": "In one round a sheet takes at most 2,000 changes and 100,000 characters.",
    },
    "already_bid": {
        "de": "Dein Tipp liegt schon auf dem Tisch.",
        "en": "Your bid is already on the table.",
    },
    "bid_reached": {
        "de": "Man liest nicht mehr Wörter vor, als man getippt hat.",
        "en": "Nobody reads more words than they bid.",
    },
    "not_your_turn": {
        "de": "Du bist nicht an der Reihe: Der niedrigste Tipp liest zuerst.",
        "en": "It is not your turn: the lowest bid reads first.",
    },
    "objection_time": {
        "de": "Das letzte Wort ist noch offen für Einsprüche.",
        "en": "The last word is still open to objections.",
    },
    "not_on_sheet": {
        "de": "Dieses Wort steht nicht auf deinem Zettel.",
        "en": "That word is not on your sheet.",
    },
    "word_used": {
        "de": "Dieses Wort ist schon vorgelesen, gestrichen oder abgelehnt.",
        "en": "That word is already read, struck or rejected.",
    },
    "too_late": {
        "de": "Einspruch gilt nur sofort, bis zum nächsten Wort.",
        "en": "One can object only at once, before the next word.",
    },
    "own_word": {
        "de": "Gegen das eigene Wort gibt es keinen Einspruch.",
        "en": "One cannot object to one's own word.",
    },
    "already_rejected": {
        "de": "Dieses Wort ist schon abgelehnt.",
        "en": "That word is already rejected.",
    },
    "same_spelling": {
        "de": "Wer genau das vorgelesene Wort hat, muss es streichen.",
        "en": "The very word that was read is always struck.",
    },
    "no_tie": {
        "de": "Der Moderator entscheidet nur einen Gleichstand zu zweit.",
        "en": "The moderator only breaks a tie between two.",
    },
    "already_decided": {
        "de": "Über jede Frage wird nur einmal abgestimmt.",
        "en": "Each question is voted on only once.",
    },
    "no_objections_left": {
        "de": "Nach drei verlorenen oder 30 Einsprüchen ist für diese Runde Schluss.",
        "en": "Three lost objections, or 30 in all, are the limit for a round.",
    },
    "vote_closed": {"de": "Diese Abstimmung läuft nicht.", "en": "That vote is not open."},
    "already_voted": {"de": "Du hast schon abgestimmt.", "en": "You have already voted."},
    "game_not_finished": {
        "de": "Exportieren lässt sich ein Spiel erst, wenn es zu Ende ist.",
        "en": "A game can be exported only when it is over.",
    },
}
