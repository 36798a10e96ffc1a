#pragma once

constexpr const char* translations = R"({"pt": {
  "A fixed number of rounds; the most points wins.":
    "Um número fixo de rodadas. Ganha quem fizer mais pontos.",
  "End as soon as a player has this many points; 0 plays every round.":
    "Termina assim que alguém tiver estes pontos. Com 0, todas as rodadas são jogadas.",
  "Nobody can reach the winning score in so few rounds":
    "Ninguém alcança a pontuação da vitória em tão poucas rodadas",
  "This match is for exactly {count} players":
    "Esta partida é para exatamente {count} jogadores"
}})";
