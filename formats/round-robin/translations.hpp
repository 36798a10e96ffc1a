#pragma once

constexpr const char* translations = R"({"pt": {
  "Every pairing or table of the players meets for the same number of rounds.":
    "Cada um enfrenta todos os outros, no mesmo número de rodadas.",
  "That would take far too many rounds":
    "Isso levaria rodadas demais"
}})";
