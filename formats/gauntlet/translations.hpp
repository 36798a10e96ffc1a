#pragma once

constexpr const char* translations = R"({"pt": {
  "The first players meet each of the others.":
    "Os primeiros da lista enfrentam cada um dos outros.",
  "How many players, from the first, run the gauntlet.":
    "Quantos jogadores, a partir do primeiro, enfrentam os outros.",
  "Choose fewer than {count}, so that they have somebody to meet":
    "Escolha menos de {count}, para que tenham quem enfrentar"
}})";
