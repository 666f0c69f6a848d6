// German, then English.
export const TEXTS = {
  desk: ["Schiri", "Referee"],
  play: ["Spielen", "Play"],
  unofficial: ["Inoffizieller Begleiter zum Spiel „Haste Worte?“", "An unofficial companion to the game “Haste Worte?”"],
  copied: ["Link kopiert ✓", "Link copied ✓"],
  reach: ["Ein vorgelesenes Wort streicht …", "A word that is read strikes …"],
  "reach.word": ["nur dasselbe Wort", "only the same word"],
  "reach.contains": ["wie in der Spielregel: auch, was es enthält", "as in the rulebook: also what contains it"],
  "reach.parts": ["auch seine Teile", "also its parts"],
  "reach.shared": ["alles mit einem gemeinsamen Teil", "anything that shares a part"],
  typos: ["Schreibfehler zählen als das Wort", "A misspelling counts as its word"],
  handicap: ["Handicap", "Handicap"],
  valid: ["gültig", "valid"],
  invalid: ["ungültig", "invalid"],
  unsure: ["unsicher", "unsure"],
  tieRule: ["Bei Gleichstand gewinnt das Wort.", "A tie goes to the word."],
  "error.offline": ["Keine Verbindung. Nichts geht verloren, wir versuchen es weiter.", "No connection. Nothing is lost; we keep trying."],
  "error.database_down": ["Der Speicher ist gerade nicht erreichbar.", "The database cannot be reached just now."],
  "error.unknown_game": ["Dieses Spiel gibt es nicht (mehr). Stimmt der Code?", "There is no such game (any more). Is the code right?"],
  "error.unknown_book": ["Dieses Buch gibt es nicht.", "There is no such book."],
  "error.wrong_token": ["Dieser Schlüssel passt nicht (mehr).", "That secret does not fit (any more)."],
  "error.api_key_needed": ["Dieser Server braucht einen API-Schlüssel.", "This server needs an API key."],
  "error.rate_limited": ["Zu viele Versuche. Bitte wartet kurz.", "Too many tries. Please wait a moment."],
  "error.body_too_large": ["Die Datei ist größer als 1 MB.", "The file is larger than 1 MB."],
  "error.handicap_not_understood": ["Handicap nicht verstanden. Beispiele: „ohne e“, „höchstens 6 Buchstaben“.", "Handicap not understood. Examples: “ohne e”, “höchstens 6 Buchstaben”."],
};
export const REACHES = ["word", "contains", "parts", "shared"];
export const TONES = { valid: "good", invalid: "bad", unsure: "unsure" };
