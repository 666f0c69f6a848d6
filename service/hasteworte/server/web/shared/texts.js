// German, then English.
export const TEXTS = {
  desk: ["Schiri", "Referee"],
  play: ["Spielen", "Play"],
  unofficial: ["Inoffizieller Begleiter zum Spiel „Haste Worte?“", "An unofficial companion to the game “Haste Worte?”"],
  copied: ["Link kopiert ✓", "Link copied ✓"],
  reach: ["Ein vorgelesenes Wort streicht …", "A word that is read strikes …"],
  "reach.word": ["nur dasselbe Wort", "only the same word"],
  "reach.stem": ["auch Wörter mit demselben Stamm", "also words with the same stem"],
  "reach.contains": ["wie in der Spielregel: auch Wörter, in denen es steckt", "as in the rulebook: also what contains it"],
  "reach.parts": ["auch seine Teile", "also its parts"],
  "reach.shared": ["alles mit einem gemeinsamen Teil", "anything that shares a part"],
  typos: ["Schreibfehler zählen als das Wort", "A misspelling counts as its word"],
  handicap: ["Handicap", "Handicap"],
  "error.offline": ["Keine Verbindung. Bitte versuch es gleich noch einmal.", "No connection. Please try again in a moment."],
  "error.api_key_needed": ["Dieser Server braucht einen API-Schlüssel.", "This server needs an API key."],
};
export const REACHES = ["word", "stem", "contains", "parts", "shared"];
